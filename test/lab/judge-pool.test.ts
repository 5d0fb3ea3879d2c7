import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadToy } from '../../hardware/load-toy.js';
import { findExercise } from '../../lab/exercises/find.js';
import { starterOf } from '../../lab/exercises/starter.js';
import { gradeWork } from '../../lab/grader/grade-work.js';
import { type Ending, JudgePool } from '../../lab/grader/judge-pool.js';
import { judge } from '../../lab/grader/judge.js';
import { usualRubric } from '../../lab/grader/rubric.js';
import { seedFor } from '../../lab/grader/seed.js';
import type { Verdict } from '../../lab/grader/verdict.js';
import { memoryFiles } from '../../support/memory-files.js';
import { path } from '../../support/paths.js';
import { edited, jobFor, solutionOf } from './support.js';

const toy = loadToy();
const PASS = { misses: {} };

/** A pool whose workers give these answers in turn. */
function scripted(...answers: (Verdict | Ending)[]) {
  const asked: [worker: number, patience: number][] = [];
  let workers = 0;
  const pool = new JudgePool(() => {
    const id = workers++;
    return {
      ask: async (_, patience) => (asked.push([id, patience]), answers.shift()!),
      stop() {},
    };
  }, 1);
  const judgeSome = (count: number) => pool.judgeAll(Array(count).fill(jobFor('light', '/')));
  return { asked, judgeSome };
}

test.each(['build', 'check', 'lost', 'memory'] as const)(
  'after an ending in %s, a new and more patient worker tries again',
  async (ended) => {
    const { asked, judgeSome } = scripted(PASS, { ended }, PASS);
    expect(await judgeSome(2)).toEqual([PASS, PASS]);
    expect(asked).toEqual([
      [0, 1],
      [0, 1],
      [1, 10],
    ]);
  },
);

test.each([
  ['build', 'grader', /no mark.*build ran out of time/],
  ['check', 'grader', /no mark.*check ran out of time/],
  ['lost', 'grader', /no mark.*stopped from outside/],
  ['start', 'grader', /no mark.*could not start/],
  ['memory', 'limit', /too much memory/],
] as const)('a second ending in %s is put down to the %s', async (ended, cause, fault) => {
  const verdicts = await scripted(PASS, { ended }, { ended }, PASS).judgeSome(3);
  expect(verdicts).toEqual([PASS, { cause, fault: expect.stringMatching(fault) }, PASS]);
});

test('a grader that never starts marks nobody', async () => {
  const broken = { ended: 'start', log: 'no such module' } as const;
  await expect(scripted(broken, broken).judgeSome(1)).rejects.toThrow(/did not start[^]*no such/);
});

test('each check keeps the seed that it has always had', () => {
  expect(seedFor(48213, '04-debounce', 'bounce')).toBe(crc32('48213,04-debounce,bounce'));
});

/** Grades a program that is in memory alone. */
async function graded(name: string, text?: string, others = {}, types = 0) {
  const exercise = findExercise(name);
  const [folder, file] = [path.resolve('/student'), `${exercise.id}.ts`];
  const texts = Object.entries({ [file]: text ?? '', ...others });
  const files = memoryFiles(Object.fromEntries(texts.map(([n, t]) => [path.join(folder, n), t])));
  const pool = new JudgePool(() => ({ ask: (job) => judge(job, { files }), stop() {} }), 1);
  const { items } = usualRubric([exercise], toy).exercises[0]!;
  if (types) items.push({ name: 'types', rule: '', points: types, visibility: 'visible' });
  const program =
    text === undefined ? text : { file, text, isStarter: text === starterOf(exercise) };
  return (await gradeWork([{ exercise, items, toy, seed: 1, folder, program }], pool))[0]!;
}

test.each([
  ['not found', undefined, 'not judged'],
  ['not begun', starterOf(findExercise('light')), 'failed'],
  ['failed to build', 'const = ;', 'not judged'],
  ['graded', 'for (;;) {}', 'failed'],
  ['graded', solutionOf('light'), 'passed'],
])('an exercise can be %s', async (status, text, outcome) => {
  const grade = await graded('light', text);
  expect([grade.status, grade.items[0]!.outcome]).toEqual([status, outcome]);
});

test('a type error is advice, and costs only what the rubric says', async () => {
  const text = edited('light', [/$/, "\nconst on = true;\nif (on == 0) print('off');"]);
  const [usual, strict] = [await graded('light', text), await graded('light', text, {}, 2)];
  expect(usual).toMatchObject({ status: 'graded', score: 5, most: 5 });
  expect(usual.typeErrors).toEqual([expect.stringMatching(/01-light\.ts:\d+:5: /)]);
  expect(strict).toMatchObject({ score: 5, most: 7 });
  expect(await graded('light', solutionOf('light'), {}, 2)).toMatchObject({ score: 7, most: 7 });
  expect(await graded('light', '', {}, 2)).toMatchObject({ score: 0 });
});

test("the grade holds the student's code, with what it imports", async () => {
  const [main, lamp] = ["import './parts/lamp.js';", solutionOf('light')];
  const { code, score } = await graded('light', main, { 'parts/lamp.ts': lamp, 'unused.ts': '' });
  expect(code).toEqual([
    { file: '01-light.ts', text: main },
    { file: 'parts/lamp.ts', text: lamp },
  ]);
  expect(score).toBe(5);
});

test("a crash inside one of the compiler's helpers names the student's own line", async () => {
  const { items } = await graded('light', "\nsetTimeout(() => print(JSON.parse('{')), 1);");
  expect(items[0]!.miss!.message).toMatch(/crashed .*01-light\.ts:2:\d+\)$/);
});

test('a crash counts though its message follows half a line', async () => {
  const crash = "setTimeout(() => { print(1); USB.print('wait... '); JSON.parse('{'); }, 1);";
  const { items } = await graded('light', `${crash}\n${solutionOf('light')}`);
  expect(items[0]!.miss!.message).toContain('crashed');
});
