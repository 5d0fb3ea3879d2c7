import type { Command } from 'commander';
import type * as Work from '../build-bundle.js';
import { debugOption, entryArgument, examples, toyOption } from '../options.js';

export function register(program: Command): void {
  program
    .command('build')
    .description('compile a program into the bundle that goes on the board')
    .addArgument(entryArgument())
    .addOption(toyOption())
    .option('--out <FILE>', 'the file to write (default: build/NAME.js, and NAME.js.map beside it)')
    .option('--firmware <UF2>', 'join the bundle to this Espruino image, for a Raspberry Pi Pico')
    .option('--explain', 'list how many bytes each source file and helper takes')
    .addOption(debugOption())
    .addHelpText(
      'after',
      examples(
        'simon build --toy rpi-pico',
        'simon build blink.ts --out blink.js',
        'simon build --firmware espruino.uf2 --out toy.uf2',
      ),
    )
    .action(async (entry: string | undefined, options: Work.Options) => {
      // One build is too short to gain from V8's optimising compiler, or to wait before it
      // learns from a function's calls.
      (await import('node:v8')).setFlagsFromString('--no-opt --no-lazy-feedback-allocation');
      const { withJoined } = await import('../../toolchain/compile/disk-cache/own-script.js');
      await withJoined<typeof Work>('cli/build-bundle.js', (work) =>
        work.buildBundle(entry, options),
      );
    });
}
