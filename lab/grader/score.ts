// From a verdict to marks. The command line and the page both count them here.
import { type Exercise, fileOf, SOURCE_ITEMS } from '../exercise.js';
import type { Finding, SourceFile, Verdict } from './verdict.js';

/** When Gradescope shows a result to the student. */
export const VISIBILITIES = ['visible', 'after_due_date', 'after_published', 'hidden'] as const;

export type Visibility = (typeof VISIBILITIES)[number];

export interface Item {
  name: string;
  rule: string;
  points: number;
  visibility: Visibility;
}

export interface Score {
  score: number;
  most: number;
}

/** `ungraded` is the grader's own failure. Its score is unknown, and must never be shown as 0. */
export type GradingStatus = 'graded' | 'not found' | 'not begun' | 'ungraded' | 'failed to build';

export type CheckResult = 'passed' | 'failed' | 'not judged';

export interface ItemGrade extends Item {
  outcome: CheckResult;
  /** Why it earned nothing, unless it passed. */
  miss?: Finding;
}

export interface ExerciseGrade extends Score {
  exercise: Exercise;
  status: GradingStatus;
  /** Why the checks did not run, or were stopped. Each item then misses with this message. */
  fault?: string;
  items: ItemGrade[];
  /** Advice, each as `file:line:column: message`. */
  typeErrors: string[];
  /** The program that was graded, and then the student's files that it imports. */
  code: SourceFile[];
}

/** What a student handed in for one exercise. */
export interface HandedIn extends SourceFile {
  isStarter: boolean;
}

const NOT_YET: Finding = { message: 'This counts once another check passes.', isUnjudged: true };
const STATUS_BY_CAUSE = { limit: 'graded', build: 'failed to build', grader: 'ungraded' } as const;

/** Shares of points are rounded only here, so that thirds add up to a whole. */
export const rounded = (points: number): number => Number(points.toFixed(2));

const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

export const totalOf = (scores: readonly Score[]): Score => ({
  score: sum(scores.map(({ score }) => score)),
  most: sum(scores.map(({ most }) => most)),
});

const withoutComments = (text: string): string => text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|\s/g, '');

/** True for a program with no code beyond the starter's, whatever became of its comments. */
export const addsNothing = (text: string, starter: string): boolean =>
  ['', withoutComments(starter)].includes(withoutComments(text));

export const isPassed = ({ items }: ExerciseGrade): boolean => items.every(({ miss }) => !miss);

function scoreItems(rubric: Item[], missOf: (name: string) => Finding | undefined) {
  const items = rubric.map((item): ItemGrade => {
    const miss = missOf(item.name);
    if (!miss) return { ...item, outcome: 'passed' };
    return { ...item, outcome: miss.isUnjudged ? 'not judged' : 'failed', miss };
  });
  const scores = items.map(({ miss, points }) => ({ score: miss ? 0 : points, most: points }));
  return { items, ...totalOf(scores) };
}

function missFinder(rubric: Item[], verdict: Verdict): (name: string) => Finding | undefined {
  if (verdict.fault !== undefined) {
    return () => ({ message: verdict.fault, isUnjudged: verdict.cause !== 'limit' });
  }
  const misses = new Map(Object.entries(verdict.misses));
  const anyPassed = rubric.some(({ name }) => !SOURCE_ITEMS.includes(name) && !misses.has(name));
  return (name) => (SOURCE_ITEMS.includes(name) && !anyPassed ? NOT_YET : misses.get(name));
}

export function scoreExercise(
  exercise: Exercise,
  rubric: Item[],
  verdict: Verdict,
  program?: HandedIn,
): ExerciseGrade {
  const { fault, typeErrors = [], imports = [] } = verdict;
  const judged = verdict.fault === undefined ? 'graded' : STATUS_BY_CAUSE[verdict.cause];
  const status = program?.isStarter && judged !== 'ungraded' ? 'not begun' : judged;
  const code = program ? [{ file: program.file, text: program.text }, ...imports] : imports;
  const scored = scoreItems(rubric, missFinder(rubric, verdict));
  return { exercise, status, fault, typeErrors, code, ...scored };
}

export function scoreMissing(exercise: Exercise, rubric: Item[]): ExerciseGrade {
  const fault = `${fileOf(exercise)} is missing.`;
  const scored = scoreItems(rubric, () => ({ message: fault, isUnjudged: true }));
  return { exercise, status: 'not found', fault, typeErrors: [], code: [], ...scored };
}
