import type { Cpu } from '../cpu.js';
import { EspruinoError, Runaway } from '../errors.js';
import type { Members } from '../language/scope.js';
import { type Callback, type Invoke, toCallback } from '../language/values.js';

const SHORTEST_MS = 0.1;
const LONGEST_MS = 31_536_000_001_000;
/** About what would fill a board's memory. */
const MOST_TIMERS = 1000;

export interface Timer {
  readonly id: number;
  dueAt: number;
  intervalMs: number | undefined;
  /** A watch's debounce is a timer too, with an id, but `clearTimeout()` spares it. */
  readonly debouncing: boolean;
  /** The program's own, for `dump`. */
  readonly callback?: Callback;
  /** False if it was cut short. */
  readonly fire: () => boolean;
}

/** An id is one more than the last in the list, so ids come round again. */
export const nextId = (list: { id: number }[]): number => (list.at(-1)?.id ?? 0) + 1;

export function removeFrom<Item>(list: Item[], item: Item | undefined): void {
  const index = item === undefined ? -1 : list.indexOf(item);
  if (index < 0) return;
  // Much quicker than `splice`, which makes an array of what it removes.
  for (let i = index + 1; i < list.length; i++) list[i - 1] = list[i] as Item;
  list.pop();
}

export class Timers {
  /** In the order of their ids. Of those that are due, the first runs first, whatever their times. */
  readonly list: Timer[] = [];
  readonly #cpu: Cpu;
  #changed = false;
  /** When the current pass over the list began, and how far it has got. */
  #passAt = 0;
  #index = 0;

  constructor(cpu: Cpu) {
    this.#cpu = cpu;
  }

  get nextAt(): number {
    let soonest = Infinity;
    for (const { dueAt } of this.list) if (dueAt < soonest) soonest = dueAt;
    return soonest;
  }

  add(
    dueAt: number,
    fire: Timer['fire'],
    { intervalMs, callback, debouncing = false }: Partial<Timer>,
  ): Timer {
    const timer = { id: nextId(this.list), dueAt, intervalMs, callback, debouncing, fire };
    this.list.push(timer);
    if (this.list.length > MOST_TIMERS) {
      const why = `it has over ${MOST_TIMERS} timers at once`;
      this.#cpu.interrupt(new Runaway(`${why}. Clear an interval before you set it again.`));
    }
    return timer;
  }

  beginPass(): void {
    this.#passAt = this.#cpu.time;
    this.#index = 0;
  }

  /** Runs the next timer that was due when the pass began. False if none is left. */
  runNext(): boolean {
    const { list } = this;
    for (let index = this.#index; index < list.length; index++) {
      const timer = list[index] as Timer;
      const { dueAt } = timer;
      if (dueAt > this.#passAt) continue;
      this.#changed = false;
      const finished = timer.fire();
      // An interval counts from when it was due, so it does not drift, and catches up when late.
      if (finished && timer.intervalMs) timer.dueAt = dueAt + timer.intervalMs;
      else removeFrom(list, timer);
      this.#index = this.#changed ? 0 : list[index] === timer ? index + 1 : index;
      return true;
    }
    return false;
  }

  natives(invoke: Invoke): Members {
    const set =
      (repeats: boolean) =>
      (handler: unknown, ms: unknown, ...args: unknown[]) => {
        const callback = toCallback(handler);
        const delay = toDelay(ms);
        this.#changed = true;
        const intervalMs = repeats ? delay : undefined;
        return this.add(this.#cpu.time + delay, () => invoke(callback, args), {
          intervalMs,
          callback,
        }).id;
      };
    return {
      setTimeout: set(false),
      setInterval: set(true),
      clearTimeout: (...ids: unknown[]) => this.#clear('clearTimeout', ids),
      clearInterval: (...ids: unknown[]) => this.#clear('clearInterval', ids),
      changeInterval: (id: unknown, ms: unknown) => {
        const timer = this.#find(id);
        if (!timer) throw new EspruinoError('Unknown Interval');
        timer.intervalMs = toDelay(ms);
        timer.dueAt = this.#cpu.time + timer.intervalMs;
        this.#changed = true;
      },
    };
  }

  #find(id: unknown): Timer | undefined {
    return this.list.find((timer) => timer.id === Number(id));
  }

  #clear(name: string, ids: unknown[]): void {
    this.#changed = true;
    if (ids.length === 0) {
      this.list.splice(0, Infinity, ...this.list.filter((timer) => timer.debouncing));
    } else if (ids[0] === undefined) {
      throw new EspruinoError(`${name}(undefined) not allowed. Use ${name}() instead`);
    } else removeFrom(this.list, this.#find(ids[0]));
  }
}

function toDelay(ms: unknown): number {
  if (Number(ms) > LONGEST_MS) throw new EspruinoError('Interval is too long (>100 years)');
  return Math.max(Number(ms) || 0, SHORTEST_MS);
}
