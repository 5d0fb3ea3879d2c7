import type { Command } from 'commander';
import { UserError } from '../../support/errors.js';
import type { LinkOptions } from '../../toolchain/link/node/open-link.js';
import { withConnectionOptions } from '../connection-options.js';
import { examples, toyOption } from '../options.js';

type Options = LinkOptions & { toy?: string; report?: string; name?: string };

async function examine({ report, name, ...options }: Options): Promise<void> {
  if (name !== undefined && report === undefined) {
    throw new UserError('--name goes on the report. Add --report FILE.html.');
  }
  const { loadToy } = await import('../../hardware/load-toy.js');
  const toy = loadToy(options.toy);
  const { writeWhole } = await import('../../support/files.js');
  const { checkReportFile } = await import('../../toolchain/doctor/node/report-file.js');
  const { runDoctor } = await import('../../toolchain/doctor/node/run-doctor.js');
  const { stdioDialogue } = await import('../../toolchain/doctor/node/stdio-dialogue.js');
  const { doctorReport } = await import('../../toolchain/doctor/report.js');
  if (report !== undefined) checkReportFile(report);
  const user = stdioDialogue();
  const checkUp = await runDoctor(toy, options, user).finally(() => user.close());
  if (checkUp.faults.length > 0) process.exitCode = 1;
  if (report === undefined) return;
  writeWhole(report, doctorReport(checkUp, name, new Date()));
  console.log(`\nWrote ${report}.`);
}

export function register(program: Command): void {
  withConnectionOptions(program.command('doctor').addOption(toyOption()))
    .description('test the wiring, part by part, and say which wire is wrong')
    .option('--report <FILE.html>', 'also write the findings as a page to hand in')
    .option('--name <NAME>', 'whose toy it is, for the report')
    .addHelpText(
      'after',
      examples(
        'simon doctor --toy rpi-pico',
        'simon doctor --report wiring.html --name "Ada Lovelace"',
      ),
    )
    .action(examine);
}
