import type { Command } from 'commander';
import type { LinkOptions } from '../../toolchain/link/node/open-link.js';
import { withConnectionOptions } from '../connection-options.js';
import { debugOption, entryArgument, examples, toyOption } from '../options.js';

async function show(
  entry: string | undefined,
  options: LinkOptions & { toy?: string; debug?: boolean },
) {
  const { buildCandidates } = await import('../../toolchain/monitor/node/candidates.js');
  const { monitor } = await import('../../toolchain/monitor/node/monitor.js');
  const { stdioTerminal } = await import('../../toolchain/monitor/node/stdio-terminal.js');
  const candidates = await buildCandidates(entry, options.toy, options.debug);
  await monitor({ connection: options, candidates, ...stdioTerminal() });
}

export function register(program: Command): void {
  const toy = toyOption();
  toy.description = "the toy that was flashed (default: the project's, or any built-in one)";
  withConnectionOptions(program.command('monitor').addArgument(entryArgument()).addOption(toy))
    .description("show the board's console, with errors at their TypeScript lines")
    .addOption(debugOption('the program was flashed with --debug'))
    .addHelpText('after', examples('simon monitor', 'simon monitor blink.ts --toy my-toy.yaml'))
    .action(show);
}
