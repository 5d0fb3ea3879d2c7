import type { Toy } from '../../hardware/toy.js';
import { addToLog } from '../logs.js';
import type { BenchEvent, PinEvent } from './events.js';
import { Lights } from './lights.js';

/** One showing of a pad's light. Times are milliseconds on the board's clock. */
export interface Signal {
  pad: string;
  start: number;
  duration: number;
  /** The pitch that sounded longest while it was lit, or 0 if none did. */
  hertz: number;
  /** True if the light answered a press of its own button, rather than coming from the toy. */
  pressed: boolean;
}

/** One stretch of sound at one pitch. */
export interface Note {
  start: number;
  duration: number;
  hertz: number;
}

/** The pitch of a piezo after this event on its pin. PWM that never switches is silent. */
const pitchOf = (event: PinEvent): number =>
  event.kind === 'tone' && event.duty > 0 && event.duty < 1 ? event.hertz : 0;

/** The index of the first item of `list` for which `isLate` holds; it must hold for all after. */
export function firstIndex<T>(list: readonly T[], isLate: (item: T) => boolean): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isLate(list[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those that began at `since` or later, and have ended. */
export function endedSince<T extends Note>(list: T[], since: number): T[] {
  const first = firstIndex(list, (item) => item.start >= since);
  return list.slice(first).filter((item) => item.duration < Infinity);
}

/** Follows a toy's lights and piezo through a bench's events, at a constant cost for each. */
export class Outputs {
  /** Every signal, in the order of lighting. One that is still lit has a `duration` of Infinity. */
  readonly signals: Signal[] = [];
  /** Every note. One that still sounds has a `duration` of Infinity. */
  readonly notes: Note[] = [];
  /** The lit signals by pad. */
  readonly lit = new Map<string, Signal>();
  hertz = 0;

  readonly #piezo: string | undefined;
  readonly #lights: Lights;
  readonly #isPressed: (pad: string, time: number) => boolean;

  constructor(toy: Toy, isPressed: (pad: string, time: number) => boolean = () => false) {
    this.#piezo = toy.piezo;
    this.#lights = new Lights(toy);
    this.#isPressed = isPressed;
  }

  see(event: BenchEvent): void {
    const { time } = event;
    for (const pad of this.#lights.see(event)) this.#light(pad, this.#lights.isLit(pad), time);
    if (event.kind === 'power' && !event.on) this.#sound(0, time);
    if ((event.kind === 'level' || event.kind === 'tone') && event.pin === this.#piezo) {
      this.#sound(pitchOf(event), time);
    }
  }

  #light(pad: string, on: boolean, time: number): void {
    const signal = this.lit.get(pad);
    if (on && !signal) {
      const pressed = this.#isPressed(pad, time);
      const begun = { pad, start: time, duration: Infinity, hertz: 0, pressed };
      addToLog(this.signals, begun);
      this.lit.set(pad, begun);
    } else if (!on && signal) {
      signal.duration = time - signal.start;
      signal.hertz = this.#mainPitch(signal.start, time);
      this.lit.delete(pad);
    }
  }

  #sound(hertz: number, time: number): void {
    if (hertz === this.hertz) return;
    const last = this.notes.at(-1);
    if (last && this.hertz > 0) last.duration = time - last.start;
    if (hertz > 0) addToLog(this.notes, { start: time, duration: Infinity, hertz });
    this.hertz = hertz;
  }

  #mainPitch(start: number, end: number): number {
    let longestMs = 0;
    let hertz = 0;
    for (let i = this.notes.length - 1; i >= 0; i--) {
      const note = this.notes[i] as Note;
      const overlapMs = Math.min(end, note.start + note.duration) - Math.max(start, note.start);
      if (overlapMs < 0) break;
      if (overlapMs > longestMs) [longestMs, hertz] = [overlapMs, note.hertz];
    }
    return hertz;
  }
}
