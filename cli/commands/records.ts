import { type Command, Option } from 'commander';
import { UserError } from '../../support/errors.js';
import type { LinkOptions } from '../../toolchain/link/node/open-link.js';
import type { RecordsFormat } from '../../toolchain/records/show-records.js';
import { withConnectionOptions } from '../connection-options.js';
import { examples } from '../options.js';

async function records(options: LinkOptions & { format: RecordsFormat; clear?: true }) {
  const { withSession } = await import('../../toolchain/link/node/open-link.js');
  const { CLEARED, clearRecords, DAMAGED, readRecords, TOO_NEW } =
    await import('../../toolchain/records/board-records.js');
  const { showRecords } = await import('../../toolchain/records/show-records.js');
  await withSession(options, async (session) => {
    const found = await readRecords(session);
    if (found.newer) {
      if (!options.clear) throw new UserError(`${TOO_NEW}. Update to read them.`);
      console.error(`${TOO_NEW}, so they are not shown.`);
    } else {
      if (found.isDamaged) console.error(DAMAGED);
      process.stdout.write(showRecords(found.records, options.format));
    }
    if (!options.clear) return;
    await clearRecords(session);
    console.error(CLEARED);
  });
}

export function register(program: Command): void {
  const format = new Option('--format <FORMAT>', 'how to print them');
  withConnectionOptions(program.command('records'))
    .description("show a board's best scores and reaction times")
    .addOption(format.choices(['table', 'json', 'csv']).default('table'))
    .option('--clear', 'print them one last time, then erase them')
    .addHelpText('after', examples('simon records', 'simon records --format csv --clear > kit.csv'))
    .action(records);
}
