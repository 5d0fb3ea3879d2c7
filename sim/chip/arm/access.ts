// The JavaScript of loads and stores. Each tries RAM in its own text, and not through the core, so
// that the engine learns for each instruction whether it ever goes elsewhere. Most never do.
import { type Emitter, listed, PC } from './encoding.js';

export const RAM_ADDRESS = 0x2000_0000;
const TYPES: Record<number, string> = { 8: 'Uint8', 16: 'Uint16', 32: 'Int32' };

/** The condition that these bytes are in RAM. It leaves their offset there in `o`. */
const isInRam = (at: Emitter, address: string, bytes: number): string =>
  `(o=(${address})-${RAM_ADDRESS}|0)>>>0<=${at.ramBytes - bytes}`;

/** Where the literal pool is counted from. */
export const literalBase = (at: Emitter): number => at.pc & ~3;

/** The value at an address. A word of the literal pool is written out, if it cannot change. */
export function loaded(at: Emitter, address: string | number, bits: number): string {
  at.spend(1);
  const known = typeof address === 'number' && bits === 32 ? at.fixedWord(address) : undefined;
  if (known !== undefined) return `(${known})`;
  const inRam = `m.get${TYPES[bits]}(o,true)`;
  return `(${isInRam(at, `${address}`, bits / 8)}?${inRam}:c.read${bits}(o+${RAM_ADDRESS}|0,${at.owed}))`;
}

export function stored(at: Emitter, address: string, bits: number, value: string): string {
  const elsewhere = `c.write${bits}(o+${RAM_ADDRESS}|0,${value},${at.owed});`;
  return `if(${isInRam(at, address, bits / 8)})m.set${TYPES[bits]}(o,${value},true);else{${elsewhere}}`;
}

/** LDM, STM, PUSH and POP. They go up from the base register, or end just below it. */
export function transferMany(
  at: Emitter,
  how: { base: number; list: number; loads: boolean; below: boolean; writesBack: boolean },
): string | false {
  const { base, loads, below, writesBack } = how;
  const registers = listed(how.list);
  if (registers.length === 0 || base === PC) return false;
  const bytes = 4 * registers.length;
  at.spend(registers.length);
  const moves = (
    load: (offset: number) => string,
    store: (offset: number, value: string) => string,
  ) =>
    registers
      .map((register, i) => {
        if (!loads) return store(4 * i, at.get(register));
        return register === PC ? `t=${load(4 * i)};` : at.set(register, load(4 * i));
      })
      .join('');
  const inRam = moves(
    (offset) => `m.getInt32(o+${offset},true)`,
    (offset, value) => `m.setInt32(o+${offset},${value},true);`,
  );
  const elsewhere = moves(
    (offset) => `c.read32(x+${offset}|0,${at.owed})`,
    (offset, value) => `c.write32(x+${offset}|0,${value},${at.owed});`,
  );
  return (
    `x=${at.get(base)}-${below ? bytes : 0}|0;` +
    `if(${isInRam(at, 'x', bytes)}){${inRam}}else{${elsewhere}}` +
    (writesBack ? at.set(base, `x+${below ? 0 : bytes}|0`) : '') +
    (registers.includes(PC) ? at.jump('t') : '')
  );
}
