// The SSD1306's commands and memory, from Solomon Systech's datasheet, revision 1.1.
import { seededRandom } from '../../../support/random.js';
import { hex } from '../words.js';

export const WIDTH = 128;
const PAGES = 8;
const [ONE_BYTE_FOLLOWS, DATA_FOLLOWS] = [0x80, 0x40];
const [HORIZONTAL, VERTICAL, PAGE_BY_PAGE] = [0, 1, 2];
const STATUS_OFF = 0x40;

/** The number of bytes after each command that takes some. */
const ARGUMENTS: Record<number, number> = {
  ...{ 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xd3: 1, 0xda: 1 },
  // These tune the panel's drive, or make it scroll, fade or zoom. They are taken, and not shown.
  ...{ 0x23: 1, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0x2e: 0, 0x2f: 0, 0xa3: 2 },
  ...{ 0xd5: 1, 0xd6: 1, 0xd9: 1, 0xdb: 1, 0xe3: 0 },
};

interface Pointer {
  at: number;
  first: number;
  last: number;
}

/** Moves on, and says whether that was back to the first. */
function advance(pointer: Pointer, size: number): boolean {
  const wraps = pointer.at === pointer.last;
  pointer.at = wraps ? pointer.first : (pointer.at + 1) % size;
  return wraps;
}

export class Ssd1306Controller {
  /** A byte for each column of each page, with its top dot in bit 0. It begins as noise. */
  readonly memory = Uint8Array.from({ length: WIDTH * PAGES }, noise());
  isOn = false;
  hasPump = false;
  isInverse = false;
  isAllLit = false;
  scansBackwards = false;
  lines = 64;
  startLine = 0;
  offset = 0;
  /** How its common outputs are dealt to the panel's lines. */
  alternates = true;
  swapsSides = false;

  readonly #refuse: (why: string) => void;
  readonly #column: Pointer = { at: 0, first: 0, last: WIDTH - 1 };
  readonly #page: Pointer = { at: 0, first: 0, last: PAGES - 1 };
  #mode = PAGE_BY_PAGE;
  #mirrors = false;
  /** A command whose arguments are still to come, which may be in later transfers. */
  #pending: number[] = [];

  constructor(refuse: (why: string) => void) {
    this.#refuse = refuse;
  }

  get status(): number {
    return this.isOn ? 0 : STATUS_OFF;
  }

  /** One I2C transfer: each control byte says what the next byte is, or all the rest. */
  receive(bytes: readonly number[]): void {
    for (let i = 0; i < bytes.length;) {
      const control = bytes[i++] as number;
      if (control & ~(ONE_BYTE_FOLLOWS | DATA_FOLLOWS)) {
        return this.#refuse(
          `${hex(control)} is no control byte. Send 0x00 before commands, and 0x40 before dots.`,
        );
      }
      for (const byte of bytes.slice(i, control & ONE_BYTE_FOLLOWS ? i + 1 : undefined)) {
        if (control & DATA_FOLLOWS) this.#store(byte);
        else this.#collect(byte);
        i++;
      }
    }
  }

  #store(byte: number): void {
    const [column, page] = [this.#column, this.#page];
    this.memory[page.at * WIDTH + (this.#mirrors ? WIDTH - 1 - column.at : column.at)] = byte;
    if (this.#mode === HORIZONTAL) {
      if (advance(column, WIDTH)) advance(page, PAGES);
    } else if (this.#mode === VERTICAL) {
      if (advance(page, PAGES)) advance(column, WIDTH);
    } else {
      column.at = (column.at + 1) % WIDTH;
    }
  }

  #collect(byte: number): void {
    const [command = byte, a = 0, b = 0] = (this.#pending = [...this.#pending, byte]);
    if (this.#pending.length <= (ARGUMENTS[command] ?? 0)) return;
    this.#pending = [];
    if (this.#point(command, a, b) || this.#set(command, a) || command in ARGUMENTS) return;
    this.#refuse(`${hex(command)} is none of its commands.`);
  }

  /** The commands that say where the next dots go. */
  #point(command: number, a: number, b: number): boolean {
    const [column, page] = [this.#column, this.#page];
    const range = (size: number): Pointer => ({ at: a % size, first: a % size, last: b % size });
    if (command < 0x10) column.at = (column.at & 0xf0) | command;
    else if (command < 0x20) column.at = ((command << 4) % WIDTH) | (column.at & 0x0f);
    else if (command === 0x20) this.#mode = a & 3;
    else if (command === 0x21) Object.assign(column, range(WIDTH));
    else if (command === 0x22) Object.assign(page, range(PAGES));
    else if ((command & 0xf8) === 0xb0) page.at = command % PAGES;
    else if ((command & 0xfe) === 0xa0) this.#mirrors = command === 0xa1;
    else return false;
    return true;
  }

  /** The commands that say how the memory is shown. */
  #set(command: number, a: number): boolean {
    const [pair, isOdd] = [command & 0xfe, (command & 1) === 1];
    if ((command & 0xc0) === 0x40) this.startLine = command & 0x3f;
    else if ((command & 0xf0) === 0xc0) this.scansBackwards = (command & 0x08) !== 0;
    else if (command === 0x8d) this.hasPump = (a & 0x04) !== 0;
    else if (command === 0xa8) this.lines = (a & 0x3f) < 15 ? this.lines : (a & 0x3f) + 1;
    else if (command === 0xd3) this.offset = a & 0x3f;
    else if (command === 0xda) [this.alternates, this.swapsSides] = [!!(a & 0x10), !!(a & 0x20)];
    else if (pair === 0xa4) this.isAllLit = isOdd;
    else if (pair === 0xa6) this.isInverse = isOdd;
    else if (pair === 0xae) this.#switch(isOdd);
    else return false;
    return true;
  }

  #switch(on: boolean): void {
    this.isOn = on;
    if (!on || this.hasPump) return;
    this.#refuse('It was switched on without its charge pump, and is dark. Send 0x8D 0x14 first.');
  }
}

function noise(): () => number {
  const random = seededRandom(1306);
  return () => random() * 256;
}
