// The 32-bit Thumb instructions that compute. Where two patterns match, the first is meant.
import { literalBase } from './access.js';
import { encoding, type Fields, general, PC, type Emitter, SP } from './encoding.js';
import * as op from './operations.js';
import { constant, extended, shiftedBy } from './operations.js';

// prettier-ignore
const OPERATIONS: Record<number, op.Operation | undefined> = {
  0: op.AND, 1: op.BIC, 2: op.ORR, 3: op.ORN, 4: op.EOR,
  8: op.ADD, 10: op.ADC, 11: op.SBC, 13: op.SUB, 14: op.RSB,
};
/** With no first register, ORR and ORN are moves. With no destination, these four only compare. */
const MOVES = new Map([op.ORR, op.ORN].map((from, i) => [from, i ? op.MVN : op.MOV]));
const COMPARISONS = [op.AND, op.EOR, op.ADD, op.SUB];
/** A division takes from 2 to 12 cycles, by its operands. */
const DIVISION_CYCLES = 6;

function compute({ o, s, n, d }: Fields, second: op.Operand, at: Emitter): string | false {
  const named = OPERATIONS[o];
  const operation = named && n === PC ? MOVES.get(named) : named;
  if (!operation) return false;
  const code = operation(at.get(n), second, s === 1);
  return d === PC ? s === 1 && COMPARISONS.includes(operation) && code : code + at.set(d, 't');
}

/** Twelve bits stand for a byte that is repeated across the word, or rotated within it. */
function expanded(bits: number): op.Operand {
  const repeat = [1, 0x0001_0001, 0x0100_0100, 0x0101_0101][bits >> 8];
  if (repeat) return constant((bits & 0xff) * repeat);
  const [byte, turn] = [(bits & 0x7f) | 0x80, bits >> 7];
  const value = (byte >>> turn) | (byte << (32 - turn));
  return { ...constant(value), carry: `${value >>> 31}` };
}

const ones = (count: number): number => (2 ** count - 1) | 0;
const half = (x: string, top: number): string => (top ? `(${x}>>16)` : extended(x, 16, true));
const eachByte = (code: (shift: number, bit: number) => string): string =>
  [0, 1, 2, 3].map((byte) => code(8 * byte, 1 << byte)).join('|');

/** The high word of a product is worked out in doubles, whose error is far below one. */
function longMultiply({ u, a, n, m, l, h }: Fields, at: Emitter): string {
  const wide = (value: string): string => (u ? `(${value}>>>0)` : value);
  const [low, high] = [at.get(l), at.get(h)];
  return (
    `x=${at.get(n)};y=${at.get(m)};t=Math.imul(x,y)>>>0;` +
    `y=Math.round((${wide('x')}*${wide('y')}-t)/4294967296);` +
    (a ? `t+=${low}>>>0;y+=${high}+(t>4294967295?1:0);` : '') +
    at.set(l, 't|0') +
    at.set(h, 'y|0')
  );
}

