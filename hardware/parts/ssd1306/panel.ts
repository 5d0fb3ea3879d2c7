// The glass of the usual modules. It is mounted so that the picture is upright after 0xA1 and 0xC8.
// One of 64 lines has them joined alternately to the controller's two sides, and one of 32 to one side.
import { type Ssd1306Controller, WIDTH } from './controller.js';

const COMMONS = 64;
const SIDE = COMMONS / 2;

/** The line of the glass, from the top, that the controller drives as its `scanned`th. */
function lineOf(chip: Ssd1306Controller, scanned: number, height: number): number | undefined {
  const common = chip.scansBackwards ? chip.lines - 1 - scanned : scanned;
  const dealt = chip.alternates ? (common >> 1) + (common & 1) * SIDE : common;
  const output = chip.swapsSides ? dealt ^ SIDE : dealt;
  if (height === COMMONS) return height - 1 - (2 * (output % SIDE) + Math.floor(output / SIDE));
  return output < SIDE ? height - 1 - output : undefined;
}

/** What glows: a row of `#` and spaces for each line, from the top. */
export function dotsOf(chip: Ssd1306Controller, height: number): string[] {
  const dots = Array<string>(height).fill(' '.repeat(WIDTH));
  if (!chip.isOn || !chip.hasPump) return dots;
  for (let scanned = 0; scanned < chip.lines; scanned++) {
    const line = lineOf(chip, scanned, height);
    if (line === undefined) continue;
    const row = (scanned + chip.startLine + chip.offset) % COMMONS;
    const page = chip.memory.subarray((row >> 3) * WIDTH, ((row >> 3) + 1) * WIDTH);
    const glows = (byte: number): boolean =>
      chip.isAllLit || ((byte >> (row & 7)) & 1) !== Number(chip.isInverse);
    dots[line] = Array.from(page, (byte) => (glows(byte) ? '#' : ' '))
      .reverse()
      .join('');
  }
  return dots;
}
