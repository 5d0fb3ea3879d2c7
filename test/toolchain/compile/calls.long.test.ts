// Every declared built-in and every operator, with edge values: Node against real Espruino.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../support/paths.js';
import { CHIPS } from '../../support/boards.js';
import { answersIn, answersOnNode, DRIVER, rightAnswers } from './calls/answers.js';
import { DECLARED_CALLS, REFUSED_CALLS, UNCALLED } from './calls/declared.js';
import { type Difference, hasDenormal, INEXACT, LISTED, reasonFor } from './calls/listed.js';
import { OPERATOR_CALLS } from './calls/operators.js';
import { type Program, writeProgram, writePrograms } from './calls/programs.js';
import { summarise, type Summary } from './calls/summary.js';
import { buildText } from './project.js';
import { hashOf, isRecording, once, recordingOf } from './recording.js';
import { runOnChip } from './run.js';

const programs = writePrograms([...DECLARED_CALLS, ...OPERATOR_CALLS]);
const rows = programs.map((program) => [program.name, program] as const);

const prepared = once(async ({ source }: Program) => ({
  code: (await buildText(source)).code,
  right: await rightAnswers(source),
}));

function differences({ cases }: Program, right: string[], given: string[]): Difference[] {
  expect([right.length, given.length]).toEqual([cases.length, cases.length]);
  return cases
    .map((each, i) => ({ ...each, right: right[i], given: given[i] }))
    .filter((each) => each.right !== each.given);
}

const unlisted = (found: Difference[]) =>
  found
    .filter((difference) => !reasonFor(difference))
    .map(({ form, text, right, given }) => `${text} (${form}) is ${right}, not ${given}`);

const [RP2040, STM32] = CHIPS;
const recorded = recordingOf<Summary>(
  'calls',
  STM32,
  programs.map(({ name }) => name),
);

const onRelease = once(async (program: Program) => {
  const { code, right } = await prepared(program);
  const run = () => summarise(program, right, answersIn(runOnChip(DRIVER + code, STM32)));
  const { answers, own } = recorded(program.name, DRIVER + code, run);
  const given = right.map((answer, i) => own[i] ?? answer);
  expect(hashOf(given.join('\n')), 'Node no longer answers as the chip did').toBe(answers);
  return differences(program, right, given);
});

test('every member is called, except those of types that describe other values', () => {
  const owners = new Set(UNCALLED.map((name) => name.split('.')[0]));
  expect([...owners].sort().join(' ')).toBe(
    'ArrayLike IArguments Iterator PromiseLike ReadonlyArray ReadonlyMap RegExpExecArray ' +
      'RegExpMatchArray TemplateStringsArray',
  );
});

test.each(REFUSED_CALLS)('$name is refused', async (call) => {
  await expect(buildText(writeProgram('', [call]).source)).rejects.toThrow(/Espruino's functions/);
});

describe("the bundle on Node's engine, as the stub runs it", () => {
  test.each(rows)('%s', async (_, program) => {
    const { code, right } = await prepared(program);
    expect(unlisted(differences(program, right, await answersOnNode(code)))).toEqual([]);
  });
});

describe('released Espruino on the STM32', () => {
  test.each(rows)('%s', async (_, program) => {
    expect(unlisted(await onRelease(program))).toEqual([]);
  });
});

describe.skipIf(!RP2040.firmware || isRecording)('Espruino on the RP2040', () => {
  test.each(rows)('%s', async (_, program) => {
    const { code, right } = await prepared(program);
    const given = answersIn(runOnChip(DRIVER + code, RP2040));
    const found = differences(program, right, given).filter((each) => !hasDenormal(each));
    expect(unlisted(found)).toEqual([]);
  });
});

test('the manual has each listed difference, and the counts', async () => {
  const manual = readFileSync(packagePath('docs/built-ins.md'), 'utf8');
  const found = (await Promise.all(programs.map(onRelease))).flat();
  expect(new Set(found.map(reasonFor))).toEqual(new Set(Object.keys(LISTED)));
  for (const row of Object.keys(LISTED)) expect(manual).toContain(`\n| ${row} |`);

  const cases = programs.flatMap((program) => program.cases);
  const isExact = ({ name }: { name: string }) => !INEXACT.test(name);
  const [exact, differing] = [cases, found].map((all) => all.filter(isExact).length);
  const counts = [cases.length, exact - differing, differing, cases.length - exact];
  expect(manual).toContain(`| ${counts.map((n) => n.toLocaleString('en-US')).join(' | ')} |`);
});
