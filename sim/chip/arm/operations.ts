// The JavaScript of the operations that instructions of both widths share.

/** By condition code. N and V are the signs of `c.n` and `c.v`; Z is set when `c.z` is 0. */
// prettier-ignore
export const CONDITIONS = [
  'c.z===0', 'c.z!==0', 'c.c!==0', 'c.c===0', 'c.n<0', 'c.n>=0', 'c.v<0', 'c.v>=0',
  'c.c!==0&&c.z!==0', 'c.c===0||c.z===0', '(c.n^c.v)>=0', '(c.n^c.v)<0',
  'c.z!==0&&(c.n^c.v)>=0', 'c.z===0||(c.n^c.v)<0', 'true',
];

/** The second operand of an operation, and the carry that its shifter gives, if it gives one. */
export interface Operand {
  value: string;
  carry?: string;
}

export const constant = (value: number): Operand => ({ value: `(${value | 0})` });

/** `type` is LSL, LSR, ASR or ROR. As an amount, 0 stands for 32, and with ROR for RRX. */
export function shiftedBy(x: string, type: number, amount: number): Operand {
  if (type === 0 && amount === 0) return { value: x };
  if (type === 0) return { value: `(${x}<<${amount})`, carry: `${x}>>>${32 - amount}&1` };
  const carry = `${x}>>>${(amount || 32) - 1}&1`;
  if (type === 1) return { value: amount ? `(${x}>>>${amount})` : '0', carry };
  if (type === 2) return { value: `(${x}>>${amount || 31})`, carry };
  if (amount === 0) return { value: `(${x}>>>1|c.c<<31)`, carry: `${x}&1` };
  return { value: `(${x}>>>${amount}|${x}<<${32 - amount})`, carry };
}

/** The same, by the lowest byte of a register. */
export function shiftedByRegister(x: string, type: number, register: string): Operand {
  const [value, carry] = [
    [`y<32?${x}<<y:0`, `y>32?0:${x}<<y-1>>>31`],
    [`y<32?${x}>>>y|0:0`, `y>32?0:${x}>>>y-1&1`],
    [`${x}>>(y<32?y:31)`, `${x}>>(y<32?y-1:31)&1`],
    [`${x}>>>y|${x}<<32-y`, `${x}>>>y-1&1`],
  ][type] as [string, string];
  return { value: `(y=${register}&255,${value})`, carry: `y===0?c.c:${carry}` };
}

/** Each operation leaves its result in `t`. */
export type Operation = (first: string, second: Operand, setsFlags: boolean) => string;

const logic =
  (combine: (first: string, second: string) => string): Operation =>
  (first, { value, carry }, setsFlags) =>
    `t=${combine(first, value)};` + (setsFlags ? `c.n=c.z=t;${carry ? `c.c=${carry};` : ''}` : '');

const sum =
  (terms: (first: string, second: string) => [string, string], carry: string): Operation =>
  (first, second, setsFlags) => {
    const [x, y] = terms(first, second.value);
    if (!setsFlags) return `t=${x}+${y}+${carry}|0;`;
    return `x=${x};y=${y};c.n=c.z=t=x+y+${carry}|0;c.c=(x&y|(x|y)&~t)>>>31;c.v=(x^t)&(y^t);`;
  };

export const AND = logic((a, b) => `${a}&${b}`);
export const BIC = logic((a, b) => `${a}&~${b}`);
export const ORR = logic((a, b) => `${a}|${b}`);
export const ORN = logic((a, b) => `${a}|~${b}`);
export const EOR = logic((a, b) => `${a}^${b}`);
export const MOV = logic((_, b) => b);
export const MVN = logic((_, b) => `~${b}`);
export const MUL = logic((a, b) => `Math.imul(${a},${b})`);
export const ADD = sum((a, b) => [a, b], '0');
export const ADC = sum((a, b) => [a, b], 'c.c');
/** As `sum` would have it, in fewer steps: it is the commonest of all, since it compares. */
export const SUB: Operation = (first, { value }, setsFlags) =>
  setsFlags
    ? `x=${first};y=${value};c.n=c.z=t=x-y|0;c.c=x>>>0>=y>>>0|0;c.v=(x^y)&(x^t);`
    : `t=${first}-${value}|0;`;
export const SBC = sum((a, b) => [a, `~${b}`], 'c.c');
export const RSB = sum((a, b) => [`~${a}`, b], '1');

/** A byte or a halfword of `x`, widened with its sign or with zeros. */
export const extended = (x: string, bits: number, hasSign: boolean): string =>
  hasSign ? `(${x}<<${32 - bits}>>${32 - bits})` : `(${x}&${2 ** bits - 1})`;

/** REV, REV16, RBIT and REVSH, by their two bits of opcode. */
export const reversed = (x: string, opcode: number): string =>
  [
    `${x}<<24|(${x}&65280)<<8|${x}>>>8&65280|${x}>>>24`,
    `(${x}&16711935)<<8|${x}>>>8&16711935`,
    Array.from({ length: 32 }, (_, bit) => `(${x}>>>${bit}&1)<<${31 - bit}`).join('|'),
    `${x}<<24>>16|${x}>>>8&255`,
  ][opcode] as string;
