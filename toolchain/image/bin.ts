// Espruino's images for its own STM32 boards: the flash's bytes, with no wrapping.
import type { StorageArea } from './storage-image.js';

const KB = 1024;
/** The Pico's chip is sold with 384 KB, but has 512 KB like the WiFi's. Espruino offers the rest. */
export const STM32_FLASH_BYTES = 512 * KB;
const RAM_ADDRESS = 0x2000_0000;
const FLASH_ADDRESS = 0x0800_0000;
const STARTUP_BYTES = 64;

interface Stm32Layout {
  /** `process.env.BOARD`. */
  id: string;
  chip: string;
  ramBytes: number;
  /** The bootloader comes first, then Storage, and then the program. */
  storageOffset: number;
  storage: StorageArea;
  programOffset: number;
}

export const STM32_LAYOUTS = {
  'espruino-pico': {
    id: 'PICO_R1_3',
    chip: 'STM32F401',
    ramBytes: 96 * KB,
    storageOffset: 16 * KB,
    storage: { bytes: 48 * KB, pageBytes: 16 * KB },
    programOffset: 64 * KB,
  },
  'espruino-wifi': {
    id: 'ESPRUINOWIFI',
    chip: 'STM32F411',
    ramBytes: 128 * KB,
    storageOffset: 64 * KB,
    storage: { bytes: 64 * KB, pageBytes: 64 * KB },
    programOffset: 128 * KB,
  },
} satisfies Record<string, Stm32Layout>;

export interface Stm32Image {
  board: keyof typeof STM32_LAYOUTS;
  bytes: Uint8Array;
  /** Where in the flash the bytes lie: at 0 if they begin with the bootloader. */
  offset: number;
}

/** Takes the file that users download, with its bootloader, or the program alone. */
export function decodeBin(bytes: Uint8Array, holds: (text: string) => boolean): Stm32Image {
  const boards = Object.keys(STM32_LAYOUTS) as Stm32Image['board'][];
  const board = boards.find((name) => holds(`${STM32_LAYOUTS[name].id}\0`));
  if (!board) throw new Error('it is Espruino for a board that is not emulated');
  const { programOffset, ramBytes } = STM32_LAYOUTS[board];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** Where the code begins that a table of vectors at this place names. NaN if it is none. */
  const entryOf = (at: number): number =>
    at + 8 <= bytes.length && view.getUint32(at, true) === RAM_ADDRESS + ramBytes
      ? view.getUint32(at + 4, true) % FLASH_ADDRESS
      : NaN;

  const offset = entryOf(0) < programOffset ? 0 : programOffset;
  const entry = entryOf(programOffset - offset);
  if (!(entry >= programOffset)) throw new Error('it does not begin as a .bin image does');
  if (offset + bytes.length > STM32_FLASH_BYTES)
    throw new Error("it is larger than the chip's flash");
  if (offset + bytes.length < programEnd(view, entry - 1 - offset))
    throw new Error('it is cut short');
  return { board, bytes, offset };
}

/**
 * A program ends with the first values of its variables, which its first code copies into RAM. Three
 * words near that code say from where, to where, and up to where. It is 0 if they are not found.
 */
function programEnd(view: DataView, entry: number): number {
  for (let at = entry & ~3; at < entry + STARTUP_BYTES; at += 4) {
    if (at + 12 > view.byteLength) return Infinity;
    const word = (index: number): number => view.getUint32(at + 4 * index, true);
    if (word(1) === RAM_ADDRESS) return (word(0) % FLASH_ADDRESS) + word(2) - RAM_ADDRESS;
  }
  return 0;
}
