import { UserError } from '../../../support/errors.js';
import { seededRandom } from '../../../support/random.js';
import { STM32_FLASH_BYTES, STM32_LAYOUTS, type Stm32Image } from '../../../toolchain/image/bin.js';
import { decodeStorage, encodeStorage, ERASED } from '../../../toolchain/image/storage-image.js';
import type { Files } from '../../board.js';
import type { Chip } from '../chip.js';
import { PINS } from './gpio.js';
import { type Silicon, Stm32Machine, type Stm32Options } from './machine.js';
import type { Flash } from './memory.js';
import { BackupDomain } from './rtc.js';
import { CONSOLE_MS } from './usb-host.js';

export type { Stm32Options };

/** The datasheet allows the oscillator from 17 to 47 kHz. */
const MOST_RC_ERROR = 0.5;

const noBlocks = (): Flash['blocks'] => Array<undefined>(STM32_FLASH_BYTES / 2).fill(undefined);
/** Chips with one image share what they translate, and what the engine has learnt of it. */
const translated = new WeakMap<Stm32Image, Flash['blocks']>();

/** The STM32F401 of an Espruino Pico, or the F411 of an Espruino WiFi. */
export function stm32(image: Stm32Image, files: Files = {}, options: Stm32Options = {}): Chip {
  const { rcError = 0 } = options;
  if (typeof rcError !== 'number' || !(Math.abs(rcError) <= MOST_RC_ERROR)) {
    throw new UserError(
      `rcError must be a number from -${MOST_RC_ERROR} to ${MOST_RC_ERROR}, such as 0.1 for 10% fast, not ${typeof rcError === 'string' ? `"${rcError}"` : rcError}.`,
    );
  }
  const { chip, ramBytes, storageOffset, storage } = STM32_LAYOUTS[image.board];
  const storageEnd = storageOffset + storage.bytes;
  const bytes = new Uint8Array(STM32_FLASH_BYTES).fill(ERASED);
  bytes.set(image.bytes, image.offset);
  bytes.set(encodeStorage(files, storage), storageOffset);

  if (!translated.has(image)) translated.set(image, noBlocks());
  const flash: Flash = {
    bytes,
    blocks: translated.get(image) ?? [],
    isProgram: (at) =>
      at < image.offset + image.bytes.length && (at < storageOffset || at >= storageEnd),
  };
  const silicon: Silicon = {
    flash,
    ramBytes,
    vectors: image.offset,
    options: { ...options, crystal: options.crystal ?? image.board === 'espruino-wifi' },
    backup: new BackupDomain(),
    noise: seededRandom(1),
    onFlashChange(offset) {
      if (flash.isProgram(offset)) flash.blocks = noBlocks();
    },
  };
  return {
    name: chip,
    pins: PINS,
    consoleMs: CONSOLE_MS,
    boot(socket, isReset) {
      if (!isReset) silicon.backup = new BackupDomain();
      return new Stm32Machine(silicon, socket);
    },
    files: () => decodeStorage(bytes.subarray(storageOffset, storageEnd), storage),
  };
}
