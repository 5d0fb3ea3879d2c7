import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packagePath } from '../support/paths.js';
import { BASELINE, BASELINE_TITLE } from './baseline.js';
import { figure, median, secondsFor, type Table } from './table.js';

const RUNS = 5;
/** The compiler's own bytecode stays. The release keeps that too. */
const WITHOUT_RESULTS = { SIMON_NO_CACHE: '1' };
const CACHE = packagePath('node_modules/.cache/espruino-simon');

/** Measures in the checkout at `root`, and gives the seconds. */
type Measure = (root: string, scratch: string) => Promise<number>;

/** The median of the runs after the first, which also fills the caches that are allowed. */
async function timeNode(args: (run: number) => string[], more = {}): Promise<number> {
  const env = { ...process.env, SIMON_NO_CACHE: '', ...more };
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const given = args(run);
    times.push(
      await secondsFor(() => execFileSync(process.execPath, given, { stdio: 'ignore', env })),
    );
  }
  return median(times.slice(1));
}

const simonBuild = (root: string, scratch: string, ...more: string[]) => [
  ...[path.join(root, 'bin/simon.js'), 'build', ...more],
  ...['--out', path.join(scratch, 'toy.js')],
];

/** The default toy, with a copy of `classic` as a game of the user's own, which changes each time. */
function withChangedGame(root: string, scratch: string, run: number): string {
  const read = (file: string) => fs.readFileSync(path.join(root, file), 'utf8');
  const toy = path.join(scratch, 'toy.yaml');
  fs.writeFileSync(
    path.join(scratch, 'classic.ts'),
    `${read('firmware/games/classic.ts')}digitalWrite(A${run}, 0);\n`,
  );
  fs.writeFileSync(
    toy,
    `${read('hardware/toys/espruino-pico.yaml')}games: [./classic.ts, add, party, step, reflex, free]\n`,
  );
  return toy;
}

/** See rebuild.ts. */
const inOneProcess =
  (what: 'game' | 'program'): Measure =>
  async (root, scratch) => {
    const script = packagePath('dist/benchmarks/rebuild.js');
    const env = { ...process.env, ...WITHOUT_RESULTS };
    const printed = execFileSync(process.execPath, [script, what, root, scratch], { env });
    return Number(String(printed));
  };

const tsc = (root: string) =>
  createRequire(path.join(root, 'package.json')).resolve('typescript/bin/tsc');

/** Each build begins without this part of our cache. The release saves no results. */
const without =
  (part: string): Measure =>
  (root, scratch) =>
    timeNode(() => {
      if (root !== BASELINE) fs.rmSync(path.join(CACHE, part), { recursive: true, force: true });
      return simonBuild(root, scratch);
    });

/** The release has no games of a user's own, so its toy file cannot name one. */
const OWN_GAME = '`simon build` after a change to a game of your own';
/** The release's cache is not ours to empty. */
const VERY_FIRST = 'the first `simon build` after installing, which also saves the bytecode';

const ROWS: [title: string, target: string, Measure][] = [
  [
    '`simon build`, cold: no result of an earlier build',
    "half of the release's",
    without('results'),
  ],
  [
    '`simon build`, compiling the firmware too: `SIMON_NO_CACHE=1`',
    '',
    (root, scratch) => timeNode(() => simonBuild(root, scratch), WITHOUT_RESULTS),
  ],
  [VERY_FIRST, '', without('.')],
  [
    OWN_GAME,
    '',
    (root, scratch) =>
      timeNode((run) => simonBuild(root, scratch, '--toy', withChangedGame(root, scratch, run))),
  ],
  [
    '`simon build` again, with the bundle saved',
    '',
    (root, scratch) => timeNode(() => simonBuild(root, scratch)),
  ],
  ['a running compiler, after a change to one game', '0.3 s', inOneProcess('game')],
  ["a running compiler, on a new program: exercise 10's solution", '', inOneProcess('program')],
  [
    '`tsc` alone on the firmware',
    '(baseline)',
    (root) => timeNode(() => [tsc(root), '-p', path.join(root, 'firmware')]),
  ],
  [
    '`simon --help`',
    'well under 0.5 s',
    (root) => timeNode(() => [path.join(root, 'bin/simon.js'), '--help']),
  ],
  ['an empty Node program', '(baseline)', () => timeNode(() => ['-e', ''])],
];

export async function buildSpeed(): Promise<Table> {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), 'simon-bench-'));
  const roots = [packagePath(), ...(BASELINE ? [BASELINE] : [])];
  const rows: string[][] = [];
  try {
    // As `npm ci` does. The source may have changed since then.
    execFileSync(process.execPath, [
      packagePath('dist/toolchain/compile/disk-cache/precompile.js'),
    ]);
    for (const [title, target, measure] of ROWS) {
      const row = [title, target];
      for (const root of roots) {
        const isMissing = root === BASELINE && [OWN_GAME, VERY_FIRST].includes(title);
        row.push(isMissing ? '' : figure(await measure(root, scratch), 's', 2));
      }
      rows.push(row);
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
  return { heading: ['', 'target', 'time', ...(BASELINE ? [BASELINE_TITLE] : [])], rows };
}
