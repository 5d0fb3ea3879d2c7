// The 16-bit Thumb instructions. Where two patterns match, the first is meant.
import { literalBase, loaded, stored, transferMany } from './access.js';
import { encoding, LR, PC, type Emitter, signed, SP } from './encoding.js';
import * as op from './operations.js';
import { constant, extended } from './operations.js';

const register = (at: Emitter, m: number): op.Operand => ({ value: at.get(m) });

const compute = (at: Emitter, operation: op.Operation, d: number, n: number, second: op.Operand) =>
  operation(at.get(n), second, !at.inIt) + at.set(d, 't');

const compare = (at: Emitter, operation: op.Operation, n: number, second: op.Operand) =>
  operation(at.get(n), second, true);

const withRegister = (name: string, opcode: string, operation: op.Operation) =>
  encoding(name, `010000 ${opcode} mmm ddd`, ({ m, d }, at) =>
    compute(at, operation, d, d, register(at, m)),
  );

const comparison = (name: string, opcode: string, operation: op.Operation) =>
  encoding(name, `010000 ${opcode} mmm nnn`, ({ m, n }, at) =>
    compare(at, operation, n, register(at, m)),
  );

const shift = (name: string, opcode: string, type: number) =>
  encoding(name, `010000 ${opcode} mmm ddd`, ({ m, d }, at) =>
    compute(at, op.MOV, d, d, op.shiftedByRegister(at.get(d), type, at.get(m))),
  );

function transfer(at: Emitter, loads: number, t: number, n: number, offset: unknown, bits: number) {
  const address = `${at.get(n)}+${offset}|0`;
  return loads ? at.set(t, loaded(at, address, bits)) : stored(at, address, bits, at.get(t));
}

/** NOP, YIELD, WFE, WFI and SEV. Nothing here sends or awaits an event. */
export const hint = (number: number, at: Emitter): string | false =>
  number === 3 ? `c.sleep();${at.jump(at.next)}` : number < 2 && ';';

