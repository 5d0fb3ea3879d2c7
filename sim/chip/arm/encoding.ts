// An instruction is a pattern of bits, and the JavaScript that does its work on the core, `c`.
// That JavaScript may use `t`, `x`, `y` and `o` as scratch, and `m` is the RAM.
// Registers hold signed 32-bit integers.

// prettier-ignore
type Letter = 'a' | 'b' | 'c' | 'd' | 'h' | 'i' | 'j' | 'k' | 'l' | 'm' | 'n' | 'o' | 'p' | 'r'
  | 's' | 't' | 'u' | 'w';

/** The bits under each letter of a pattern, joined in order. A letter that it lacks is 0. */
export type Fields = Record<Letter, number>;

/** Writes the code of one instruction, at its place in the block that is being translated. */
export interface Emitter {
  /** What the instruction reads as the program counter: its own address and four. */
  readonly pc: number;
  readonly next: number;
  /** Inside an IT block, most 16-bit instructions leave the flags alone. */
  readonly inIt: boolean;
  /** The cycles that the code so far has not yet taken from the core. */
  readonly owed: number;
  readonly ramBytes: number;
  /** The word at an address, if it stays the same for as long as this code does. */
  fixedWord(address: number): number | undefined;
  /** A register's value. */
  get(register: number): string;
  /** Code that sets a register. Setting the program counter is a jump. */
  set(register: number, value: string): string;
  /** Code that leaves the block, always or on a condition. */
  jump(target: number | string, condition?: string): string;
  /** Code that jumps to a function, and goes on in this block if that returns at once. */
  call(target: number): string;
  /** Charges cycles beyond the one that every instruction takes. */
  spend(cycles: number): void;
  /** Makes the next instructions conditional. */
  beginIt(state: number): void;
}

/** Gives `false` for operands that the architecture leaves undefined or unpredictable. */
type Emit = (fields: Fields, at: Emitter) => string | false;

export interface Encoding {
  name: string;
  /** A character a bit, the highest first: `0`, `1`, or the letter of a field. */
  pattern: string;
  mask: number;
  bits: number;
  emit: Emit;
}

export const [SP, LR, PC] = [13, 14, 15];

export function encoding(name: string, spaced: string, emit: Emit): Encoding {
  const pattern = spaced.replaceAll(' ', '');
  const mask = parseInt(pattern.replace(/[01]/g, '1').replace(/[a-z]/g, '0'), 2) | 0;
  return { name, pattern, mask, bits: parseInt(pattern.replace(/[a-z]/g, '0'), 2) | 0, emit };
}

export function fieldsOf({ pattern }: Encoding, word: number): Fields {
  // prettier-ignore
  const fields: Fields = { a: 0, b: 0, c: 0, d: 0, h: 0, i: 0, j: 0, k: 0, l: 0, m: 0, n: 0, o: 0,
    p: 0, r: 0, s: 0, t: 0, u: 0, w: 0 };
  for (let index = 0; index < pattern.length; index++) {
    const letter = pattern[index] as Letter;
    if (letter in fields) {
      fields[letter] = 2 * fields[letter] + ((word >>> (pattern.length - 1 - index)) & 1);
    }
  }
  return fields;
}

export const signed = (value: number, bits: number): number =>
  (value << (32 - bits)) >> (32 - bits);

/** True if none of these is the stack pointer or the program counter. */
export const general = (...registers: number[]): boolean =>
  registers.every((register) => register !== SP && register !== PC);

/** The registers that a bit list names, the lowest first. */
export const listed = (list: number): number[] =>
  Array.from({ length: 16 }, (_, register) => register).filter((r) => list & (1 << r));
