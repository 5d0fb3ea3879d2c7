// The HD44780's instructions, memory and busy times, from Hitachi's datasheet.

const RESET_MS = 10;
const LONG_MS = 1.52;
const SHORT_MS = 0.037;
const SECOND_LINE = 0x40;
const CELLS = 80;
const SPACE = 0x20;
const BUSY_FLAG = 0x80;
/** The backpack leaves D0 to D3 open, and the controller pulls them up. */
const OPEN_PINS = 0x0f;

export class Hd44780Controller {
  isOn = false;

  readonly #refuse: (why: string) => void;
  readonly #cells = Array<number>(CELLS).fill(SPACE);
  #busyUntil: number;
  #busyWith = `its reset, which takes ${RESET_MS} ms from power-on`;
  #takesNibbles = false;
  #firstNibble: number | undefined;
  #lines = 1;
  #cell = 0;
  /** Characters of a program's own design are being loaded. They are not kept. */
  #loadsPatterns = false;
  #direction = 1;
  #scrolls = false;
  #shift = 0;

  constructor(poweredAt: number, refuse: (why: string) => void) {
    this.#busyUntil = poweredAt + RESET_MS;
    this.#refuse = refuse;
  }

  /** The code of the character that stands at a place on one of the controller's two lines. */
  codeAt(line: number, place: number): number {
    if (!this.isOn || line >= this.#lines) return SPACE;
    const length = CELLS / this.#lines;
    return this.#cells[line * length + wrap(place + this.#shift, length)] ?? SPACE;
  }

  /** What it puts on D4 to D7 while E is high in a read. */
  peek(isData: boolean, time: number): number {
    const length = CELLS / this.#lines;
    const address = Math.floor(this.#cell / length) * SECOND_LINE + (this.#cell % length);
    const status = (time < this.#busyUntil ? BUSY_FLAG : 0) | address;
    const byte = isData ? (this.#cells[this.#cell] ?? SPACE) : status;
    return this.#firstNibble === undefined ? byte >> 4 : byte & 0x0f;
  }

  /** E has fallen after a read. */
  endRead(isData: boolean): void {
    if (this.#complete(0) !== undefined && isData) this.#move(this.#direction);
  }

  /** E has fallen after a write, with this on D4 to D7. */
  write(isData: boolean, nibble: number, time: number): void {
    if (time < this.#busyUntil) {
      return this.#refuse(`It was written to while it was busy with ${this.#busyWith}.`);
    }
    const byte = this.#complete(nibble);
    if (byte === undefined) return;
    const isLong = !isData && byte < 0x04;
    this.#busyUntil = time + (isLong ? LONG_MS : SHORT_MS);
    this.#busyWith = isLong
      ? `a clear or a return home, which takes ${LONG_MS} ms`
      : 'the last instruction, which takes 37 µs';
    if (isData) this.#store(byte);
    else this.#obey(byte);
  }

  /** The whole byte, unless this is its first half. */
  #complete(nibble: number): number | undefined {
    if (!this.#takesNibbles) return (nibble << 4) | OPEN_PINS;
    const first = this.#firstNibble;
    this.#firstNibble = first === undefined ? nibble : undefined;
    return first === undefined ? undefined : (first << 4) | nibble;
  }

  #store(code: number): void {
    if (!this.#takesNibbles) {
      this.#refuse('Text came before it was set to 4 bits, with the nibbles 3, 3, 3 and 2.');
    }
    if (this.#loadsPatterns) return;
    this.#cells[this.#cell] = code;
    this.#move(this.#direction);
    if (this.#scrolls) this.#shift += this.#direction;
  }

  #move(by: number): void {
    this.#cell = wrap(this.#cell + by, CELLS);
  }

  /** The highest bit that is set says which instruction it is. */
  #obey(byte: number): void {
    const has = (bit: number): boolean => (byte & bit) !== 0;
    if (has(0x80)) {
      const onSecond = this.#lines === 2 && has(SECOND_LINE);
      this.#cell = (onSecond ? CELLS / 2 + (byte & 0x3f) : byte & 0x7f) % CELLS;
      this.#loadsPatterns = false;
    } else if (has(0x40)) {
      this.#loadsPatterns = true;
    } else if (has(0x20)) {
      [this.#takesNibbles, this.#lines] = [!has(0x10), has(0x08) ? 2 : 1];
    } else if (has(0x10)) {
      if (has(0x08)) this.#shift += has(0x04) ? -1 : 1;
      else this.#move(has(0x04) ? 1 : -1);
    } else if (has(0x08)) {
      this.isOn = has(0x04);
    } else if (has(0x04)) {
      [this.#direction, this.#scrolls] = [has(0x02) ? 1 : -1, has(0x01)];
    } else if (byte !== 0) {
      [this.#cell, this.#shift, this.#loadsPatterns] = [0, 0, false];
      if (has(0x02)) return;
      this.#cells.fill(SPACE);
      this.#direction = 1;
    }
  }
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;