export const NARROW = [
  encoding('add, sub', '000110 s mmm nnn ddd', ({ s, m, n, d }, at) =>
    compute(at, s ? op.SUB : op.ADD, d, n, register(at, m)),
  ),
  encoding('add, sub 3 bits', '000111 s iii nnn ddd', ({ s, i, n, d }, at) =>
    compute(at, s ? op.SUB : op.ADD, d, n, constant(i)),
  ),
  encoding('lsl, lsr, asr', '000 tt iiiii mmm ddd', ({ t, i, m, d }, at) =>
    compute(at, op.MOV, d, d, op.shiftedBy(at.get(m), t, i)),
  ),
  encoding('mov 8 bits', '00100 ddd iiiiiiii', ({ d, i }, at) =>
    compute(at, op.MOV, d, d, constant(i)),
  ),
  encoding('cmp 8 bits', '00101 nnn iiiiiiii', ({ n, i }, at) =>
    compare(at, op.SUB, n, constant(i)),
  ),
  encoding('add, sub 8 bits', '0011 s ddd iiiiiiii', ({ s, d, i }, at) =>
    compute(at, s ? op.SUB : op.ADD, d, d, constant(i)),
  ),
  withRegister('and', '0000', op.AND),
  withRegister('eor', '0001', op.EOR),
  shift('lsl', '0010', 0),
  shift('lsr', '0011', 1),
  shift('asr', '0100', 2),
  withRegister('adc', '0101', op.ADC),
  withRegister('sbc', '0110', op.SBC),
  shift('ror', '0111', 3),
  comparison('tst', '1000', op.AND),
  encoding('neg', '010000 1001 nnn ddd', ({ n, d }, at) => compute(at, op.RSB, d, n, constant(0))),
  comparison('cmp', '1010', op.SUB),
  comparison('cmn', '1011', op.ADD),
  withRegister('orr', '1100', op.ORR),
  withRegister('mul', '1101', op.MUL),
  withRegister('bic', '1110', op.BIC),
  withRegister('mvn', '1111', op.MVN),
  encoding('add high', '01000100 d mmmm ddd', ({ d, m }, at) =>
    at.set(d, `${at.get(d)}+${at.get(m)}|0`),
  ),
  encoding('cmp high', '01000101 n mmmm nnn', ({ n, m }, at) =>
    compare(at, op.SUB, n, register(at, m)),
  ),
  encoding('mov high', '01000110 d mmmm ddd', ({ d, m }, at) => at.set(d, at.get(m))),
  encoding('bx, blx', '01000111 l mmmm 000', ({ l, m }, at) => {
    return m !== PC && `t=${at.get(m)};${l ? at.set(LR, `${at.next | 1}`) : ''}${at.jump('t')}`;
  }),

  encoding('ldr literal', '01001 ttt iiiiiiii', ({ t, i }, at) =>
    at.set(t, loaded(at, literalBase(at) + 4 * i, 32)),
  ),
  encoding('ldrsb, ldrsh', '0101 h 11 mmm nnn ttt', ({ h, m, n, t }, at) =>
    at.set(t, extended(loaded(at, `${at.get(n)}+${at.get(m)}|0`, 8 << h), 8 << h, true)),
  ),
  encoding('ldr, str by register', '0101 l ss mmm nnn ttt', ({ l, s, m, n, t }, at) =>
    transfer(at, l, t, n, at.get(m), 32 >> s),
  ),
  encoding('ldr, str, ldrb, strb', '011 b l iiiii nnn ttt', ({ b, l, i, n, t }, at) =>
    transfer(at, l, t, n, b ? i : 4 * i, b ? 8 : 32),
  ),
  encoding('ldrh, strh', '1000 l iiiii nnn ttt', ({ l, i, n, t }, at) =>
    transfer(at, l, t, n, 2 * i, 16),
  ),
  encoding('ldr, str on the stack', '1001 l ttt iiiiiiii', ({ l, t, i }, at) =>
    transfer(at, l, t, SP, 4 * i, 32),
  ),
  encoding('adr, add to sp', '1010 s ddd iiiiiiii', ({ s, d, i }, at) =>
    at.set(d, `${s ? at.get(SP) : literalBase(at)}+${4 * i}|0`),
  ),
  encoding('add, sub sp', '10110000 s iiiiiii', ({ s, i }, at) =>
    at.set(SP, `${at.get(SP)}${s ? '-' : '+'}${4 * i}|0`),
  ),
  encoding('push', '1011010 l rrrrrrrr', ({ l, r }, at) =>
    transferMany(at, {
      base: SP,
      list: r | (l << LR),
      loads: false,
      below: true,
      writesBack: true,
    }),
  ),
  encoding('pop', '1011110 p rrrrrrrr', ({ p, r }, at) =>
    transferMany(at, {
      base: SP,
      list: r | (p << PC),
      loads: true,
      below: false,
      writesBack: true,
    }),
  ),
  encoding('ldm, stm', '1100 l nnn rrrrrrrr', ({ l, n, r }, at) => {
    const writesBack = !(l && r & (1 << n));
    return transferMany(at, { base: n, list: r, loads: l === 1, below: false, writesBack });
  }),

  encoding('sxt, uxt', '10110010 u b mmm ddd', ({ u, b, m, d }, at) =>
    at.set(d, extended(at.get(m), b ? 8 : 16, !u)),
  ),
  encoding('rev', '10111010 oo mmm ddd', ({ o, m, d }, at) => {
    return o !== 2 && at.set(d, op.reversed(at.get(m), o));
  }),
  encoding('cpsie, cpsid', '10110110 011 i 0010', ({ i }, at) => {
    return !at.inIt && `c.maskInterrupts(${i});${at.jump(at.next)}`;
  }),
  encoding('hint', '10111111 hhhh 0000', ({ h }, at) => hint(h, at)),
  encoding('it', '10111111 ssss ssss', ({ s }, at) => {
    if (at.inIt || s >= 0xe0) return false;
    at.beginIt(s);
    return ';';
  }),
  encoding('cbz, cbnz', '1011 o 0 i 1 iiiii nnn', ({ o, i, n }, at) => {
    return !at.inIt && at.jump(at.pc + 2 * i, `${at.get(n)}${o ? '!==' : '==='}0`);
  }),
  encoding('b on a condition', '1101 cccc iiiiiiii', ({ c, i }, at) => {
    return c < 14 && !at.inIt && at.jump(at.pc + 2 * signed(i, 8), op.CONDITIONS[c]);
  }),
  encoding('b', '11100 iiiiiiiiiii', ({ i }, at) => at.jump(at.pc + 2 * signed(i, 11))),
];
