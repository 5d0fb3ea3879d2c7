// How fast an emulated chip runs on this computer.
import * as today from '../sim/index.js';
import { benchToy } from '../sim/open-bench.js';
import { BASELINE, BASELINE_TITLE, baselineBench } from './baseline.js';
import { figure, secondsFor, type Table } from './table.js';

const BOOT_MS = 2000;
const BUSY_MS = 2000;
const CASES = [
  'a game, with the console open',
  'a game, with the console closed',
  'an endless loop of JavaScript',
];

async function measure({ openBench, Robot }: typeof today, firmware: string): Promise<string[]> {
  const speeds: number[] = [];
  for (const consoleOpen of [true, false]) {
    const bench = await openBench({ firmware, consoleOpen });
    bench.wait(BOOT_MS);
    // An RP2040 with its console open would take minutes over twelve rounds.
    const rounds = consoleOpen && bench.toy.board === 'rpi-pico' ? 2 : 12;
    bench.tap('start');
    const start = bench.now;
    const seconds = await secondsFor(() => new Robot(bench).play(rounds));
    speeds.push((bench.now - start) / seconds);
  }
  const bench = await openBench({ firmware, files: { '.bootcde': '' } });
  bench.wait(BOOT_MS);
  bench.type('for (var i = 0; ; i++) Math.sqrt(i)');
  speeds.push(BUSY_MS / (await secondsFor(() => bench.wait(BUSY_MS))));
  return speeds.map((msPerSecond) => figure(msPerSecond / 1000, '×', 1));
}

export async function chipSpeed(firmware: string): Promise<Table> {
  const all = [await measure(today, firmware)];
  // The release had no STM32.
  const compares = BASELINE && benchToy({ firmware }).board === 'rpi-pico';
  if (compares) all.push(await measure(await baselineBench(), firmware));
  return {
    heading: ['against real time', 'this emulator', ...(compares ? [BASELINE_TITLE] : [])],
    rows: CASES.map((title, row) => [title, ...all.map((cells) => cells[row] ?? '')]),
  };
}
