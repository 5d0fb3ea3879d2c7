import { type Command, Option } from 'commander';
import type { GradeOptions } from '../../lab/class/grade-folder.js';
import { wholeNumber } from '../connection-options.js';
import { rubricOption, seedOption, withOption } from '../lab-options.js';
import { examples, toyOption } from '../options.js';

const FORMATS = ['text', 'junit', 'csv', 'html', 'gradescope'];
const MOST_JOBS = 64;

export function register(program: Command): void {
  const format = new Option('--format <FORMAT>', "default: by --out's ending, or else text");
  program
    .command('grade')
    .description("grade a student's lab, or a class's, by what the programs do at the pins")
    .argument(
      '<DIR>',
      "a folder or a .zip: one student's, or a class's as Canvas or Moodle gives it",
    )
    .addOption(format.choices(FORMATS))
    .option(
      '--out <FILE>',
      'write the report there; give it again for more reports',
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(rubricOption())
    .addOption(seedOption("decides every timing and sequence (default: the rubric's, or 1)"))
    .addOption(toyOption())
    .addOption(withOption())
    .option(
      '--jobs <N>',
      'programs at a time (default: one a processor)',
      wholeNumber(1, MOST_JOBS),
    )
    .option(
      '--roster <CSV>',
      "Canvas's gradebook export, Moodle's grading worksheet, or a list of names: the CSV is then the one to import there",
    )
    .option('--assignment <NAME>', 'the gradebook\'s column for these marks (default: "Simon lab")')
    .option('--gradebook <FILE>', 'write the CSV to import there, and keep the usual one for --out')
    .option('--single', "DIR is one student's, whatever folders it holds")
    .addHelpText(
      'after',
      examples(
        'simon grade my-lab --format gradescope --out results.json',
        'simon grade class --rubric rubric.yaml --out report.html --out marks.csv',
        'simon grade submissions.zip --rubric rubric.yaml --roster grades.csv --out import.csv',
      ),
    )
    .action(async (folder: string, options: GradeOptions) => {
      const { Judges } = await import('../../lab/grader/judges.js');
      const judges = new Judges(options.jobs).startEarly();
      const { gradeFolder } = await import('../../lab/class/grade-folder.js');
      const { text, remarks, faults } = await gradeFolder(folder, options, judges);
      process.stdout.write(text);
      for (const remark of remarks) console.error(remark);
      if (faults.length === 0) return;
      console.error(
        ['', ...faults, 'Some work has no mark. Mend that, and grade again.'].join('\n'),
      );
      process.exitCode = 1;
    });
}
