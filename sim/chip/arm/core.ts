import { RAM_ADDRESS } from './access.js';
import { Interrupts } from './interrupts.js';
import { type Block, translate } from './translate.js';

/** Jumping to an address with these bits returns from an exception. */
const RETURN_BITS = 0xffff_ffe0 | 0;
const NESTED_BLOCKS = 100;

/** The memory around a core. */
export interface Bus {
  readonly ram: DataView;
  /** The flash, as it is seen from address 0. */
  readonly flash: DataView;
  /** What has been translated of the flash, by halfword. A change to that code makes a new list. */
  readonly blocks: (Block | undefined)[];
  /** False for an address whose code may change without notice. */
  keepsBlock(address: number): boolean;
  /** All other addresses. */
  read(address: number, bytes: number): number;
  write(address: number, bytes: number, value: number): void;
}

/**
 * A Cortex-M4 that runs privileged, on its main stack. Its state lies in plain fields, which
 * translated code reads and writes by name: that is what an engine does fastest.
 */
export class Core {
  r0 = 0;
  r1 = 0;
  r2 = 0;
  r3 = 0;
  r4 = 0;
  r5 = 0;
  r6 = 0;
  r7 = 0;
  r8 = 0;
  r9 = 0;
  r10 = 0;
  r11 = 0;
  r12 = 0;
  r13 = 0;
  r14 = -1;
  pc = 0;
  /** N and V are the signs of these, and Z is set when `z` is 0. The others are their bits. */
  n = 0;
  z = 1;
  c = 0;
  v = 0;
  q = 0;
  ge = 0;
  /** PRIMASK. */
  masked = 0;
  readonly floats = new Int32Array(32);
  /** An exception must then save the floating-point registers too. */
  usesFloats = false;
  /** The cycles that this run may still take. */
  left = 0;
  asleep = false;
  /** Between these the stack has moved, outside handlers, since someone last set them. */
  lowestStack = 0;
  highestStack = 0;
  readonly interrupts = new Interrupts(this);
  readonly ram: DataView;

  readonly #bus: Bus;
  readonly #flash: DataView;
  readonly #ramBytes: number;
  readonly #flashBytes: number;
  // These two begin as floats. A field that outgrew a small integer, after 25 s, would make the
  // engine throw away all the blocks that it has compiled.
  /** What `cycles` will be when `left` is 0. */
  #endCycle = NaN;
  #stalledUntil = -Infinity;
  /** Blocks in memory that may change, each with the code that it was made from. */
  readonly #changeable = new Map<number, { block: Block; halfwords: number[] }>();

  constructor(bus: Bus) {
    this.#endCycle = 0;
    this.#bus = bus;
    this.ram = bus.ram;
    this.#flash = bus.flash;
    this.#ramBytes = bus.ram.byteLength;
    this.#flashBytes = bus.flash.byteLength;
  }

  /** The cycles since reset, asleep or awake. */
  get cycles(): number {
    return this.#endCycle - this.left;
  }

  /** APSR. */
  get flags(): number {
    const nzcv = (this.n >>> 31) * 8 + (this.z === 0 ? 4 : 0) + this.c * 2 + (this.v >>> 31);
    return (nzcv << 28) | (this.q << 27) | (this.ge << 16);
  }

  set flags(bits: number) {
    this.n = bits;
    this.z = (~bits >>> 30) & 1;
    this.c = (bits >>> 29) & 1;
    this.v = bits << 3;
    this.q = (bits >>> 27) & 1;
    this.ge = (bits >>> 16) & 15;
  }

  /** Takes the stack and the first address from a table of vectors. */
  reset(vectors: number): void {
    this.r13 = this.read32(vectors);
    this.pc = this.read32(vectors + 4) & ~1;
  }

