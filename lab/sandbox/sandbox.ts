import type { Evaluator } from '../../sim/stub/evaluator.js';
import { Engine } from './engine.js';
import * as limits from './limits.js';
import { EngineMemory } from './memory.js';
import { loadQuickJs } from './quickjs.js';
import { type Meter, openRealm } from './realm.js';

const spareEngines: Engine[] = [];

async function newEngine(): Promise<Engine> {
  const memory = new EngineMemory();
  return new Engine(await loadQuickJs(memory), memory);
}

/** An evaluator for one stub board, through one check, that holds its program to the limits. */
export class Sandbox {
  /** Set once the program has gone past a limit. None of its code runs after that. */
  overLimit: limits.OverLimit | undefined;
  readonly evaluator: Evaluator;
  readonly #engine: Engine;

  /** `onWork` is told of each call and each of the engine's reports. */
  static async open(onWork?: (kind: 'call' | 'report') => void): Promise<Sandbox> {
    return new Sandbox(spareEngines.pop() ?? (await newEngine()), onWork);
  }

  private constructor(engine: Engine, onWork?: (kind: 'call' | 'report') => void) {
    const { memory } = engine;
    let calls = 0;
    let characters = 0;
    let reports = 0;
    const stop = (reason: string) => (this.overLimit ??= new limits.OverLimit(reason));
    const meter: Meter = {
      stop,
      cross: (length) => {
        onWork?.('call');
        if (memory.bytes.length > limits.MOST_MEMORY_BYTES) stop(limits.TOO_BIG);
        if (++calls > limits.MOST_CALLS) stop(limits.TOO_BUSY);
        if ((characters += length) > limits.MOST_CHARACTERS) stop(limits.TOO_BUSY);
        if (this.overLimit) throw this.overLimit;
      },
      report: () => {
        onWork?.('report');
        if (memory.bytes.length > limits.MOST_MEMORY_BYTES) stop(limits.TOO_BIG);
        if (++reports > limits.MOST_ENGINE_REPORTS) stop(limits.TOO_BUSY);
        return this.overLimit !== undefined;
      },
    };
    this.#engine = engine;
    this.evaluator = () => openRealm(engine, meter);
  }

  /** Throws if the program went past a limit. The board that used this must not run again. */
  finish(): void {
    const engine = this.#engine;
    engine.host = undefined;
    // A program that was stopped may have left the engine in the middle of a call.
    if (this.overLimit) throw this.overLimit;
    if (!engine.memory.hasGrown) spareEngines.push(engine);
  }
}
