import type { BoardSpec } from '../../hardware/boards/spec.js';
import { kindOf, type Part } from '../../hardware/parts/kinds.js';
import { partsOf } from '../../hardware/toy-parts.js';
import type { Toy } from '../../hardware/toy.js';
import { toBytes } from '../../support/console-text.js';
import { UserError } from '../../support/errors.js';
import { seededRandom } from '../../support/random.js';
import { type Board, SUPPLY_VOLTS } from '../board.js';
import { addToLog, countLogged } from '../logs.js';
import { askBoard } from './ask-board.js';
import { Buttons } from './buttons.js';
import type { Action, BenchEvent } from './events.js';
import { findModel, knownPin, pixelsOf } from './look-up.js';
import { Model } from './model.js';
import {
  BENCH_DEFAULTS,
  type BenchOptions,
  checkPosition,
  checkTime,
  withDefaults,
} from './options.js';
import { endedSince, type Note, Outputs, type Signal } from './outputs.js';
import { SlowPwm } from './slow-pwm.js';
import { ToggledTone } from './toggled-tone.js';

export { type Action, BENCH_DEFAULTS, type BenchOptions };

export const TAP_MS = 100;
const REPLY_LIMIT_MS = 10_000;
/** The time that a board needs to notice that its console's port has opened. */
const CONNECT_MS = 20;
const GUARD_MS = 1000;

/** A board wired up as a toy, with a finger for its buttons and a scope on its pins. */
export class Bench {
  readonly board: Board;
  readonly toy: Toy;
  readonly options: Readonly<Required<BenchOptions>>;
  /** Everything that the board and the parts reported, in order. */
  readonly events: BenchEvent[] = [];
  /** How many of the first events `eventLimit` has cost. */
  droppedEvents = 0;
  /** Everything that was done through this bench, in order. */
  readonly actions: Action[] = [];
  /** The lights and the sound, live. */
  readonly outputs: Outputs;
  /** The simulated displays, strips and outputs, by their names. */
  readonly models = new Map<string, Model>();
  /** All that the console has sent, a character for each byte, with its echo and prompts. */
  consoleText = '';
  /** If set, it is called at least once in each second of board time, and may throw to stop a run. */
  guard: (() => void) | undefined;

  readonly #buttons: Buttons;
  readonly #spec: BoardSpec | undefined;
  /** Whether each pin is high. */
  readonly #high = new Map<string, boolean>();
  #listeners: ((event: BenchEvent) => void)[] = [];
  #bounceMs: number;
  #knob: number;
  #consoleOpen: boolean;
  #powered = false;

