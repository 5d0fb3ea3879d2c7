// A program on the stub shares Node's memory, and V8 ends the whole process when that runs out.
import v8 from 'node:v8';
import vm from 'node:vm';
import { loggedEntries } from './logs.js';
import { MOST_ITEMS } from './stub/language/values.js';

const MOST_GROWTH_BYTES = 256 * 2 ** 20;
/** Where Node has little memory, a program may take this share of what was free. */
const MOST_SHARE = 1 / 4;
/** What a bench's log may take for one entry, and for all of them of what was free. */
const ENTRY_BYTES = 160;
const MOST_LOG_SHARE = 1 / 2;

interface Use {
  heap: number;
  buffers: number;
}

function inUse(): Use {
  const { used_heap_size, external_memory } = v8.getHeapStatistics();
  return { heap: used_heap_size, buffers: external_memory };
}

/** Old buffers are freed late, and that must not hide what the heap gains meanwhile. */
const growth = (before: Use, now: Use): number =>
  Math.max(0, now.heap - before.heap) + Math.max(0, now.buffers - before.buffers);

let collectGarbage: (() => void) | undefined;
/** What a program that was stopped has left behind must not count as another's allowance. */
let wasFull = false;

function stillLive(): Use {
  if (!collectGarbage) {
    v8.setFlagsFromString('--expose-gc');
    collectGarbage = vm.runInNewContext('gc') as () => void;
  }
  // Buffers are counted off only by the collection after the one that frees them.
  collectGarbage();
  collectGarbage();
  return inUse();
}

/** Returns a function that says whether far more memory is in use than now. */
export function watchMemory(): () => boolean {
  const before = wasFull ? stillLive() : inUse();
  const free = v8.getHeapStatistics().heap_size_limit - before.heap;
  const allowed = Math.min(MOST_GROWTH_BYTES, free * MOST_SHARE);
  const loggedBefore = loggedEntries();
  const logBytes = (): number =>
    Math.min((loggedEntries() - loggedBefore) * ENTRY_BYTES, free * MOST_LOG_SHARE);
  const programsPart = (now: Use): number => growth(before, now) - Math.max(0, logBytes());
  let suspectAt = allowed;
  return () => {
    const now = inUse();
    // Garbage that was there at the start, and has gone, is no allowance.
    before.heap = Math.min(before.heap, now.heap);
    if (programsPart(now) < suspectAt) return false;
    const live = programsPart(stillLive());
    suspectAt = Math.max(allowed, live + allowed / 4);
    wasFull ||= live > allowed;
    return live > allowed;
  };
}

/** Runs in the program's context. It covers the built-ins that could fill the memory in one call. */
function capSizes(most: number): void {
  type Method = (this: unknown, ...args: unknown[]) => unknown;
  type SizeOf = (self: ArrayLike<unknown>, first: never) => number;
  const cap = (owner: object, names: string[], sizeOf: SizeOf): void => {
    const methods = owner as Record<string, Method>;
    for (const name of names) {
      const method = methods[name];
      methods[name] = function (...args) {
        const size = sizeOf(this as ArrayLike<unknown>, args[0] as never);
        if (size > most) throw new Error(`Not enough memory for ${name} of ${size} items`);
        return method?.apply(this, args);
      };
    }
  };
  cap(Array.prototype, ['fill', 'join'], (self) => self.length);
  cap(
    Object.getPrototypeOf(Uint8Array.prototype) as object,
    ['fill', 'join'],
    (self) => self.length,
  );
  cap(Array, ['from'], (_, items: ArrayLike<unknown> | undefined) => items?.length ?? 0);
  cap(String.prototype, ['split'], (self) => self.length);
  cap(String.prototype, ['repeat'], (self, count: number) => self.length * count);
  cap(String.prototype, ['padStart', 'padEnd'], (_, length: number) => length);
}

export const SIZE_CAPS = new vm.Script(`'use strict';(${capSizes})(${MOST_ITEMS})`);
