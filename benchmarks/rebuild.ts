// Prints the seconds that a checkout's compiler takes for a further build in one process.
// Usage: node rebuild.js game|program CHECKOUT SCRATCH
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { median, secondsFor } from './table.js';

const RUNS = 9;

const [what, root = '', scratch = ''] = process.argv.slice(2);
const load = (file: string) => import(pathToFileURL(path.join(root, 'dist', file)).href);
const watch = (await load('toolchain/compile/watch.js')) as Partial<
  typeof import('../toolchain/compile/watch.js')
>;
// As the checkout's `simon sim` does, which in the release is nothing.
if (what === 'game') watch.tuneForRebuilds?.();
const { build } = (await load(
  'toolchain/compile/build.js',
)) as typeof import('../toolchain/compile/build.js');
const { loadToy } = (await load(
  'hardware/load-toy.js',
)) as typeof import('../hardware/load-toy.js');

const copy = fs.mkdtempSync(path.join(scratch, 'copy-'));
fs.cpSync(path.join(root, 'firmware'), copy, { recursive: true });

/** Changes `classic` in a copy of the firmware, and gives the copy's entry. */
function changeGame(run: number): string {
  fs.appendFileSync(path.join(copy, 'games/classic.ts'), `digitalWrite(A${run % 8}, 0);\n`);
  return path.join(copy, 'main.ts');
}

function newProgram(run: number): string {
  const entry = path.join(copy, `student-${run}.ts`);
  fs.copyFileSync(path.join(root, 'lab/exercises/10-simon/course/solution.ts'), entry);
  return entry;
}

const toy = loadToy();
const times: number[] = [];
for (let run = 0; run <= RUNS; run++) {
  const entry = what === 'game' ? changeGame(run) : newProgram(run);
  times.push(await secondsFor(() => build({ entry, toy })));
}
console.log(median(times.slice(1)));
