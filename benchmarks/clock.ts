// How an Espruino Pico keeps time, and how much of it the toy spends in STOP mode.
import { Robot } from '../sim/bench/robot.js';
import type { Stm32Options } from '../sim/chip/chip-board.js';
import type { ChipBoard } from '../sim/chip/chip.js';
import { boot, type Contender, delays } from './contenders.js';
import { figure, type Table } from './table.js';

const FIRST_SIGNAL_MS = 420;
const IDLE_MS = 3_600_000;
/** Long enough for a game to time out, and to show its score. */
const ENDING_MS = 30_000;
const FIRST_ROUND_MS = 2000;
const TAPS = 10;
const LONGEST_TAP_MS = 64;
const OSCILLATORS: [string, Stm32Options][] = [
  ['RC oscillator 10% fast', { rcError: 0.1 }],
  ['RC oscillator 10% slow', { rcError: -0.1 }],
  ['with the crystal', { rcError: 0.1, crystal: true }],
];

async function measure(contender: Contender, firmware: string, clock: Stm32Options) {
  const bench = await boot(contender, firmware, { ...clock, staysPlugged: false });
  const board = bench.board as ChipBoard;
  bench.tap('start');
  const [signal] = new Robot(bench).watch();
  bench.wait(ENDING_MS);
  const stoppedBefore = board.stoppedMs;
  bench.wait(IDLE_MS);
  return {
    error: figure(100 * ((signal?.duration ?? NaN) / FIRST_SIGNAL_MS - 1), '%', 2),
    stopped: figure((100 * (board.stoppedMs - stoppedBefore)) / IDLE_MS, '%', 2),
  };
}

/** The shortest tap of START that begins a game from STOP mode, and how soon a pad lights from there. */
async function waking(firmware: string, clock: Stm32Options) {
  const bench = await boot('simon', firmware, clock);
  function isKept(holdMs: number): boolean {
    bench.wait(ENDING_MS);
    const since = bench.now;
    bench.tap('start', holdMs);
    bench.wait(FIRST_ROUND_MS);
    return bench.signals(since).length > 0;
  }
  let tapMs = 1;
  while (tapMs < LONGEST_TAP_MS && !Array<number>(TAPS).fill(tapMs).every(isKept)) tapMs++;

  bench.evaluate('simon.start({ game: "free" })');
  const since = bench.now;
  for (let tap = 0; tap < TAPS; tap++) {
    bench.wait(ENDING_MS);
    bench.tap('green');
  }
  bench.wait(FIRST_ROUND_MS);
  return {
    tap: tapMs < LONGEST_TAP_MS ? figure(tapMs, 'ms') : 'none',
    light: figure(Math.max(...delays(bench, since).light), 'ms', 1),
  };
}

export async function clock(firmware: string): Promise<Table> {
  const rows: string[][] = [];
  for (const [title, oscillators] of OSCILLATORS) {
    const simon = await measure('simon', firmware, oscillators);
    const textbook = await measure('textbook', firmware, oscillators);
    const { tap, light } = await waking(firmware, oscillators);
    rows.push(
      [`${title}: error of a signal`, 'within 1%', simon.error, textbook.error],
      [`${title}: idle time in STOP mode`, '', simon.stopped, textbook.stopped],
      [`${title}: shortest tap that wakes it and counts`, '', tap, '–'],
      [`${title}: press to light from STOP, worst`, '', light, '–'],
    );
  }
  return { heading: ['', 'target', 'this firmware', 'textbook Simon'], rows };
}
