// Turns bouncing contacts into presses and releases. docs/firmware.md draws the states.
//
// Espruino's own `debounce` answers late and drops short taps, so every edge is taken here. The first
// is passed on at once. The button has settled when the longest bounce is over and the level has been
// steady for longer than any glitch. Edges that queued behind a busy interpreter are judged by their
// own timestamps, so those presses still count.
//
// A press must wait for whatever handler is running, and each token costs about 10 µs. So these
// handlers do little, and hand on through a timer, which lets queued edges go first.
import { BUTTON_PINS, HAS_LEDS, HIGH_BUTTONS, IS_STM32, PULLED_BUTTONS } from 'espruino-simon/toy';
import { createGates, updateGate } from './gates.js';
import { clearTimer, read, setTimer } from './natives.js';
import { isDozing, noteUse, stayAwake } from './power.js';

/** An STM32's clock may be a tenth fast. */
const BOUNCE_SECONDS = IS_STM32 ? 0.0116 : 0.0105;
const STEADY_SECONDS = 0.003;
const STEADY_MS = 3;
const FIRST_CHECK_MS = 7.5;

/** A longer key would take another block of memory for each button. */
export interface Button {
  /** The pads count from 0. START and SELECT follow them. */
  readonly pad: number;
  readonly bit: number;
  /** Where it last settled. */
  down: boolean;
  /** The latest edge, while it is moving. */
  last?: WatchEvent | undefined;
  /** When its bounce must be over, while it is moving. */
  ends: number;
  /** The timer of its next check. */
  next: number;
  /** For a pad with an LED. */
  gate?: Pin[];
  led?: Pin;
}

export interface Listener {
  /** The button has begun to go down, or to come up. Either may be a glitch. */
  onTouch(button: Button): void;
  onLift(button: Button): void;
  /** It has come to rest. The result is passed on to `onMoved`. */
  onSettled(button: Button, moved: boolean): number;
  /** It was a real press or release, at `time`. This runs in a handler of its own. */
  onMoved(button: Button, down: boolean, time: number, result: number): void;
}

let listener: Listener;

export function watchButtons(newListener: Listener): void {
  listener = newListener;
  const buttons = BUTTON_PINS.map((pin, pad): Button => {
    pinMode(pin, modeOf(1 << pad));
    return { pad, bit: 1 << pad, down: false, ends: 0, next: 0 };
  });
  // Espruino tries watches in order, so the gates' come first.
  if (HAS_LEDS) createGates(buttons);
  buttons.forEach(watch);
}

function modeOf(bit: number) {
  if (PULLED_BUTTONS && PULLED_BUTTONS & bit) return 'input';
  return HIGH_BUTTONS && HIGH_BUTTONS & bit ? 'input_pulldown' : 'input_pullup';
}

function watch(button: Button): void {
  const pin = BUTTON_PINS[button.pad] as Pin;
  // Every option is spelt out, because Espruino has other defaults for a board's own button.
  const options = { repeat: true, edge: 'both', debounce: 0 } as const;
  setWatch(onEdge.bind(button), pin, options);
  // On an ESP32, a watch switches the pull-up on.
  pinMode(pin, modeOf(button.bit));
}

/** It runs for every bounce, so it is one expression: Espruino's quickest kind of function. */
function onEdge(this: Button, edge: WatchEvent): unknown {
  return edge.time < this.ends ? (this.last = edge) : beginMoving(this, edge);
}

/** The edge's `state` is no guide: a bounce may be over before the interrupt reads the pin. */
function beginMoving(button: Button, edge: WatchEvent): void {
  'use hot';
  if (button.last) return onLateEdge(button, edge);
  if (button.down) listener.onLift(button);
  else listener.onTouch(button);
  button.last = edge;
  button.ends = edge.time + BOUNCE_SECONDS;
  button.next = setTimer(check, FIRST_CHECK_MS, button);
  // Going back into STOP for that wait would take 25 ms.
  if (IS_STM32 && isDozing()) stayAwake();
}

/** The contact chatters on, or it settled while the interpreter was too busy to notice. */
function onLateEdge(button: Button, edge: WatchEvent): void {
  const last = button.last as WatchEvent;
  if (edge.time < last.time + STEADY_SECONDS) {
    button.last = edge;
  } else {
    clearTimer(button.next);
    settle(button, last.state);
    beginMoving(button, edge);
  }
}

/**
 * The button is steady if the edge `seen` at the last check is still the latest. If the pin disagrees
 * with it, a newer edge is given time to arrive. If none comes, the queue overflowed: the pin is right.
 */
function check(button: Button, seen?: WatchEvent, doubted?: boolean): void {
  'use hot';
  const last = button.last as WatchEvent;
  const high = !!read(last.pin);
  button.next =
    last === seen && (doubted || high === last.state)
      ? setTimer(settle, 0, button, high)
      : setTimer(check, STEADY_MS, button, last, last === seen);
}

function settle(button: Button, high: boolean): void {
  'use hot';
  const moved = button.down !== (HIGH_BUTTONS && HIGH_BUTTONS & button.bit ? high : !high);
  if (moved) button.down = !button.down;
  const result = listener.onSettled(button, moved);
  if (moved)
    setTimer(listener.onMoved, 0, button, button.down, button.ends - BOUNCE_SECONDS, result);
  button.last = undefined;
  button.ends = 0;
  if (IS_STM32) noteUse();
  if (HAS_LEDS) updateGate(button);
}
