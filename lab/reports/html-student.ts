// One student's part of the report: notes, feedback and code.
import { Markup, markup } from '../../support/markup.js';
import { count } from '../checks/words.js';
import type { Grade } from '../grader/grade.js';
import type { ExerciseGrade, ItemGrade, GradingStatus } from '../grader/score.js';
import type { Finding, SourceFile } from '../grader/verdict.js';
import {
  exercisesText,
  isUngraded,
  notesOf,
  percentOf,
  type Report,
  statusGroups,
} from './report.js';
import { adviceLines, outOf } from './text.js';

export const classOf = (status: GradingStatus): string => status.replaceAll(' ', '-');

const badge = (status: GradingStatus): Markup =>
  markup`<span class="status ${classOf(status)}">${status}</span>`;

export const linkTo = (grade: Grade, { grades }: Report): Markup =>
  markup`<a href="#student-${grades.indexOf(grade)}">${grade.student}</a>`;

export const notesList = (notes: readonly string[]): Markup | false =>
  notes.length > 0 &&
  markup`<ul class="notes">${notes.map((note) => markup`<li>${note}</li>`)}</ul>`;

/** A picture is some kilobytes, which is too much for every miss of a whole class. */
export function findingHtml({ message, diagram, svg }: Finding, asPicture = false): Markup {
  const shown =
    asPicture && svg ? new Markup(svg) : diagram && markup`<pre tabindex="0">${diagram}</pre>`;
  return markup`<p class="said">${message}</p>${shown}`;
}

function missHtml({ name, miss, outcome, points }: ItemGrade, asPicture: boolean) {
  const kind = outcome === 'not judged' && ' advice';
  const title = markup`<b>${name}</b> <span class="faint">${outcome}, ${outOf({ score: 0, most: points })}</span>`;
  return miss && markup`<div class="miss${kind}">${title}${findingHtml(miss, asPicture)}</div>`;
}

function codeHtml({ file, text }: SourceFile, isOpen: boolean): Markup {
  const lines = text.trimEnd().split('\n');
  const numbered = lines.map((line) => markup`<i></i>${line}\n`);
  return markup`<details${isOpen && markup` open`}><summary class="faint">${file} (${count(lines.length, 'line')})</summary><pre class="code">${numbered}</pre></details>`;
}

function exerciseHtml(graded: ExerciseGrade, isAlone: boolean): Markup {
  const { exercise, status, fault, items, code } = graded;
  const score = status !== 'ungraded' && markup`<span class="faint">${outOf(graded)}</span>`;
  const advice = adviceLines(graded).join('\n');
  return markup`<h4>${exercise.id} ${score} ${status !== 'graded' && badge(status)}</h4>
${fault === undefined ? items.map((item) => missHtml(item, isAlone)) : markup`<div class="miss">${findingHtml({ message: fault })}</div>`}
${advice && markup`<div class="miss advice">${findingHtml({ message: advice })}</div>`}
${code.map((file) => codeHtml(file, isAlone))}\n`;
}

export function studentHtml(grade: Grade, report: Report): Markup {
  const { student, submission, exercises } = grade;
  const isIdle = (status: GradingStatus) => status === 'not found' || status === 'not begun';
  const begun = exercises.filter(({ status }) => !isIdle(status));
  // A zip that could not be opened leaves the same fault in every exercise.
  const shown = begun.filter(
    (each, i) => each.code.length > 0 || begun.findIndex(({ fault }) => fault === each.fault) === i,
  );
  const total = isUngraded(grade) ? badge('ungraded') : `${outOf(grade)}, ${percentOf(grade)}%`;
  const statuses = statusGroups(grade).map(
    ([status, ids]) => markup`<p>${badge(status)} ${exercisesText(grade, ids)}</p>`,
  );
  return markup`<section class="student" id="student-${report.grades.indexOf(grade)}">
<h3>${student} <span class="faint">${submission.id && `(${submission.id}) `}${total}</span></h3>
${statuses}${notesList(notesOf(grade, report))}
${shown.map((graded) => exerciseHtml(graded, report.grades.length === 1))}</section>\n`;
}