  /**
   * With the board's `spec`, pins also go by their other names, such as `LED1` and `GP2`, and a piezo
   * on a pin without PWM is heard when software switches it.
   */
  constructor(board: Board, toy: Toy, options: BenchOptions = {}, spec?: BoardSpec) {
    this.#spec = spec;
    this.options = withDefaults(options);
    const { seed, bounceMs, noiseVolts, knob, consoleOpen } = this.options;
    this.board = board;
    this.toy = toy;
    this.#bounceMs = checkTime(bounceMs);
    this.#knob = checkPosition(knob);
    this.#consoleOpen = consoleOpen;
    this.#buttons = new Buttons(board, toy, seed);
    this.outputs = new Outputs(toy, (pad, time) => this.#buttons.isAnswer(pad, time));

    // Noise has numbers of its own, so that how often a program reads does not alter the bounce.
    const noise = seededRandom(~seed);
    if (toy.knob)
      board.setVoltage(toy.knob, () => {
        const volts = this.#knob * SUPPLY_VOLTS + (2 * noise() - 1) * noiseVolts;
        return Math.min(SUPPLY_VOLTS, Math.max(0, volts));
      });
    if (!consoleOpen) board.connect(false);
    if (toy.piezo) board.warnings?.expectSpeaker(toy.piezo);
    const toggled = toy.piezo && spec?.pins[toy.piezo]?.pwm === false ? toy.piezo : undefined;
    const ear = new ToggledTone(board, (event) => this.#see(event));
    const eye = new SlowPwm(board, toy, (event) => this.#see(event));
    board.listen((event) =>
      event.kind === 'level' && event.pin === toggled ? ear.hear(event) : eye.see(event),
    );
    this.#buttons.fit();
    for (const part of partsOf(toy)) this.#fit(part);
  }

  /** Likely mistakes in the program so far, such as a tone with `freq: 0`. */
  get warnings(): string[] {
    return this.board.warnings?.given.map(({ text }) => text) ?? [];
  }

  /** Milliseconds on the board's clock. */
  get now(): number {
    return this.board.now;
  }

  get knob(): number {
    return this.#knob;
  }

  get powered(): boolean {
    return this.#powered;
  }

  /** Reports every event from now on, once `outputs` has it. Returns a function that stops it. */
  listen(listener: (event: BenchEvent) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => void (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  powerOn(): void {
    this.#power(true);
  }

  powerOff(): void {
    this.#power(false);
  }

  /** Pushes a pad's button, `start` or `select`, and keeps it down. No time passes. */
  press(name: string): void {
    this.#move(name, true);
  }

  release(name: string): void {
    this.#move(name, false);
  }

  isDown(name: string): boolean {
    return this.#buttons.isDown(name);
  }

  /** Presses, waits and releases. */
  tap(name: string, holdMs = TAP_MS): void {
    this.press(name);
    this.wait(holdMs);
    this.release(name);
  }

  turnKnob(position: number): void {
    if (!this.toy.knob) throw new UserError('The toy has no knob to turn.');
    this.#knob = checkPosition(position);
    addToLog(this.actions, { time: this.now, kind: 'knob', position });
  }

  setBounce(ms: number): void {
    this.#bounceMs = checkTime(ms);
    addToLog(this.actions, { time: this.now, kind: 'bounce', ms });
  }

  wait(ms: number): void {
    // A run of no length would let the board start on one move before the next of the same
    // moment, which `actions` could not tell from two moves together.
    if (ms !== 0) this.#run(ms);
  }

  /** Runs until `predicate` holds, asking it after each event. False if the limit came first. */
  waitUntil(predicate: () => boolean, limitMs: number): boolean {
    return predicate() || this.#run(limitMs, predicate);
  }

  /** The pads that are lit, in the toy's order. */
  lit(): string[] {
    return this.toy.pads.map((pad) => pad.name).filter((name) => this.outputs.lit.has(name));
  }

  /** The piezo's pitch in hertz, or 0 in silence. */
  tone(): number {
    return this.outputs.hertz;
  }

  /** What a display reads, without the spaces around it. With several displays, name one. */
  display(name?: string): string {
    return (findModel(this.models, 'display', name).view.text ?? '').trim();
  }

  /** The colour that each pixel of the strip was sent, as `#rrggbb`. */
  pixels(): string[] {
    return pixelsOf(findModel(this.models, 'pixels'));
  }

  /** Whether an output is on. With several outputs, name one. */
  output(name?: string): boolean {
    return findModel(this.models, 'output', name).view.on ?? false;
  }

  /** Whether any pin of the board is high. */
  isHigh(pin: string): boolean {
    return this.#high.get(this.#spec ? knownPin(this.#spec, pin) : pin) ?? false;
  }

  /** Pulls a display, a strip or an output off the toy. It loses its power, and all that it held. */
  unplug(name: string): void {
    this.#plug(name, false);
  }

  plugIn(name: string): void {
    this.#plug(name, true);
  }

  /** The signals that began at `since` or later, and have ended. */
  signals(since = 0): Signal[] {
    return endedSince(this.outputs.signals, since);
  }

  /** The notes that began at `since` or later, and have ended. */
  notes(since = 0): Note[] {
    return endedSince(this.outputs.notes, since);
  }

  /** Opens or closes the console's port. Opening takes a moment. */
  connect(open: boolean): void {
    if (open === this.#consoleOpen) return;
    this.#consoleOpen = open;
    addToLog(this.actions, { time: this.now, kind: 'connect', open });
    this.board.connect(open);
    if (open) this.wait(CONNECT_MS);
  }

  /** Types a line and Enter, opening the console if it is closed. The board reads it as it runs. */
  type(line: string): void {
    this.connect(true);
    addToLog(this.actions, { time: this.now, kind: 'type', line });
    this.board.type(`${toBytes(line)}\n`);
  }

  /** Evaluates JavaScript on the board, and returns its value by way of JSON. Time passes. */
  evaluate<Value = unknown>(expression: string, limitMs = REPLY_LIMIT_MS): Value {
    const wasOpen = this.#consoleOpen;
    try {
      return askBoard(this, expression, limitMs) as Value;
    } finally {
      this.connect(wasOpen);
    }
  }

  #run(ms: number, done?: () => boolean): boolean {
    const end = this.now + checkTime(ms);
    if (!this.guard) return this.board.run(ms, done);
    for (; end - this.now > GUARD_MS; this.guard()) if (this.board.run(GUARD_MS, done)) return true;
    this.guard();
    return this.board.run(Math.max(0, end - this.now), done);
  }

  #move(name: string, down: boolean): void {
    if (this.isDown(name) === down) return;
    addToLog(this.actions, { time: this.now, kind: down ? 'press' : 'release', button: name });
    this.#buttons.move(name, down, this.#bounceMs);
  }

  #power(on: boolean): void {
    if (on === this.#powered) return;
    this.#powered = on;
    addToLog(this.actions, { time: this.now, kind: 'power', on });
    this.board.power(on);
  }

  #plug(name: string, isIn: boolean): void {
    const model = findModel(this.models, undefined, name);
    const kind = isIn ? 'plug' : 'unplug';
    addToLog(this.actions, { time: this.now, kind, part: model.part.name });
    model.plug(isIn);
  }

  #fit(part: Part): void {
    // Its path to the supply holds an idle pin high.
    if (part.kind === 'led' && part.active === 'low') this.board.pull?.(part.pin, true);
    if (!kindOf(part).attach) return;
    const model = new Model(part, this.board, this.#high, (event) => this.#see(event));
    this.models.set(part.name, model);
  }

  #see(event: BenchEvent): void {
    const { events, options } = this;
    // Text stays in `consoleText` when its event is dropped.
    if (event.kind === 'console') countLogged(1);
    if (addToLog(events, event) > options.eventLimit) {
      const dropped = events.splice(0, Math.ceil(events.length / 2)).length;
      this.droppedEvents += dropped;
      countLogged(-dropped);
    }
    if (event.kind === 'level') this.#high.set(event.pin, event.high);
    if (event.kind === 'console') this.consoleText += event.text;
    else this.outputs.see(event);
    for (const listener of this.#listeners) listener(event);
  }
}