  /** Runs for `cycles`, and to the end of a block; or less, if it is paused. */
  run(cycles: number): void {
    const stalled = Math.max(0, Math.min(cycles, this.#stalledUntil - this.cycles));
    this.#endCycle = this.cycles + cycles;
    this.left = (cycles - stalled) | 0;
    if (this.left > 0) this.interrupts.takeAny();
    if (this.asleep) this.left = 0;

    const { blocks } = this.#bus;
    let { pc } = this;
    while (this.left > 0) {
      const block = pc >>> 0 < this.#flashBytes ? blocks[pc >> 1] : undefined;
      pc = block ? block(this, NESTED_BLOCKS) : this.#goOnAt(pc);
      this.noteStack();
    }
    // An exception must not be taken halfway through a return from one.
    this.pc = (pc & RETURN_BITS) === RETURN_BITS ? this.interrupts.leave(pc) : pc;
  }

  noteStack(): void {
    if (this.r13 < this.lowestStack) this.lowestStack = this.r13;
    else if (this.r13 > this.highestStack) this.highestStack = this.r13;
  }

  /** Ends the current run with the current block. */
  pause(): void {
    this.#endCycle -= this.left;
    this.left = 0;
  }

  /** Moves the clock on, and runs nothing. */
  skip(cycles: number): void {
    this.#endCycle += cycles;
  }

  /** Returns a function that puts the registers and the clock back as they are now. */
  save(): () => void {
    const [fields, floats, endCycle] = [{ ...this }, this.floats.slice(), this.#endCycle];
    return () => {
      Object.assign(this, fields);
      this.floats.set(floats);
      this.#endCycle = endCycle;
    };
  }

  /** Does nothing for a time, not even take an interrupt. */
  stall(cycles: number): void {
    this.#stalledUntil = this.cycles + Math.ceil(cycles);
    this.pause();
  }

  sleep(): void {
    this.asleep = true;
    this.pause();
  }

  maskInterrupts(bit: number): void {
    this.masked = bit;
    if (!bit && this.interrupts.isWaiting) this.pause();
  }

  read8(address: number, owed = 0): number {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes) return this.ram.getUint8(offset);
    if (address >>> 0 < this.#flashBytes) return this.#flash.getUint8(address);
    return this.#readBus(address, 1, owed) & 0xff;
  }

  read16(address: number, owed = 0): number {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes - 1) return this.ram.getUint16(offset, true);
    if (address >>> 0 < this.#flashBytes - 1) return this.#flash.getUint16(address, true);
    return this.#readBus(address, 2, owed) & 0xffff;
  }

  read32(address: number, owed = 0): number {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes - 3) return this.ram.getInt32(offset, true);
    if (address >>> 0 < this.#flashBytes - 3) return this.#flash.getInt32(address, true);
    return this.#readBus(address, 4, owed) | 0;
  }

  write8(address: number, value: number, owed = 0): void {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes) this.ram.setUint8(offset, value);
    else this.#writeBus(address, 1, value & 0xff, owed);
  }

  write16(address: number, value: number, owed = 0): void {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes - 1) this.ram.setUint16(offset, value, true);
    else this.#writeBus(address, 2, value & 0xffff, owed);
  }

  write32(address: number, value: number, owed = 0): void {
    const offset = (address - RAM_ADDRESS) | 0;
    if (offset >>> 0 < this.#ramBytes - 3) this.ram.setInt32(offset, value, true);
    else this.#writeBus(address, 4, value, owed);
  }

  /** A peripheral sees the true time: with the cycles that the running block still `owed`. */
  #readBus(address: number, bytes: number, owed: number): number {
    this.left -= owed;
    const value = this.#bus.read(address >>> 0, bytes);
    this.left += owed;
    return value;
  }

  #writeBus(address: number, bytes: number, value: number, owed: number): void {
    this.left -= owed;
    this.#bus.write(address >>> 0, bytes, value);
    this.left += owed;
  }

  /** The slow way on, for an address that has no block at hand. */
  #goOnAt(pc: number): number {
    if ((pc & RETURN_BITS) === RETURN_BITS) return this.interrupts.leave(pc);
    const read16 = (address: number): number => this.read16(address);
    const { blocks } = this.#bus;
    if (this.#bus.keepsBlock(pc)) {
      return (blocks[pc >> 1] = translate(pc, this, this.#bus).block)(this, 0);
    }
    let known = this.#changeable.get(pc);
    if (!known?.halfwords.every((halfword, i) => halfword === read16(pc + 2 * i))) {
      const { block, end } = translate(pc, this, this.#bus);
      const halfwords = Array.from({ length: (end - pc) / 2 }, (_, i) => read16(pc + 2 * i));
      this.#changeable.set(pc, (known = { block, halfwords }));
    }
    return known.block(this, 0);
  }
}
