import { BUILT_INS, type Realm } from '../../sim/stub/evaluator.js';
import { CAUGHT, TICK } from '../../sim/stub/language/meter.js';
import type { Engine, Host } from './engine.js';
import { TOO_BIG, TOO_BUSY } from './limits.js';
import { Wall } from './wall.js';
import {
  type Answer,
  HELD_ANSWER,
  MAILBOX,
  type CallResult,
  type Outward,
  type Request,
} from './wire.js';

export interface Meter extends Pick<Host, 'report'> {
  /** Counts a call across the wall. Throws once the program is past any limit. */
  cross(characters: number): void;
  /** Ends the program for good, unless it has been ended. Returns the error that says why. */
  stop(reason: string): Error;
}

const { cell } = MAILBOX;
/** The program's side makes these for itself. */
const NOT_SENT = new Set(['global', 'globalThis', 'Date', TICK, CAUGHT]);
const IS_BUILT_IN = new Set(BUILT_INS);
const TOO_DEEP = 'The program was stopped: its calls or its data nest too deeply.';

/** The stub furnishes a global object out here. The program, in `engine`, gets stand-ins. */
export function openRealm(engine: Engine, meter: Meter): Realm {
  const node = globalThis as Record<string, unknown>;
  const global = Object.fromEntries(BUILT_INS.map((name) => [name, node[name]]));
  const wall: Wall = new Wall((id, self, args) => {
    if (self === undefined && args.length === 0) return ring(id);
    const request = [id, wall.write(self), args.map((arg) => wall.write(arg))];
    return finish(() => engine.call('call', JSON.stringify(request)));
  });

  const { mailbox } = engine;
  const host: Host = {
    answer: (request) => JSON.stringify(answer(request)),
    answerMailbox,
    report: meter.report,
  };
  let isFurnished = false;
  let heldAnswer: Answer = [false, null];

  function spend(ms: number): void {
    (global[TICK] as (ms: number) => void)(ms > 0 && Number.isFinite(ms) ? ms : 0);
  }

  function answer(text: string): Answer {
    if (text === HELD_ANSWER) return heldAnswer;
    try {
      meter.cross(text.length);
      const [spentMs, id, self, wires] = JSON.parse(text) as Request;
      spend(spentMs);
      const target = wall.thing(id);
      if (typeof target !== 'function') return [false, null];
      const args = wires.map((wire) => wall.read(wire));
      const isNew = Array.isArray(self) && self[0] === 'new';
      const result: unknown = isNew
        ? Reflect.construct(target, args)
        : Reflect.apply(target, wall.read(self as Outward), args);
      return [false, wall.write(result)];
    } catch (thrown) {
      return [true, wall.write(thrown)];
    }
  }

  function answerMailbox(): void {
    try {
      meter.cross(0);
      const target = wall.thing(mailbox.get(cell.target));
      const self = wall.thing(mailbox.get(cell.self));
      const args = mailbox.read(wall);
      spend(mailbox.get(cell.spentMs));
      const result: unknown =
        typeof target === 'function' ? Reflect.apply(target, self ?? null, args) : null;
      if (mailbox.write(result)) return;
      heldAnswer = [false, wall.write(result)];
    } catch (thrown) {
      heldAnswer = [true, wall.write(thrown)];
    }
    mailbox.set(cell.count, MAILBOX.asText);
  }

  /** Calls a function of the program's that takes nothing, as a timer does. */
  function ring(id: number): unknown {
    meter.cross(0);
    mailbox.set(cell.target, id);
    guarded(() => engine.call('ring'));
    if (mailbox.get(cell.count) === MAILBOX.asText) return finish(() => engine.call('heldOutcome'));
    const [result] = mailbox.read(wall);
    spend(mailbox.get(cell.spentMs));
    return result;
  }

  /** Runs the program's side. Only an interrupt or a lack of memory gets past the `catch` there. */
  function guarded<Result>(enter: () => Result | undefined): Result {
    if (engine.host !== host) throw new Error('This program has been replaced.');
    try {
      const result = enter();
      if (result === undefined) throw meter.stop(TOO_BIG);
      return result;
    } catch (error) {
      throw meter.stop(error instanceof RangeError ? TOO_DEEP : TOO_BUSY);
    }
  }

  /** Runs the program's side, and returns or throws what it reports. */
  function finish(enter: () => string | undefined): unknown {
    meter.cross(0);
    const [spentMs, threw, wire] = guarded(() => {
      const text = enter();
      return text === undefined ? text : (JSON.parse(text) as CallResult);
    });
    spend(spentMs);
    if (threw) throw wall.read(wire);
    return wall.read(wire);
  }

  function furnish(): void {
    const names = Object.getOwnPropertyNames(global).filter(
      (name) =>
        !NOT_SENT.has(name) && !(IS_BUILT_IN.has(name) && Object.is(global[name], node[name])),
    );
    const clock = wall.write(() => (global.Date as DateConstructor).now());
    const fetcher = wall.write((name: string) =>
      JSON.stringify(wall.members(global, names.includes(name) ? [name] : [])),
    );
    const shown = Object.keys(global);
    const listed = names.map((name) => [name, shown.includes(name)]);
    meter.cross(0);
    engine.boot(host, JSON.stringify([listed, fetcher, clock]));
    isFurnished = true;
  }

  const run = (code: string, name: string): unknown => finish(() => engine.evaluate(code, name));

  return {
    global,
    evaluate(code, name) {
      if (!isFurnished) furnish();
      const value = run(code, name);
      // The one global that Espruino itself looks for.
      global.onInit = run('global.onInit', 'sandbox');
      return value;
    },
  };
}
