import { connectI2c } from '../i2c-target.js';
import type { Socket } from '../model.js';
import { Backpack } from './backpack.js';
import { Hd44780Controller } from './controller.js';
import type { Hd44780 } from './schema.js';

/** The PCF8574's limit. */
const MOST_HERTZ = 100_000;
/** Where the usual character set, A00, differs from ASCII, and its best known signs beyond. */
const SIGNS: Record<number, string> = { 0x5c: '¥', 0x7e: '→', 0x7f: '←', 0xdf: '°', 0xff: '█' };

const characterOf = (code: number): string =>
  SIGNS[code] ?? (code >= 0x20 && code < 0x80 ? String.fromCharCode(code) : '▒');

export function attach({ sda, scl, address, columns, rows }: Hd44780, socket: Socket): void {
  const refuse = (why: string): void => socket.refuse(why);
  const lcd = new Hd44780Controller(socket.now, refuse);
  const backpack = new Backpack(lcd, refuse);

  function show(): void {
    // On four rows, the third goes on from the end of the first, and the fourth from the second.
    const lines = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        characterOf(lcd.codeAt(row % 2, (row >> 1) * columns + column)),
      ).join(''),
    );
    const text = lines.map((line) => line.trimEnd()).join('\n');
    socket.show({ text: text.trimEnd(), rows: lines, on: backpack.isLit });
  }

  show();
  connectI2c(socket, MOST_HERTZ, {
    sda,
    scl,
    address,
    answer: () => backpack.read(socket.now),
    receive({ bytes, times, end }) {
      bytes.forEach((byte, i) => backpack.write(byte, times[i] ?? end));
      show();
    },
  });
}
