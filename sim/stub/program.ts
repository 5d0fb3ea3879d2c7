import { defineBuses } from './buses/index.js';
import { COST_MS } from './costs.js';
import type { Evaluator } from './evaluator.js';
import { makeDate } from './language/date.js';
import { Emitter } from './language/emitter.js';
import { formatNumber } from './language/format.js';
import { json } from './language/json.js';
import { makeMath } from './language/maths.js';
import { makePromise } from './language/promise.js';
import { Scope } from './language/scope.js';
import { type Defer, type Invoke, isObject } from './language/values.js';
import type { Machine } from './machine.js';
import { Pins } from './peripherals/pins.js';
import { Timers } from './peripherals/timers.js';
import { Watches } from './peripherals/watches.js';
import { defineSystem } from './system.js';

/** Why a program starts. Only a `reset` leaves out the stored one; it may run a `file` instead. */
export interface Start {
  kind: 'power' | 'load' | 'reset' | 'save';
  file?: string;
}

/** All that `reset()` and `load()` wipe: the globals, timers, watches and listeners. */
export class Program {
  readonly scope: Scope;
  readonly timers: Timers;
  readonly watches: Watches;
  /** The listeners of `process`, and of `E`. */
  readonly faults = new Emitter();
  readonly lifecycle = new Emitter();
  /** Promises' callbacks and what came to a serial port, which run after the timers. */
  readonly jobs: (() => void)[] = [];
  /** Set by `reset()`, `load()` and `save()`. */
  restart: Start | undefined;
  readonly #machine: Machine;

  constructor(machine: Machine, evaluator: Evaluator) {
    const scope = new Scope(evaluator, machine);
    const pins = new Pins(machine, scope);
    this.#machine = machine;
    this.scope = scope;
    this.timers = new Timers(machine.cpu);
    this.watches = new Watches({ machine, scope, pins, timers: this.timers, invoke: this.invoke });
    scope.defineNatives({
      ...pins.natives(),
      ...this.timers.natives(this.invoke),
      ...this.watches.natives(),
    });
    this.#defineLanguage();
    defineSystem(machine, this, defineBuses({ machine, scope, pins, defer: this.defer }));
  }

  readonly invoke: Invoke = (callback, args = []) => {
    const { cpu } = this.#machine;
    try {
      cpu.spend(COST_MS.dispatch);
      if (typeof callback === 'string') this.scope.evaluate(callback);
      else callback(...args);
    } catch (thrown) {
      if (!cpu.aborting) this.#uncaught(thrown);
    }
    return !cpu.aborting;
  };

  readonly defer: Defer = (callback, args) =>
    void this.jobs.push(() => this.invoke(callback, args));

  announce(event: 'init' | 'kill'): void {
    for (const listener of this.lifecycle.of(event)) this.invoke(listener);
  }

  /** Replaces the built-ins that would show the computer's clock or chance, or escape the meter. */
  #defineLanguage(): void {
    const { scope } = this;
    const machine = this.#machine;
    const nowMs = (): number => machine.secondsAt(machine.cpu.time) * 1000;
    function Function(...parts: unknown[]): unknown {
      return scope.evaluate(`(function(${parts.slice(0, -1).join()}){${parts.at(-1) ?? ''}\n})`);
    }
    Function.prototype = (scope.global.Function as FunctionConstructor).prototype;
    scope.define({
      Function,
      eval: (code: unknown) => (typeof code === 'string' ? scope.evaluate(code) : code),
      Date: makeDate(scope.global.Date as DateConstructor, nowMs),
      JSON: scope.namespace(json),
      Math: makeMath(scope, machine.random),
      Promise: makePromise({
        defer: (job) => this.jobs.push(job),
        adopt: (value) => scope.adopt(value),
        unhandled(reason) {
          const error = scope.create('Error', `Unhandled promise rejection: ${String(reason)}`);
          // Espruino prints the stack of the reason.
          for (const each of [error, reason]) scope.translate(each);
          throw Object.assign(
            error,
            isObject(reason) && reason.stack ? { stack: reason.stack } : {},
          );
        },
      }),
    });
  }

  /** Stops neither timers nor tones. */
  #uncaught(thrown: unknown): void {
    const { cpu, terminal } = this.#machine;
    const listeners = this.faults.of('uncaughtException');
    let unheard = listeners.length === 0 ? [thrown] : [];
    this.scope.translate(thrown);
    for (const listener of listeners) {
      try {
        if (typeof listener === 'function') listener(thrown);
      } catch (again) {
        unheard = [again];
      }
    }
    if (cpu.aborting) return;
    for (const error of unheard) terminal.print(`Uncaught ${this.#describe(error)}`);
  }

  #describe(thrown: unknown): string {
    this.scope.translate(thrown);
    try {
      const stack = isObject(thrown) && typeof thrown.stack === 'string' ? thrown.stack : '';
      return `${typeof thrown === 'number' ? formatNumber(thrown) : String(thrown)}\n${stack}`;
    } catch {
      return '[object Object]\n'; // its own toString threw
    }
  }
}
