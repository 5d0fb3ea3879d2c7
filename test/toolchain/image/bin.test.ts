import { expect, test } from 'vitest';
import { parseImage } from '../../../toolchain/image/image.js';

/** A table of vectors, and the words by which Espruino is known. */
function part(id: string, stack: number, entry: number, size = 1024) {
  const bytes = Buffer.alloc(size, 0xff);
  bytes.writeUInt32LE(stack, 0);
  bytes.writeUInt32LE(entry, 4);
  // Beside the first code: its variables' first values are the last 16 bytes of the image.
  const [start, pool] = [entry & ~0xffff, (entry & 0x3fc) + 16];
  [start + size - 16, 0x2000_0000, 0x2000_0010].forEach((word, i) =>
    bytes.writeUInt32LE(word, pool + 4 * i),
  );
  bytes.write(`espruino.com\0${id}\0`, 100);
  return bytes;
}
const program = part('PICO_R1_3', 0x2001_8000, 0x1_0275);
const bootloader = part('', 0x2001_8000, 0x29d, 0x1_0000);

test.each([
  ['the program alone', program, 'espruino-pico', 0x1_0000],
  ['a download', Buffer.concat([bootloader, program]), 'espruino-pico', 0],
  ["the WiFi's program", part('ESPRUINOWIFI', 0x2002_0000, 0x2_0301), 'espruino-wifi', 0x2_0000],
])('%s is known by what it holds', (_, bytes, board, offset) => {
  expect(parseImage(bytes, 'any name')).toMatchObject({ board, offset });
});

test.each([
  ['a board that is not emulated', part('PUCKJS', 0x2001_0000, 0x1_f001)],
  ['does not begin as a .bin image does', Buffer.concat([Buffer.from('\x7fELF'), program])],
  ['does not begin as a .bin image does', part('PICO_R1_3', 0x2001_8000, 0x29d)],
  ["larger than the chip's flash", part('PICO_R1_3', 0x2001_8000, 0x1_2275, 500_000)],
  ['cut short', program.subarray(0, -1)],
  ['cut short', program.subarray(0, 0x200)],
  ['cut short', Buffer.concat([bootloader, program]).subarray(0, -1)],
  ['does not hold Espruino', Buffer.from('<html>')],
])('an image is refused: %s', (cause, bytes) => {
  expect(() => parseImage(bytes, 'mine.bin')).toThrow(
    new RegExp(`^Cannot use mine.bin: .*${cause}`),
  );
});
