// The PCF8574 on an LCD's back: each byte that it is sent goes to its eight pins.
import type { Hd44780Controller } from './controller.js';

/** How the usual backpack joins those pins to the LCD. D4 to D7 are the upper four. */
const [RS, READ, ENABLE, BACKLIGHT] = [0x01, 0x02, 0x04, 0x08];

export class Backpack {
  readonly #lcd: Hd44780Controller;
  readonly #refuse: (why: string) => void;
  #pins = 0xff;
  /** How the pulse on E began. The one that is there from power-on means nothing. */
  #pulse: 'at power-on' | 'well' | 'too soon' = 'at power-on';

  constructor(lcd: Hd44780Controller, refuse: (why: string) => void) {
    this.#lcd = lcd;
    this.#refuse = refuse;
  }

  get isLit(): boolean {
    return (this.#pins & BACKLIGHT) !== 0;
  }

  /** A pin that was written high is only pulled up, so the LCD can be read through it. */
  read(time: number): number {
    const pins = this.#pins;
    if (!(pins & READ && pins & ENABLE)) return pins;
    return pins & ((this.#lcd.peek((pins & RS) !== 0, time) << 4) | 0x0f);
  }

  write(pins: number, time: number): void {
    const before = this.#pins;
    const changed = before ^ pins;
    this.#pins = pins;
    if (!(changed & ENABLE)) return;
    const isData = (before & RS) !== 0;
    if (pins & ENABLE) {
      this.#pulse = changed & (RS | READ) ? 'too soon' : 'well';
    } else if (before & READ) {
      if (this.#pulse !== 'at power-on') this.#lcd.endRead(isData);
    } else if (this.#pulse === 'too soon') {
      this.#refuse('RS or R/W changed just as E rose. Set them one byte earlier.');
    } else if (changed & ~(ENABLE | BACKLIGHT)) {
      this.#refuse('Other pins changed just as E fell. Lower E in a byte of its own.');
    } else {
      this.#lcd.write(isData, before >> 4, time);
    }
  }
}
