import { expect, test } from 'vitest';
import { countLogged } from '../../sim/logs.js';
import { watchMemory } from '../../sim/node-memory.js';

test("a long game's log is not held against the program, until it is dropped", () => {
  const isFull = watchMemory();
  const taken = new Uint8Array(400 * 2 ** 20);
  countLogged(2_000_000);
  expect(isFull()).toBe(false);
  countLogged(-2_000_000);
  expect(isFull()).toBe(true);
  // Reading it here keeps it alive through both checks.
  expect(taken[0]).toBe(0);
});
