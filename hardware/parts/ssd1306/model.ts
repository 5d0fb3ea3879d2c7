import { FONT } from '../font.js';
import { connectI2c } from '../i2c-target.js';
import type { Socket } from '../model.js';
import { Ssd1306Controller } from './controller.js';
import { ESPRUINO_FONT } from './espruino-font.js';
import { dotsOf } from './panel.js';
import { TextReader, type Word } from './read-text.js';
import type { Ssd1306 } from './schema.js';

const MOST_HERTZ = 400_000;
/** The panel is scanned about a hundred times a second, so a change takes this long to be seen. */
const FRAME_MS = 10;
/** The cells of the smallest letters that fill a line. */
export const COLUMNS = 21;
const CELL_WIDTH = 6;

let reader: TextReader | undefined;

/** The words of a line, each ending about where it does on the screen. */
function layOut(words: Word[]): string {
  const place = (row: string, { text, right }: Word): string =>
    (row && `${row} `).padEnd(Math.round(right / CELL_WIDTH) - text.length) + text;
  return words.reduce(place, '').padEnd(COLUMNS);
}

export function attach({ sda, scl, address, height }: Ssd1306, socket: Socket): void {
  const chip = new Ssd1306Controller((why) => socket.refuse(why));
  let isScanDue = false;
  let scanned = '';

  function scan(): void {
    isScanDue = false;
    const dots = dotsOf(chip, height);
    if (scanned === (scanned = dots.join())) return;
    const rows = (reader ??= new TextReader([FONT, ESPRUINO_FONT])).read(dots).map(layOut);
    socket.show({ text: rows.map((row) => row.trimEnd()).join('\n'), rows, dots });
  }

  scan();
  connectI2c(socket, MOST_HERTZ, {
    sda,
    scl,
    address,
    answer: () => chip.status,
    receive({ bytes }) {
      chip.receive(bytes);
      if (!isScanDue) socket.after(FRAME_MS, scan);
      isScanDue = true;
    },
  });
}
