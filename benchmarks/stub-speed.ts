import * as today from '../sim/index.js';
import { BASELINE, BASELINE_TITLE, baselineBench } from './baseline.js';
import { figure, secondsFor, type Table } from './table.js';

const GREETING_MS = 2000;
const GAMES = [
  { rounds: 100, title: 'stub, 100 rounds', target: '10,000 ×' },
  { rounds: 1000, title: 'stub, 1,000 rounds', target: '20 s, at the same cost per signal' },
];

/** Plays an endless game, with bouncing buttons. */
async function game({ openBench, Robot }: typeof today, rounds: number) {
  const bench = await openBench({ consoleOpen: false });
  bench.wait(GREETING_MS);
  bench.evaluate('simon.start({ game: "classic", goal: "endless", seed: 1 })');
  const start = bench.now;
  const seconds = await secondsFor(() => new Robot(bench).play(rounds));
  const signals = (rounds * (rounds + 1)) / 2;
  return {
    time: figure(seconds, 's', 2),
    speed: figure((bench.now - start) / 1000 / seconds, '×'),
    perSignal: figure((seconds * 1e6) / signals, 'µs', 1),
  };
}

export async function stubSpeed(): Promise<Table> {
  const released = BASELINE ? await baselineBench() : undefined;
  // These warm Node's compiler up.
  await game(today, 100);
  if (released) await game(released, 100);
  const rows: string[][] = [];
  for (const { rounds, title, target } of GAMES) {
    const { time, speed, perSignal } = await game(today, rounds);
    const then = released ? [(await game(released, rounds)).time] : [];
    rows.push([title, target, time, speed, perSignal, ...then]);
  }
  const heading = ['game', 'target', 'time', 'against real time', 'per signal and its press'];
  return { heading: [...heading, ...(released ? [BASELINE_TITLE] : [])], rows };
}