export const WIDE_DATA = [
  encoding('with a constant', '11110 i 0 oooo s nnnn 0 iii dddd iiiiiiii', (fields, at) =>
    compute(fields, expanded(fields.i), at),
  ),
  encoding('pkhbt, pkhtb', '11101010 1100 nnnn 0 iii dddd ii t 0 mmmm', ({ n, i, d, t, m }, at) => {
    const shifted = shiftedBy(at.get(m), 2 * t, i).value;
    const [low, high] = t ? [shifted, at.get(n)] : [at.get(n), shifted];
    return general(n, d, m) && at.set(d, `${low}&65535|${high}&-65536`);
  }),
  encoding('with a register', '1110101 oooo s nnnn 0 iii dddd ii tt mmmm', (fields, at) => {
    const { m, t, i } = fields;
    return m !== PC && compute(fields, shiftedBy(at.get(m), t, i), at);
  }),
  encoding('addw, subw', '11110 i 10 s0s0 nnnn 0 iii dddd iiiiiiii', ({ s, n, d, i }, at) => {
    const base = n === PC ? literalBase(at) : at.get(n);
    return s % 3 === 0 && d !== PC && at.set(d, `${base}${s ? '-' : '+'}${i}|0`);
  }),
  encoding('movw, movt', '11110 i 10 t 100 hhhh 0 iii dddd iiiiiiii', ({ t, h, i, d }, at) => {
    const value = (h << 12) | i;
    return general(d) && at.set(d, t ? `${at.get(d)}&65535|${value << 16}` : `${value}`);
  }),
  encoding('ssat, usat', '11110011 u 0 t 0 nnnn 0 iii dddd ii 0 bbbbb', (fields, at) => {
    const { u, t, n, i, d, b } = fields;
    if (!general(n, d) || (t && !i)) return false;
    const limited = `Math.max(${u ? 0 : -(2 ** b)},Math.min(${2 ** b - 1},x))|0`;
    return `x=${shiftedBy(at.get(n), 2 * t, i).value};t=${limited};if(t!==x)c.q=1;${at.set(d, 't')}`;
  }),
  encoding('sbfx, ubfx', '11110011 u 100 nnnn 0 lll dddd ll 0 wwwww', ({ u, n, l, d, w }, at) => {
    const field = `${at.get(n)}<<${31 - l - w}${u ? '>>>' : '>>'}${31 - w}|0`;
    return general(n, d) && l + w < 32 && at.set(d, field);
  }),
  encoding('bfi, bfc', '11110011 0110 nnnn 0 lll dddd ll 0 hhhhh', ({ n, l, d, h }, at) => {
    const mask = ones(h - l + 1) << l;
    const value = `${at.get(d)}&${~mask}|${n === PC ? 0 : at.get(n)}<<${l}&${mask}`;
    return general(d) && n !== SP && h >= l && at.set(d, value);
  }),
  encoding('shift by register', '11111010 0 tt s nnnn 1111 dddd 0000 mmmm', (fields, at) => {
    const { t, s, n, d, m } = fields;
    const shifted = op.shiftedByRegister(at.get(n), t, at.get(m));
    return general(n, d, m) && op.MOV('', shifted, s === 1) + at.set(d, 't');
  }),
  encoding('sxta, uxta', '11111010 0 b 0 u nnnn 1111 dddd 10 rr mmmm', (fields, at) => {
    const { b, u, n, d, r, m } = fields;
    const part = extended(shiftedBy(at.get(m), r && 3, 8 * r).value, b ? 8 : 16, !u);
    return general(d, m) && n !== SP && at.set(d, n === PC ? part : `${at.get(n)}+${part}|0`);
  }),
  encoding('uadd8', '11111010 1000 nnnn 1111 dddd 0100 mmmm', ({ n, d, m }, at) => {
    const sum = (shift: number): string => `(x>>>${shift}&255)+(y>>>${shift}&255)`;
    const carries = eachByte((shift, bit) => `(${sum(shift)}>255?${bit}:0)`);
    const sums = eachByte((shift) => `(${sum(shift)}&255)<<${shift}`);
    return general(n, d, m) && `x=${at.get(n)};y=${at.get(m)};c.ge=${carries};${at.set(d, sums)}`;
  }),
  encoding('sel', '11111010 1010 nnnn 1111 dddd 1000 mmmm', ({ n, d, m }, at) => {
    const bytes = eachByte((shift, bit) => `(c.ge&${bit}?${at.get(n)}:${at.get(m)})&255<<${shift}`);
    return general(n, d, m) && at.set(d, bytes);
  }),
  encoding('rev.w, rbit', '11111010 1001 nnnn 1111 dddd 10 oo mmmm', ({ n, d, o, m }, at) => {
    return general(d, m) && n === m && at.set(d, op.reversed(at.get(m), o));
  }),
  encoding('clz', '11111010 1011 nnnn 1111 dddd 1000 mmmm', ({ n, d, m }, at) => {
    return general(d, m) && n === m && at.set(d, `Math.clz32(${at.get(m)})`);
  }),
  encoding('mul, mla, mls', '11111011 0000 nnnn aaaa dddd 000 s mmmm', ({ n, a, d, s, m }, at) => {
    const sum = `${a === PC ? 0 : at.get(a)}${s ? '-' : '+'}Math.imul(${at.get(n)},${at.get(m)})|0`;
    return general(n, d, m) && !(s && a === PC) && at.set(d, sum);
  }),
  encoding('smulxy, smlaxy', '11111011 0001 nnnn aaaa dddd 00 h k mmmm', (fields, at) => {
    const { n, a, d, h, k, m } = fields;
    const sum = `${half(at.get(n), h)}*${half(at.get(m), k)}+${a === PC ? 0 : at.get(a)}`;
    return general(n, d, m) && `t=${sum};if(t!==(t|0))c.q=1;${at.set(d, 't|0')}`;
  }),
  encoding('mull, mlal', '11111011 1 a u 0 nnnn llll hhhh 0000 mmmm', (fields, at) => {
    const { n, l, h, m } = fields;
    return general(n, l, h, m) && l !== h && longMultiply(fields, at);
  }),
  encoding('sdiv, udiv', '11111011 10 u 1 nnnn 1111 dddd 1111 mmmm', ({ u, n, d, m }, at) => {
    at.spend(DIVISION_CYCLES - 1);
    const [x, y] = [n, m].map((register) => `(${at.get(register)}${u ? '>>>0' : ''})`);
    return general(n, d, m) && at.set(d, `${y}===0?0:${x}/${y}|0`);
  }),
];
