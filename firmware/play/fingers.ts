// The pads as the player feels them: while they are open, the light and the tone follow the finger.
// This runs at every press, so sets of pads are bits, and `&` asks whether a pad is in one.
import { HAS_LEDS, HAS_PIEZO, HAS_PIXELS, PAD_HERTZ } from 'espruino-simon/toy';
import type { Button } from '../drivers/buttons.js';
import { after, getMoment, msSince, setMoment } from '../drivers/clock.js';
import { notePress, openGates, shutGates } from '../drivers/gates.js';
import { setTimer } from '../drivers/natives.js';
import { show, showLights } from '../drivers/panel.js';
import { isMuted, startTone, stopTone } from '../drivers/piezo.js';
import { lastOf, NO_PADS, pitchOf, SILENCE, type Pads } from '../pads.js';
import type { Next } from '../shared/game.js';

export interface Player {
  /** A press has settled. The clock's moment is its first edge. */
  onMove?(pad: number): void;
  /** The last finger has lifted. */
  onRelease?(): void;
}

/** A press settles in about 15 ms. A contact that chatters for this long is not waited for. */
const LONGEST_SETTLING_MS = 50;
const SETTLING_STEP_MS = 5;

let player: Player = {};
/** The pads that take a new press. */
let open = NO_PADS;
/** Pressed while open. Until a press is `held` too, it may be a glitch. */
let touched = NO_PADS;
/** The presses that the player has been told of. */
let held = NO_PADS;
let lit = NO_PADS;
let followsFingers = false;
/** The latest pad to be pressed. The piezo has one voice, and that pad has it while it is lit. */
let voice = 0;

/** Takes presses that begin from now on. `next` runs in a handler of its own. */
export function openPads(pads: Pads, newPlayer: Player, next: Next): void {
  'use hot';
  player = newPlayer;
  open = pads;
  followsFingers = true;
  if (HAS_LEDS) openGates(pads);
  setTimer(next, 0);
}

/** The same, for a game that has the lights and the piezo to itself. */
export function openPadsUnlit(pads: Pads, newPlayer: Player): void {
  dropPads();
  player = newPlayer;
  open = pads;
  followsFingers = false;
}

/** Takes no more presses, and goes on once the fingers that are down have lifted. */
export function closePads(next: Next): void {
  if (HAS_LEDS) shutGates();
  player = { onRelease: next };
  open = NO_PADS;
  touched &= held;
  if (lit & ~held) light(lit & held);
  if (!held) next();
}

/** Takes no more presses, and forgets the fingers that are down. The lights are the caller's. */
export function dropPads(): void {
  if (HAS_LEDS) shutGates();
  open = touched = held = lit = NO_PADS;
}

export function arePadsOpen(): boolean {
  return !!open;
}

export function isPadHeld(): boolean {
  return !!held;
}

/** Like `after`, but a press that began in time is given the moment that it needs to settle. */
export function unlessPressed(ms: number, next: Next): void {
  'use hot';
  after(ms, () => onceSettled(next, getMoment()));
}

function onceSettled(next: Next, due: number): void {
  if (!(touched & ~held) || msSince(due) >= LONGEST_SETTLING_MS) next();
  else after(SETTLING_STEP_MS, () => onceSettled(next, due));
}

export function onTouch(button: Button): void {
  'use hot';
  if (open & button.bit && followsFingers) {
    // A gate has lit an LED already, so the tone comes first. Pixels have no gate.
    if (HAS_PIXELS) showLights(lit | button.bit);
    if (HAS_PIEZO && !isMuted()) startTone(PAD_HERTZ[button.pad] as number);
    voice = button.pad;
    lit |= button.bit;
    if (!HAS_PIXELS) showLights(lit);
  }
  touched |= open & button.bit;
  if (HAS_LEDS) notePress(button);
}

export function onLift(button: Button): void {
  'use hot';
  // The usual case is written out, which saves two calls.
  if (lit === button.bit) {
    showLights(NO_PADS);
    if (HAS_PIEZO) stopTone();
    lit = NO_PADS;
  } else if (lit & button.bit) light(lit ^ button.bit);
}

/** Returns the pad's bit if its press began while it was open. */
export function onSettled(button: Button, moved: boolean): Pads {
  'use hot';
  const counts = touched & button.bit;
  if (!button.down) touched ^= counts;
  // A glitch: the light goes back to what it was.
  if (counts && !moved) light(button.down ? lit | counts : lit & ~counts);
  return counts;
}

export function onPadMoved(button: Button, down: boolean, time: number, counts: Pads): void {
  'use hot';
  if (down && counts & open) {
    held |= counts;
    setMoment(time);
    if (player.onMove) player.onMove(button.pad);
  } else if (!down && held & button.bit) {
    held ^= button.bit;
    setMoment(time);
    if (!held && player.onRelease) player.onRelease();
  }
}

function light(pads: Pads): void {
  if (!followsFingers) return;
  lit = pads;
  const sounding = pads & (1 << voice) ? voice : lastOf(pads);
  show(pads, pads ? pitchOf(sounding) : SILENCE);
}
