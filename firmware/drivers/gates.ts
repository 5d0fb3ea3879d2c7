// Lights a pad at its button's first edge, before any JavaScript runs.
//
// Espruino parses a handler afresh at each call, which takes longer than the write itself. So a
// second watch calls the native `digitalWrite` directly, bound to an array of pins: the gate. While a
// press should light the pad the gate holds its LED. At other times it is empty, and nothing is written.
//
// This is only a head start. The ordinary handler follows, and sets the lights in any case.
import { BUTTON_PINS, HIGH_BUTTONS, LED_PINS, LOW_LEDS } from 'espruino-simon/toy';
import { ALL_PADS, NO_PADS, type Pads } from '../pads.js';
import type { Button } from './buttons.js';
import { write } from './natives.js';

type GatedButton = Button & { gate: Pin[]; led: Pin };

/** The pads that have an LED. A list that is readonly is looped over by Espruino's own quick `for...of`. */
let gated: readonly GatedButton[];
/** The pads that a press should light. */
let wanted = NO_PADS;
/** Buttons that are down or on their way. Their gates stay shut, or a release would bounce a light on. */
let pressed = NO_PADS;

export function createGates(buttons: Button[]): void {
  gated = buttons.filter((button) => LED_PINS[button.pad] !== undefined).map(createGate);
}

function createGate(button: Button): GatedButton {
  const gate: Pin[] = [];
  const light = write.bind(undefined, gate, LOW_LEDS && LOW_LEDS & button.bit ? 0 : 1);
  const edge = HIGH_BUTTONS && HIGH_BUTTONS & button.bit ? 'rising' : 'falling';
  setWatch(light, BUTTON_PINS[button.pad] as Pin, { repeat: true, edge, debounce: 0 });
  return Object.assign(button, { gate, led: LED_PINS[button.pad] as Pin });
}

export function notePress(button: Button): void {
  pressed |= button.bit;
}

/** For a button that has come to rest. */
export function updateGate(button: Button): void {
  'use hot';
  if (!button.down) pressed &= ~button.bit;
  if (!button.gate) return;
  if (wanted & ~pressed & button.bit) button.gate[0] = button.led as Pin;
  else button.gate.pop();
}

/** A press may be waiting, and nearly always every gate is to open, so the exceptions come after. */
export function openGates(pads: Pads): void {
  'use hot';
  for (const pad of gated) pad.gate[0] = pad.led;
  if ((wanted = pads) !== ALL_PADS || pressed) shut(~pads | pressed);
}

export function shutGates(): void {
  if (wanted) shut(wanted);
  wanted = NO_PADS;
}

function shut(pads: Pads): void {
  'use hot';
  for (const pad of gated) if (pads & pad.bit) pad.gate.pop();
}
