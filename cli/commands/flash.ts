import type { Command } from 'commander';
import type { LinkOptions } from '../../toolchain/link/node/open-link.js';
import { withConnectionOptions } from '../connection-options.js';
import { debugOption, entryArgument, examples, toyOption } from '../options.js';

type Options = LinkOptions & { toy?: string; watch?: true; debug?: true; force?: true };

async function flashOnce(entry: string | undefined, options: Options): Promise<void> {
  const { loadToy } = await import('../../hardware/load-toy.js');
  const toy = loadToy(options.toy);
  const { build } = await import('../../toolchain/compile/build.js');
  const { flashBundle } = await import('../../toolchain/flash/node/flash-bundle.js');
  const { quitOnSignals } = await import('../../toolchain/monitor/node/quit-signal.js');
  const bundle = await build({ entry, toy, debug: options.debug });
  await flashBundle({ toy, bundle }, options, process.stdout, quitOnSignals().signal);
}

async function keepFlashing(entry: string | undefined, options: Options): Promise<void> {
  (await import('../../toolchain/compile/watch.js')).tuneForRebuilds();
  const { flashOnSave } = await import('../../toolchain/flash/node/flash-on-save.js');
  const { stdioTerminal } = await import('../../toolchain/monitor/node/stdio-terminal.js');
  await flashOnSave({
    entry,
    toy: options.toy,
    debug: options.debug,
    connection: options,
    ...stdioTerminal(),
  });
}

export function register(program: Command): void {
  withConnectionOptions(
    program.command('flash').addArgument(entryArgument()).addOption(toyOption()),
  )
    .description('build, store on the board, verify and start')
    .option('--watch', 'flash again on each save, and show the console in between')
    .option('--force', "go on even if the board is not the toy's")
    .addOption(debugOption())
    .addHelpText(
      'after',
      examples('simon flash --toy rpi-pico', 'simon flash blink.ts --port /dev/ttyACM0 --watch'),
    )
    .action((entry: string | undefined, options: Options) =>
      (options.watch ? keepFlashing : flashOnce)(entry, options),
    );
}
