// An Espruino Pico or WiFi has no console for its first 1.2 s. What it printed comes then.
import type { Bench } from '../bench/bench.js';

const QUIET_MS = 100;
const LONGEST_BACKLOG_MS = 2000;

const msUntilConsole = ({ board, powered, now }: Bench): number =>
  'consoleAt' in board && powered ? Number(board.consoleAt) - now : -Infinity;

export function waitForConsole(bench: Bench): void {
  bench.wait(Math.max(0, msUntilConsole(bench)));
}

/** A program that filled the buffer has been held up until then, and is given time to catch up. */
export function hearHeldOutput(bench: Bench): void {
  if (msUntilConsole(bench) < -QUIET_MS) return;
  waitForConsole(bench);
  const end = bench.now + LONGEST_BACKLOG_MS;
  for (let heard = -1; heard < bench.consoleText.length && bench.now < end; bench.wait(QUIET_MS)) {
    heard = bench.consoleText.length;
  }
}
