import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { type Exercise, fileOf } from '../lab/exercise.js';
import { courseOf } from '../lab/exercises/editions.js';
import { courseFile } from '../lab/exercises/find.js';
import { writeWhole } from '../support/files.js';
import { packagePath } from '../support/paths.js';
import { seededRandom } from '../support/random.js';
import { BASELINE, BASELINE_TITLE, baselinePath } from './baseline.js';
import { figure, median, secondsFor, type Table } from './table.js';

const EXERCISES = courseOf(1);
const CLASS_SIZE = 25;
const JOBS = 2;
const CLASS_RUNS = 3;
/** Solutions that poll every 10 ms, which is the dearest kind to grade. */
const POLLING = packagePath('test/lab/programs');
/** The shares of a class's programs that poll, that have a mistake, and that are still the starter. */
const SHARES = { polling: 0.2, mistaken: 0.2, starter: 0.05 };

const HANGS = {
  'an endless loop': 'for (;;) {}',
  'an endless loop that works a pin': 'for (;;) digitalWrite(LED1, 1);',
  "a loop inside the engine's own routines":
    "const text = 'a'.repeat(4e6);\nfor (let found = 0; found < 1; ) found = text.indexOf('ab');",
};

function programFor(exercise: Exercise, random: () => number): string {
  const read = (file: string) => fs.readFileSync(file, 'utf8');
  let draw = random();
  if ((draw -= SHARES.starter) < 0) return read(courseFile(exercise, 'course/starter.ts'));
  const polling = path.join(POLLING, `${exercise.id}.ts`);
  if ((draw -= SHARES.polling) < 0 && fs.existsSync(polling)) return read(polling);
  const settleMs = draw < SHARES.mistaken ? 0 : 15 + 25 * random();
  const solution = read(courseFile(exercise, 'course/solution.ts'));
  return solution.replace(/SETTLE_MS = \d+/, `SETTLE_MS = ${settleMs}`);
}

/** No two students hand in the same text or the same bundle, so nothing can be reused. */
function writeClass(folder: string, size: number): void {
  const random = seededRandom(size);
  for (let student = 1; student <= size; student++) {
    const own = path.join(folder, `student-${student}`);
    fs.cpSync(POLLING, path.join(own, 'exercises'), { recursive: true });
    for (const exercise of EXERCISES) {
      const signature = `global.author = 'student ${student}';\n`;
      writeWhole(path.join(own, fileOf(exercise)), programFor(exercise, random) + signature);
    }
  }
}

/** Runs a checkout's `simon grade` as a teacher would, on the first 13 exercises. */
async function timeGrading(simon: string, folder: string) {
  const [out, rubric] = [`${folder}.csv`, `${folder}.yaml`];
  writeWhole(rubric, 'version: 1\n');
  const args = [simon, 'grade', folder, '--jobs', `${JOBS}`, '--rubric', rubric, '--out', out];
  const seconds = await secondsFor(() => spawnSync(process.execPath, args, { stdio: 'ignore' }));
  const rows = parse<Record<string, string>>(fs.readFileSync(out), { columns: true, bom: true });
  fs.rmSync(out);
  const percents = rows.flatMap(({ percent }) => (percent ? Number(percent) : []));
  const mean = percents.reduce((sum, percent) => sum + percent, 0) / rows.length;
  return { seconds, grade: percents.length < rows.length ? 'ungraded' : `${figure(mean)}%` };
}

export async function grading(): Promise<Table> {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), 'simon-bench-'));
  const commands = [
    packagePath('bin/simon.js'),
    ...(BASELINE ? [baselinePath('bin/simon.js')] : []),
  ];
  const rows: string[][] = [];
  const measure = async (folder: string, title: string, target: string, students = 1) => {
    const results = commands.map((simon) => ({ simon, times: [] as number[], grade: '' }));
    // The checkouts take turns, so that a slow spell of the machine's falls on both.
    for (let run = 0; run < (students > 1 ? CLASS_RUNS : 1); run++) {
      for (const result of results) {
        const { seconds, grade } = await timeGrading(result.simon, folder);
        result.times.push(seconds / students);
        result.grade = grade;
      }
    }
    const cells = results.flatMap(({ times, grade }) => [figure(median(times), 's', 2), grade]);
    rows.push([title, target, ...cells]);
  };
  try {
    const classFolder = path.join(scratch, 'class');
    writeClass(classFolder, CLASS_SIZE);
    const title = `${CLASS_SIZE} students, ${EXERCISES.length} exercises each`;
    await measure(classFolder, title, "half the release's", CLASS_SIZE);
    for (const [i, [kind, program]] of Object.entries(HANGS).entries()) {
      const folder = path.join(scratch, `hanging-${i}`);
      for (const exercise of EXERCISES) writeWhole(path.join(folder, fileOf(exercise)), program);
      await measure(folder, `every exercise hangs in ${kind}`, '60 s');
    }
    const then = BASELINE ? [BASELINE_TITLE, 'its mean grade'] : [];
    return { heading: [`${JOBS} jobs`, 'target', 'a student', 'mean grade', ...then], rows };
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}
