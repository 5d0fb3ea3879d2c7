// The circuit around a chip: what each pin's level is, given the chip and the world outside.
import { UserError } from '../support/errors.js';
import type { BoardEvent } from './board.js';
import { Warnings } from './warnings.js';

export interface Tone {
  hertz: number;
  duty: number;
}

/** What a chip does with a pin. PWM with a duty of 0 or 1 is a level. */
export type PinState = 'high' | 'low' | 'pull-up' | 'pull-down' | 'float' | Tone;

/** `state` is undefined while the chip has no power. */
export type StateListener = (pin: string, state: PinState | undefined) => void;

/** A pin as the world sees it. */
export class Wire {
  readonly name: string;
  /** None while the chip has no power. */
  state: PinState | undefined;
  driven: boolean | null = null;
  /** A resistor outside the chip. */
  pulled: boolean | null = null;
  volts: number | (() => number) = 0;
  high = false;
  tone: Tone | undefined;
  /** The chip's interrupt, while it watches this pin. */
  onEdge: ((high: boolean) => void) | undefined;

  constructor(name: string) {
    this.name = name;
  }
}

/** The world outside wins over the chip, and a pin that nothing pulls keeps its charge. */
export function levelOf(
  { driven, pulled }: Pick<Wire, 'driven' | 'pulled'>,
  state: Wire['state'],
  charge: boolean,
): boolean {
  if (driven !== null) return driven;
  if (state === 'float') return pulled ?? charge;
  if (state === 'pull-up' || state === 'pull-down') return pulled ?? state === 'pull-up';
  return typeof state === 'object' ? state.duty === 1 : state === 'high';
}

/** It outlasts power cuts. */
export class Wires {
  /** The running chip's ear: told of each change of level, before anyone else. */
  onLevel: ((pin: string, high: boolean) => void) | undefined;
  readonly warnings: Warnings;
  readonly stateListeners: StateListener[] = [];
  readonly #wires = new Map<string, Wire>();
  readonly #lacking: string;
  readonly #now: () => number;
  readonly #emit: (event: BoardEvent) => void;

  /** `lacking` is how a sentence about an unknown pin begins: "The Espruino Pico". */
  constructor(
    { pins, lacking }: { pins: readonly string[]; lacking: string },
    now: () => number,
    emit: (event: BoardEvent) => void,
  ) {
    for (const name of pins) this.#wires.set(name, new Wire(name));
    this.warnings = new Warnings(now);
    this.#lacking = lacking;
    this.#now = now;
    this.#emit = emit;
  }

  get(pin: string): Wire {
    const wire = this.#wires.get(pin);
    if (!wire) throw new UserError(`${this.#lacking} has no pin ${pin}.`);
    return wire;
  }

  /** From inside the chip. */
  set(pin: string, state: Wire['state']): void {
    const wire = this.get(pin);
    wire.state = state;
    if (state) this.warnings.pinChanged(pin, state);
    this.#update(wire);
    for (const listener of this.stateListeners) listener(pin, state);
  }

  /** From outside. */
  drive(pin: string, high: boolean | null): void {
    const wire = this.get(pin);
    wire.driven = high;
    this.#update(wire);
  }

  pull(pin: string, high: boolean | null): void {
    const wire = this.get(pin);
    wire.pulled = high;
    this.#update(wire);
  }

  isHigh(pin: string): boolean {
    return this.get(pin).high;
  }

  volts(pin: string): number {
    const { volts } = this.get(pin);
    return typeof volts === 'number' ? volts : volts();
  }

  /** The chip has lost its power, or (with a `state`) has been reset and leaves its pins so. */
  drop(state?: PinState): void {
    this.onLevel = undefined;
    for (const wire of this.#wires.values()) {
      wire.onEdge = undefined;
      this.set(wire.name, state);
    }
  }

  #update(wire: Wire): void {
    const { name: pin, driven, state } = wire;
    const tone = driven === null && typeof state === 'object' && state.duty % 1 ? state : undefined;
    // A pin that was high falls before its PWM begins: a level after it would read as its end.
    if (tone) this.#updateLevel(wire);
    if (tone?.hertz !== wire.tone?.hertz || tone?.duty !== wire.tone?.duty) {
      wire.tone = tone;
      const { hertz = 0, duty = 0 } = tone ?? {};
      this.#emit({ kind: 'tone', time: this.#now(), pin, hertz, duty });
    }
    // A listener may have driven the pin meanwhile.
    this.#updateLevel(wire);
  }

  #updateLevel(wire: Wire): void {
    const high = levelOf(wire, wire.state, wire.high);
    if (high === wire.high) return;
    wire.high = high;
    wire.onEdge?.(high);
    this.onLevel?.(wire.name, high);
    this.#emit({ kind: 'level', time: this.#now(), pin: wire.name, high });
  }
}
