// The lights and the piezo.
import {
  EVERY_PAD_HAS_LED,
  HAS_LEDS,
  HAS_PIEZO,
  HAS_PIXELS,
  LED_PINS,
  LOW_LEDS,
} from 'espruino-simon/toy';
import type { Pads } from '../pads.js';
import { showPads } from '../parts/index.js';
import { write } from './natives.js';
import { needsStarting, startTone, stopTone } from './piezo.js';

/** The last pad comes first, because `digitalWrite` gives the lowest bit to the last pin. */
let leds: Pin[];

/** Leaves all dark. Each LED has its level before it becomes an output, or some would flash. */
export function startPanel(): void {
  if (EVERY_PAD_HAS_LED) leds = LED_PINS.slice().reverse() as Pin[];
  show(0, 0);
  if (HAS_LEDS) LED_PINS.forEach((led) => led === undefined || pinMode(led, 'output'));
}

/** Lights just these pads, and sounds this pitch. */
export function show(pads: Pads, hertz: number): void {
  showLights(pads);
  if (!HAS_PIEZO) return;
  if (!hertz) stopTone();
  else if (needsStarting(hertz)) startTone(hertz);
}

export function showLights(pads: Pads): void {
  if (EVERY_PAD_HAS_LED) write(leds, LOW_LEDS ? pads ^ LOW_LEDS : pads);
  else if (HAS_LEDS) {
    LED_PINS.forEach((led, pad) => led === undefined || write(led, ((pads ^ LOW_LEDS) >> pad) & 1));
  }
  if (HAS_PIXELS) showPads(pads);
}
