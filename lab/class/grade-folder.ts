import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { boardOf } from '../../hardware/boards/index.js';
import { UserError } from '../../support/errors.js';
import { fileFault, writeWhole } from '../../support/files.js';
import { count } from '../checks/words.js';
import { findAlike } from './alike.js';
import { enrol } from './enrol.js';
import { gradebookOf } from './gradebook.js';
import { type Intake, takeIn } from './intake.js';
import { readRoster } from './roster.js';
import { courseOf, LATEST_VERSION } from '../exercises/editions.js';
import { summaryText } from '../reports/class-text.js';
import { csvFile } from '../reports/csv.js';
import { type Format, formatOf, FORMATS } from '../reports/formats.js';
import { type Report, ungradedLines } from '../reports/report.js';
import { grade } from '../grader/grade.js';
import { Judges } from '../grader/judges.js';
import { knownCourse, loadRubric, type Rubric, type RubricOptions } from '../grader/rubric.js';

export interface GradeOptions extends RubricOptions {
  format?: Format;
  out?: string[];
  jobs?: number;
  /** The folder is one student's, whatever it holds. */
  single?: boolean;
  /** The class list. With it, a CSV is the one that the gradebook imports. */
  roster?: string;
  /** Where that CSV goes instead, so that the usual one can be had as well. */
  gradebook?: string;
  /** The gradebook's column for these marks. */
  assignment?: string;
}

export interface Graded {
  /** The report, or a summary if the reports went into files. */
  text: string;
  /** What `text` does not say itself. */
  remarks: string[];
  /** Why these marks must not be released as they are. */
  faults: string[];
}

/** A report to write. With no file, it is printed. */
interface Output {
  file?: string | undefined;
  format: Format | 'gradebook';
}

/** Without a terminal to redraw, progress gets a line for each of this many parts. */
const PROGRESS_LINES = 10;

/** Fails now, rather than after minutes of grading. */
function checkOutput(file: string, inputs: (string | undefined)[]): void {
  const isInput = inputs.some((input) => input && path.resolve(input) === path.resolve(file));
  if (isInput || /\.(ts|zip)$/i.test(file)) {
    throw new UserError(`The report would overwrite ${file}. Give --out another name.`);
  }
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (!existing) fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(existing ? file : path.dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw new UserError(`Cannot write ${file}: ${fileFault(error)}.`);
  }
}

function showProgress(students: number): (done: number, all: number) => void {
  const { stderr } = process;
  const partOf = (done: number, all: number) => Math.floor((PROGRESS_LINES * done) / all);
  return (done, all) => {
    const line = `Graded ${done} of ${count(all, 'program')} from ${count(students, 'student')}`;
    if (stderr.isTTY) stderr.write(`\r${line}${done === all ? '\n' : ''}`);
    else if (students > 1 && partOf(done, all) > partOf(done - 1, all)) stderr.write(`${line}\n`);
  };
}

function outputsOf({ format, out = [], roster, gradebook, assignment }: GradeOptions): Output[] {
  if (format && out.length > 1) {
    throw new UserError(
      "With several --out files, leave out --format: each file's ending decides.",
    );
  }
  const asked: Output[] = out.map((file) => ({ file, format: format ?? formatOf(file) }));
  if (asked.length === 0) asked.push({ format: format ?? 'text' });
  if (!roster) {
    if (gradebook ?? assignment) throw new UserError('--gradebook and --assignment need --roster.');
    return asked;
  }
  if (!gradebook && asked.some((output) => output.format === 'csv')) {
    return asked.map((output) =>
      output.format === 'csv' ? { ...output, format: 'gradebook' } : output,
    );
  }
  const file = gradebook ?? `${roster.replace(/\.\w+$/, '')}-graded.csv`;
  return [...asked, { file, format: 'gradebook' }];
}

/** Says which exercises count where no rubric did, and names those that were handed in but do not. */
function courseRemarks(
  { submissions, version }: Intake,
  rubric: Rubric,
  options: GradeOptions,
): string[] {
  const handedIn = new Set(submissions.flatMap(({ programs }) => [...(programs?.keys() ?? [])]));
  for (const { exercise } of rubric.exercises) handedIn.delete(exercise.id);
  const shorter = `With no rubric, the first ${courseOf(version).length} exercises count, as this work shows no sign of the longer course.`;
  return [
    ...(!options.rubric && version < LATEST_VERSION ? [shorter] : []),
    ...(handedIn.size > 0
      ? [`Left out, as not in the rubric: ${[...handedIn].sort().join(', ')}.`]
      : []),
  ];
}

async function gradeIn(
  scratch: string,
  given: string,
  options: GradeOptions,
  judges: Judges,
): Promise<Graded> {
  const outputs = outputsOf(options);
  const roster = options.roster ? readRoster(options.roster) : undefined;
  const fillGradebook = roster && gradebookOf(roster, options.assignment);
  const intake = takeIn(given, knownCourse(options), { scratch, single: options.single });
  const rubric = loadRubric(options, intake.version);
  const enrolment = roster && enrol(intake.submissions, roster);
  const { submissions } = enrolment ?? intake;
  if (submissions.length > 1 && outputs.some(({ format }) => format === 'gradescope')) {
    throw new UserError(
      `Gradescope's format is for one student, and ${given} holds ${submissions.length}. ` +
        "Name one student's folder, or add --single if it is one.",
    );
  }
  const files = outputs.flatMap(({ file }) => file ?? []);
  files.forEach((file, i) => {
    checkOutput(file, [options.rubric, rubric.toyName, options.roster, ...files.slice(0, i)]);
  });

  const grades = await grade(submissions, rubric, judges, showProgress(submissions.length));
  const gradebook = enrolment && fillGradebook?.(grades, enrolment);
  const report: Report = {
    grades,
    seed: rubric.seed,
    toy: `the toy ${rubric.toy.name} (${boardOf(rubric.toy).title})`,
    remarks: [
      ...intake.remarks,
      ...courseRemarks(intake, rubric, options),
      ...(gradebook ? [gradebook.remark] : []),
    ],
    alike: findAlike(grades),
  };
  const textOf = ({ format }: Output) =>
    format === 'gradebook' ? csvFile(gradebook?.rows ?? []) : FORMATS[format].write(report);
  for (const output of outputs) if (output.file) writeWhole(output.file, textOf(output));

  const wrote = files.length > 0 ? [`Wrote ${files.join(', ')} (seed ${rubric.seed}).`] : [];
  const faults = [
    ...ungradedLines(grades).map((line) => `UNGRADED: ${line}`),
    ...(enrolment?.faults ?? []),
  ];
  const printed = outputs.find(({ file }) => !file);
  if (!printed) return { text: `${summaryText(report)}\n\n${wrote.join()}\n`, remarks: [], faults };
  const unsaid = { gradebook: [summaryText(report)], text: [], html: [] }[printed.format as string];
  return { text: textOf(printed), remarks: [...(unsaid ?? report.remarks), ...wrote], faults };
}

/** Grades a student's work or a class's, from a folder or a zip, and writes the reports. */
export async function gradeFolder(
  given: string,
  options: GradeOptions,
  judges = new Judges(options.jobs),
): Promise<Graded> {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'simon-grade-')));
  try {
    return await gradeIn(scratch, given, options, judges);
  } finally {
    judges.close();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
