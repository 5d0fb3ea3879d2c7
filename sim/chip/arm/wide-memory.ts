// The 32-bit Thumb instructions that load and store. Of the floating-point unit there are only
// moves: Espruino computes its doubles in software, and the compiler uses the unit to carry them.
import { literalBase, loaded, stored, transferMany } from './access.js';
import { encoding, type Fields, general, PC, type Emitter, SP } from './encoding.js';
import { extended } from './operations.js';

const baseOf = (at: Emitter, n: number): string => (n === PC ? `${literalBase(at)}` : at.get(n));

/** One load or store at `address`, and then `after`, which may write the base back. */
function transfer({ s, b, l, n, t }: Fields, at: Emitter, address: string | number, after = '') {
  const bits = 8 << b;
  if (bits > 32 || (s && (!l || bits === 32))) return false;
  if (!l) return n !== PC && t !== PC && stored(at, `${address}`, bits, at.get(t)) + after;
  // A narrow load into the program counter is a hint to fill a cache.
  if (t === PC && bits < 32) return bits === 8 && !after && ';';
  const value = loaded(at, address, bits);
  return `t=${s ? extended(value, bits, true) : value};${after}${at.set(t, 't')}`;
}

const float = (index: number): string => `c.floats[${index}]`;

/** The unit's registers as words: a double is two of them. */
function firstWord(isDouble: number, high: number, number: number): number {
  return isDouble ? 32 * high + 2 * number : 2 * number + high;
}

function transferFloats(at: Emitter, { l, n }: Fields, first: number, count: number) {
  if (count === 0 || first + count > 32 || (n === PC && !l)) return false;
  at.spend(count);
  const moves = Array.from({ length: count }, (_, index) => {
    const [address, word] = [`x+${4 * index}|0`, float(first + index)];
    return l ? `${word}=c.read32(${address});` : stored(at, address, 32, word);
  });
  return `c.usesFloats=true;${moves.join('')}`;
}

function moveFloats(at: Emitter, toCore: number, first: number, registers: number[]) {
  if (!general(...registers) || first + registers.length > 32) return false;
  if (toCore && registers[0] === registers[1]) return false;
  const moves = registers.map((register, i) =>
    toCore ? at.set(register, float(first + i)) : `${float(first + i)}=${at.get(register)};`,
  );
  return `c.usesFloats=true;${moves.join('')}`;
}

export const WIDE_MEMORY = [
  encoding('ldr.w literal', '1111100 s u bb l 1111 tttt iiiiiiiiiiii', (fields, at) => {
    const { u, i } = fields;
    return transfer({ ...fields, n: PC }, at, literalBase(at) + (u ? i : -i));
  }),
  encoding('ldr.w, str.w', '1111100 s 1 bb l nnnn tttt iiiiiiiiiiii', (fields, at) =>
    transfer(fields, at, `${at.get(fields.n)}+${fields.i}|0`),
  ),
  encoding('ldr.w, str.w indexed', '1111100 s 0 bb l nnnn tttt 1 p u w iiiiiiii', (fields, at) => {
    const { n, t, p, u, w, i } = fields;
    if (w ? n === t : !p || u) return false;
    const code = transfer(fields, at, p ? 'x' : at.get(n), w ? at.set(n, 'x') : '');
    return code && `x=${at.get(n)}${u ? '+' : '-'}${i}|0;${code}`;
  }),
  encoding('ldr.w, str.w by register', '1111100 s 0 bb l nnnn tttt 000000 ii mmmm', (f, at) => {
    return general(f.m) && transfer(f, at, `${at.get(f.n)}+(${at.get(f.m)}<<${f.i})|0`);
  }),
  encoding('tbb, tbh', '11101000 1101 nnnn 11110000 000 h mmmm', ({ n, h, m }, at) => {
    const entry = loaded(at, `${at.get(n)}+(${at.get(m)}<<${h})|0`, h ? 16 : 8);
    return general(m) && n !== SP && at.jump(`${at.pc}+2*${entry}`);
  }),
  encoding(
    'ldm.w, stm.w',
    '1110100 b u 0 w l nnnn rr0rrrrrrrrrrrrr',
    ({ b, u, w, l, n, r }, at) => {
      const list = ((r >> 13) << 14) | (r & 0x1fff);
      if (b === u || (w && list & (1 << n)) || (!l && list >> PC)) return false;
      return transferMany(at, {
        base: n,
        list,
        loads: l === 1,
        below: b === 1,
        writesBack: w === 1,
      });
    },
  ),
  encoding('ldrd, strd', '1110100 p u 1 w l nnnn tttt hhhh iiiiiiii', (fields, at) => {
    const { p, u, w, l, n, t, h, i } = fields;
    if (!(p || w) || !general(t, h) || (l && t === h) || (n === PC && (w || !l))) return false;
    if (w && (n === t || n === h)) return false;
    const moves = [t, h].map((register, word) => {
      const address = `y+${4 * word}|0`;
      if (l) return at.set(register, loaded(at, address, 32));
      at.spend(1);
      return stored(at, address, 32, at.get(register));
    });
    const base = baseOf(at, n);
    const start = `x=${base}${u ? '+' : '-'}${4 * i}|0;y=${p ? 'x' : base};`;
    return start + moves.join('') + (w ? at.set(n, 'x') : '');
  }),

  encoding('vmov two words', '11101100 010 l hhhh tttt 101 b 00 k 1 mmmm', (fields, at) => {
    const { l, h, t, b, k, m } = fields;
    return moveFloats(at, l, firstWord(b, k, m), [t, h]);
  }),
  encoding('vmov one word', '11101110 000 l nnnn tttt 1010 n 0010000', ({ l, n, t }, at) =>
    moveFloats(at, l, n, [t]),
  ),
  encoding('vmov', '11101110 1 h 110000 dddd 1010 01 m 0 kkkk', ({ h, d, m, k }) => {
    return `c.usesFloats=true;${float(firstWord(0, h, d))}=${float(firstWord(0, m, k))};`;
  }),
  encoding('vldr, vstr', '11101101 u h 0 l nnnn dddd 101 b iiiiiiii', (fields, at) => {
    const { u, h, n, d, b, i } = fields;
    const code = transferFloats(at, fields, firstWord(b, h, d), 1 + b);
    return code && `x=${baseOf(at, n)}${u ? '+' : '-'}${4 * i}|0;${code}`;
  }),
  encoding('vldm, vstm', '1110110 p u h w l nnnn dddd 101 b iiiiiiii', (fields, at) => {
    const { p, u, h, w, n, d, b, i } = fields;
    if (p === u || n === PC || (b && i % 2)) return false;
    const code = transferFloats(at, fields, firstWord(b, h, d), i);
    const after = w ? at.set(n, `x+${u ? 4 * i : 0}|0`) : '';
    return code && `x=${at.get(n)}-${u ? 0 : 4 * i}|0;${code}${after}`;
  }),
];
