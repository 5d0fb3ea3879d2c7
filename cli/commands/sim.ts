import type { Command } from 'commander';
import { wholeNumber } from '../connection-options.js';
import { debugOption, entryArgument, examples, firmwareOption, toyOption } from '../options.js';

const HIGHEST_PORT = 65_535;

interface Options {
  toy?: string;
  firmware?: string;
  debug?: boolean;
  port?: number;
  out?: string;
  open: boolean;
}

export function register(program: Command): void {
  program
    .command('sim')
    .description('play, edit and flash in the browser, beside a breadboard and a logic analyser')
    .addArgument(entryArgument())
    .addOption(toyOption())
    .addOption(firmwareOption())
    .option('--no-open', 'print the address, but do not open the browser')
    .option(
      '--port <NUMBER>',
      'the port, or 0 for any (default: the first free one from 1978)',
      wholeNumber(0, HIGHEST_PORT),
    )
    .option('--out <DIR>', 'write a static site there, instead of serving')
    .addOption(debugOption())
    .addHelpText(
      'after',
      examples(
        'simon sim',
        'simon sim blink.ts --toy rpi-pico',
        'simon sim --firmware espruino_2v29_pico_1r3.bin',
        'simon sim --out site',
      ),
    )
    .action(async (entry: string | undefined, { port, out, open, ...choices }: Options) => {
      (await import('../../toolchain/compile/watch.js')).tuneForRebuilds();
      const { makeCatalogue } = await import('../../web/catalogue.js');
      const catalogue = makeCatalogue({ ...choices, entry });
      if (choices.firmware !== undefined) {
        const { aboutImage } = await import('../../sim/about-image.js');
        console.log(`${aboutImage(choices.firmware)} runs the program.`);
      }
      if (out !== undefined) {
        const { writeSite } = await import('../../web/site.js');
        const left = await writeSite(out, catalogue);
        if (left.length > 0)
          console.log(`Left out, as the program does not build for them: ${left.join(', ')}.`);
        return console.log(
          `Wrote the simulator to ${out}. Host that folder, or open its index.html.`,
        );
      }
      const { serve } = await import('../../web/server.js');
      const { openBrowser } = await import('../../web/open-browser.js');
      const { url } = await serve(catalogue, { port, onError: console.error });
      console.log(`The simulator is at ${url}\nSaving a file reloads it. Ctrl-C stops it.`);
      if (open) openBrowser(url);
    });
}
