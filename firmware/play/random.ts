// Marsaglia's xorshift32. `Math.random` will not do: on some boards it starts the same at every
// boot, and no seed makes it agree between boards.
import { HAS_KNOB, IS_STM32, PAD_COUNT } from 'espruino-simon/toy';
import { getMoment } from '../drivers/clock.js';
import { readNoise } from '../drivers/knob.js';
import { isRepeatable } from '../drivers/system.js';
import { only, type Pads } from '../pads.js';

const FIRST_SHIFT = 13;
const SECOND_SHIFT = 17;
const THIRD_SHIFT = 5;
/** A fraction takes the top 24 bits, which every board divides exactly. */
const SPARE_BITS = 8;
const FRACTIONS = 16777216;
/** Enough for neighbouring seeds to give unrelated games. */
const STIRS = 6;
const MICROSECONDS_PER_SECOND = 1_000_000;
/** What an STM32's calendar shows at power-on. */
const STM32_FIRST_SECOND = 946_684_799.992;

let state = 1;

/** From 0 up to 1. */
export function random(): number {
  state ^= state << FIRST_SHIFT;
  state ^= state >>> SECOND_SHIFT;
  state ^= state << THIRD_SHIFT;
  return (state >>> SPARE_BITS) / FRACTIONS;
}

/** One of these pads, each as likely as the next. */
export function randomPad(among: Pads): number {
  if (!among) throw new Error('No pad is left to choose');
  for (;;) {
    const pad = Math.floor(random() * PAD_COUNT);
    if (among & only(pad)) return pad;
  }
}

/**
 * The same seed gives the same numbers. Without one, it draws on what no two boots share: the
 * microsecond of the press that began the game, and the noise on the knob.
 */
export function seedRandom(seed?: number): void {
  if (seed === undefined) {
    stirIn(isRepeatable() ? 0 : Math.round(secondsSincePowerOn() * MICROSECONDS_PER_SECOND));
    if (HAS_KNOB) stirIn(readNoise());
  } else {
    state = 1;
    stirIn(seed);
  }
}

/** Recorded scenarios replay with the same colours only while seeds are counted from there. */
function secondsSincePowerOn(): number {
  return IS_STM32 ? getMoment() - STM32_FIRST_SECOND : getMoment();
}

function stirIn(value: number): void {
  for (let i = 0; i < STIRS; i++) {
    // A state of 0 would stay 0 for ever.
    state = (state + value) | 0 || 1;
    random();
  }
}
