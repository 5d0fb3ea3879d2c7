// The address space: flash, RAM, and the peripherals' registers with their bit-band aliases.
import { RAM_ADDRESS } from '../arm/access.js';
import type { Bus } from '../arm/core.js';
import { type Block, hex } from '../arm/translate.js';
import type { Register, Registers } from '../registers.js';
import { notModelled } from './context.js';

const FLASH_ADDRESS = 0x0800_0000;
const PERIPHERAL_ADDRESS = 0x4000_0000;
/** A word for each bit of RAM's first megabyte lies this far above it. Likewise the peripherals'. */
const BIT_BAND_OFFSET = 0x0200_0000;
const PERIPHERAL_BYTES = 0x400;
// prettier-ignore
const OTHER_PERIPHERALS: Record<number, string> = {
  0x4000_2c00: 'WWDG', 0x4001_2c00: 'SDIO', 0x4001_3400: 'SPI4', 0x4002_0c00: 'GPIOD',
  0x4002_1000: 'GPIOE', 0x4002_3000: 'CRC', 0x4002_6000: 'DMA1', 0x4002_6400: 'DMA2',
  0x1fff_0000: "ST's boot ROM", 0xe000_1000: 'DWT', 0xe004_2000: 'DBGMCU',
};

/** A chip's flash, and what has been translated of it. Both outlast a power cut. */
export interface Flash {
  bytes: Uint8Array;
  blocks: (Block | undefined)[];
  /** False for Storage and for what lies past the image. */
  isProgram(offset: number): boolean;
}

export class Memory implements Bus {
  readonly ram: DataView;
  readonly flash: DataView;
  /** Takes a write to the flash. */
  program: (offset: number, bytes: number, value: number) => void = () => undefined;
  /** If set, it is told first of each access that is not to RAM or a read of the flash. */
  watch: ((address: number) => void) | undefined;
  readonly #flash: Flash;
  /** By address over four, which keeps the key a small integer. */
  readonly #registers = new Map<number, Register>();
  readonly #names = new Map(Object.entries(OTHER_PERIPHERALS).map(([at, name]) => [+at, name]));

  constructor(flash: Flash, ramBytes: number) {
    this.#flash = flash;
    this.flash = new DataView(flash.bytes.buffer);
    this.ram = new DataView(new ArrayBuffer(ramBytes));
  }

  get blocks(): Flash['blocks'] {
    return this.#flash.blocks;
  }

  add(name: string, address: number, registers: Registers): void {
    for (const [offset, register] of Object.entries(registers)) {
      const at = address + Number(offset);
      this.#registers.set(at >>> 2, register);
      this.#names.set(at - (at % PERIPHERAL_BYTES), name);
    }
  }

  keepsBlock(address: number): boolean {
    return address >= 0 && this.#flash.isProgram(address);
  }

  read(address: number, bytes: number): number {
    const register = this.#registers.get(address >>> 2);
    if (register) {
      this.watch?.(address);
      return (register.read ? register.read() : register.value) >>> (8 * (address & 3));
    }
    if (this.#isFlash(address, bytes)) {
      const offset = address - FLASH_ADDRESS;
      if (bytes === 4) return this.flash.getInt32(offset, true);
      return bytes === 2 ? this.flash.getUint16(offset, true) : this.flash.getUint8(offset);
    }
    const { word, bit } = this.#bitAt(address, 'read');
    return (this.#readWord(word) >>> bit) & 1;
  }

  write(address: number, bytes: number, value: number): void {
    this.watch?.(address);
    const register = this.#registers.get(address >>> 2);
    if (register) {
      const before = register.value;
      const shift = 8 * (address & 3);
      const mask = bytes === 4 ? -1 : (2 ** (8 * bytes) - 1) << shift;
      register.value = (before & ~mask) | (value << shift);
      register.written?.(register.value, before);
    } else if (this.#isFlash(address, bytes)) {
      this.program(address - FLASH_ADDRESS, bytes, value);
    } else {
      const { word, bit } = this.#bitAt(address, 'written');
      const changed = (this.#readWord(word) & ~(1 << bit)) | ((value & 1) << bit);
      if (word < PERIPHERAL_ADDRESS) this.ram.setInt32(word - RAM_ADDRESS, changed, true);
      else this.write(word, 4, changed);
    }
  }

  #isFlash(address: number, bytes: number): boolean {
    return address >= FLASH_ADDRESS && address + bytes <= FLASH_ADDRESS + this.flash.byteLength;
  }

  #readWord(address: number): number {
    if (address >= PERIPHERAL_ADDRESS) return this.read(address, 4);
    return this.ram.getInt32(address - RAM_ADDRESS, true);
  }

  /** The bit that an alias stands for. Any other address that comes this far has nothing at it. */
  #bitAt(address: number, verb: string): { word: number; bit: number } {
    const base = address < PERIPHERAL_ADDRESS ? RAM_ADDRESS : PERIPHERAL_ADDRESS;
    const bits = (address - base - BIT_BAND_OFFSET) / 4;
    const bandBytes = base === RAM_ADDRESS ? this.ram.byteLength : 2 ** 20;
    if (bits >= 0 && bits < 8 * bandBytes) return { word: base + 4 * (bits >> 5), bit: bits & 31 };
    const offset = address % PERIPHERAL_BYTES;
    const name = this.#names.get(address - offset);
    const what = name
      ? `the register of ${name} at ${hex(address)}`
      : `the address ${hex(address)}`;
    return notModelled(`${what}, which was ${verb}`);
  }
}
