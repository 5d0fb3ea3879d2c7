import { partsOfKind } from '../../hardware/toy-parts.js';
import type { Toy } from '../../hardware/toy.js';
import type { BenchEvent } from './events.js';

const DARK = '#000000';

/** Whether any of some pixels is lit, on a strip of these colours. */
export const anyLit = (pixels: readonly number[], colours: readonly string[]): boolean =>
  pixels.some((pixel) => (colours[pixel] ?? DARK) !== DARK);

/** Which pads are lit, by their LEDs or their pixels. */
export class Lights {
  readonly #toy: Toy;
  readonly #leds;
  readonly #litLeds = new Map<string, boolean>();
  #pixels: readonly string[] = [];
  /** An LED that lights on a low pin is dark without power, though its pin is low. */
  #powered = true;

  constructor(toy: Toy) {
    this.#toy = toy;
    this.#leds = new Map(partsOfKind(toy, 'led').map((led) => [led.pin, led]));
  }

  /** Takes an event in, and returns the pads whose light it may have changed. */
  see(event: BenchEvent): string[] {
    if (event.kind === 'power') {
      this.#powered = event.on;
      if (event.on) return [];
      this.#litLeds.clear();
      this.#pixels = [];
    } else if (event.kind === 'view' && event.view.pixels) {
      this.#pixels = event.view.pixels;
    } else {
      const led = 'pin' in event ? this.#leds.get(event.pin) : undefined;
      if (!led || (event.kind !== 'level' && event.kind !== 'tone')) return [];
      // A dimmed LED glows. When PWM ends the pin counts as low, until a level says otherwise.
      const share = event.kind === 'level' ? Number(event.high) : event.hertz && event.duty;
      const glows = led.active === 'high' ? share > 0 : share < 1 && this.#powered;
      this.#litLeds.set(led.name, glows);
      return [led.name];
    }
    return this.#toy.pads.map((pad) => pad.name);
  }

  isLit(name: string): boolean {
    if (this.#litLeds.get(name)) return true;
    const pixels = this.#toy.pads.find((pad) => pad.name === name)?.pixels ?? [];
    return anyLit(pixels, this.#pixels);
  }
}
