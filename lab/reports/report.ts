import type { Alike } from '../class/alike.js';
import type { Grade } from '../grader/grade.js';
import type { Score, GradingStatus } from '../grader/score.js';

/** All that any format may show. */
export interface Report {
  grades: readonly Grade[];
  seed: number;
  /** Its name, and its board's. */
  toy: string;
  /** About the class as a whole. */
  remarks: readonly string[];
  alike: readonly Alike[];
}

const MOST_NAMED = 3;

export const CHANCE =
  'Short programs agree by chance, above all when they follow the hints. A long one is a reason to ask, and no proof.';

export const percentOf = ({ score, most }: Score): number => Math.round((100 * score) / most);

/** One ungraded exercise leaves the total unknown. Otherwise, how far the best exercise came. */
export function statusOf({ exercises }: Grade): GradingStatus {
  const order = ['ungraded', 'graded', 'failed to build', 'not begun'] as const;
  return order.find((status) => exercises.some((each) => each.status === status)) ?? 'not found';
}

export const isUngraded = (grade: Grade): boolean => statusOf(grade) === 'ungraded';

/** Each status but `graded`, with the exercises that have it. */
export function statusGroups({ exercises }: Grade): [GradingStatus, string[]][] {
  const statuses = ['ungraded', 'failed to build', 'not begun', 'not found'] as const;
  return statuses
    .map((status): [GradingStatus, string[]] => [
      status,
      exercises.filter((each) => each.status === status).map(({ exercise }) => exercise.id),
    ])
    .filter(([, ids]) => ids.length > 0);
}

export const exercisesText = ({ exercises }: Grade, ids: readonly string[]): string =>
  ids.length > 1 && ids.length === exercises.length ? 'every exercise' : ids.join(', ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function alikeNotes(grade: Grade, alike: readonly Alike[]): string[] {
  const own = alike.filter(({ grades }) => grades.includes(grade));
  const others = ({ grades }: Alike): string => {
    const names = grades.filter((other) => other !== grade).map(({ student }) => student);
    const more = names.splice(MOST_NAMED).length;
    return names.join('; ') + (more > 0 ? ` and ${more} more` : '');
  };
  const note = (groups: Alike[], weight: string) => {
    const which = groups.map((group) => `${group.exercise.id} (${others(group)})`);
    return which.length > 0
      ? [`The same but for names and comments${weight}: ${which.join(', ')}.`]
      : [];
  };
  return [
    ...note(
      own.filter(({ isTelling }) => isTelling),
      '',
    ),
    ...note(
      own.filter(({ isTelling }) => !isTelling),
      ', though too short to mean much',
    ),
  ];
}

/** What a teacher should know about one student's work, beside its marks. */
export const notesOf = (grade: Grade, { alike }: Pick<Report, 'alike'>): string[] => [
  ...(grade.submission.notes ?? []),
  ...alikeNotes(grade, alike),
];

/** A line for each student whose total is unknown. */
export const ungradedLines = (grades: readonly Grade[]): string[] =>
  grades.filter(isUngraded).map((grade) => {
    const { student, exercises } = grade;
    const ungraded = exercises.filter(({ status }) => status === 'ungraded');
    const ids = exercisesText(
      grade,
      ungraded.map(({ exercise }) => exercise.id),
    );
    return `${student} (${ids}): ${ungraded[0]?.fault}`;
  });
