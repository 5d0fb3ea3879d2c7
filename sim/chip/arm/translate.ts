// Turns a run of instructions into one JavaScript function, which the engine then compiles.
import { UserError } from '../../../support/errors.js';
import type { Bus, Core } from './core.js';
import { fieldsOf, PC, type Emitter } from './encoding.js';
import { NARROW } from './narrow.js';
import { CONDITIONS } from './operations.js';
import { WIDE_CONTROL } from './wide-control.js';
import { WIDE_DATA } from './wide-data.js';
import { WIDE_MEMORY } from './wide-memory.js';

/**
 * Runs on the core, takes its cycles from `left`, and returns the address at which to go on.
 * It calls the blocks that follow it, nested up to `depth`: the engine can foresee such a call, as
 * it cannot foresee those of the core's loop.
 */
export type Block = (core: Core, depth: number) => number;

export const WIDE = [...WIDE_CONTROL, ...WIDE_DATA, ...WIDE_MEMORY];
/** Interrupts are taken between blocks, so this bounds how late one can be. */
const MOST_INSTRUCTIONS = 24;
/** A jump refills the pipeline, which takes from one to three cycles. */
const REFILL_CYCLES = 2;

export const hex = (value: number, digits = 8): string =>
  `0x${(value >>> 0).toString(16).padStart(digits, '0')}`;

/** The condition on which the block at an address can be called. It leaves that block in `b`. */
const canEnter = (address: number): string =>
  `d>0&&c.left>0&&(b=blocks[${address >>> 1}])!==undefined`;

const paid = (cycles: number): string => `c.left=c.left-${cycles}|0;`;

class Translation implements Emitter {
  code = '';
  pc = 0;
  next: number;
  /** Nothing after the last instruction can be reached from it. */
  hasEnded = false;
  owed = 0;
  readonly #start: number;
  readonly #core: Core;
  readonly #bus: Bus;
  /** The condition of the next instruction, and the pattern of those after it, as in ITSTATE. */
  #it = 0;
  #isConditional = false;

  constructor(start: number, core: Core, bus: Bus) {
    this.#start = this.next = start;
    this.#core = core;
    this.#bus = bus;
  }

  get ramBytes(): number {
    return this.#bus.ram.byteLength;
  }

  get inIt(): boolean {
    return this.#isConditional;
  }

  get hasItToCome(): boolean {
    return this.#it !== 0;
  }

  fixedWord(address: number): number | undefined {
    const isFixed = this.#bus.keepsBlock(address) && this.#bus.keepsBlock(address + 3);
    return isFixed ? this.#core.read32(address) : undefined;
  }

  get(register: number): string {
    return register === PC ? `${this.pc}` : `c.r${register}`;
  }

  set(register: number, value: string): string {
    return register === PC ? this.jump(value) : `c.r${register}=${value};`;
  }

  jump(target: number | string, condition?: string): string {
    if (!condition && !this.inIt) this.hasEnded = true;
    const pay = paid(this.owed + (target === this.next ? 0 : REFILL_CYCLES));
    const leave = target === this.#start ? `${pay}if(c.left>0)continue;` : pay;
    const address =
      typeof target === 'number' ? `${canEnter(target)}?b(c,d-1):${target | 0}` : `(${target})&-2`;
    return `${condition ? `if(${condition})` : ''}{${leave}return ${address}}`;
  }

  call(target: number): string {
    // Inside an IT block the call may not happen, so what is owed is paid before its condition.
    this.code += paid(this.owed);
    this.owed = 0;
    return (
      `${paid(REFILL_CYCLES)}if(!(${canEnter(target)}))return ${target | 0};c.noteStack();` +
      `t=b(c,d-1);if(t!==${this.next | 0}||c.left<=0)return t;`
    );
  }

  spend(cycles: number): void {
    this.owed += cycles;
  }

  beginIt(state: number): void {
    this.#it = state;
  }

  /** Adds the next instruction. One that is not modelled stops the run only if it is reached. */
  add(): void {
    const address = this.next;
    const first = this.#core.read16(address);
    const isWide = first >= 0xe800;
    const word = isWide ? (first << 16) | this.#core.read16(address + 2) : first;
    const condition = this.#it >> 4;
    this.#isConditional = this.hasItToCome;
    this.#it = this.#it & 7 ? (this.#it & 0xe0) | ((this.#it << 1) & 0x1f) : 0;
    this.pc = address + 4;
    this.next = address + (isWide ? 4 : 2);
    this.spend(1);

    const known = (isWide ? WIDE : NARROW).find(({ mask, bits }) => (word & mask) === bits);
    const code = known?.emit(fieldsOf(known, word), this) || this.#refusal(word, address);
    this.code += this.inIt ? `if(${CONDITIONS[condition]}){${code}}\n` : `${code}\n`;
  }

  #refusal(word: number, address: number): string {
    if (!this.inIt) this.hasEnded = true;
    return `refuse("${hex(word, this.next - address === 4 ? 8 : 4)} at ${hex(address)}");`;
  }
}

function refuse(instruction: string): never {
  throw new UserError(`The emulated chip does not model the instruction ${instruction}.`);
}

/** The block that begins at `start`, and the address of its end. It never ends inside an IT. */
export function translate(
  start: number,
  core: Core,
  bus: Bus,
  most = MOST_INSTRUCTIONS,
): { block: Block; end: number } {
  const translation = new Translation(start, core, bus);
  for (let count = 0; !translation.hasEnded && (count < most || translation.hasItToCome); count++) {
    translation.add();
  }
  const { code, next: end } = translation;
  const body = `let t=0,x=0,y=0,o=0,b,m=c.ram;for(;;){${code}${translation.jump(end)}}`;
  const make = new Function(
    'refuse',
    'blocks',
    `"use strict";return (function at_${hex(start)}(c,d){${body}})`,
  );
  return { block: make(refuse, bus.blocks) as Block, end };
}
