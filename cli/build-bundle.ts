// The work of `simon build`. The command runs this file and all that it imports as one script.
import { loadToy, toyFile, toyWarnings } from '../hardware/load-toy.js';
import { build } from '../toolchain/compile/build.js';
import { describeSize, explainSize } from '../toolchain/compile/size.js';
import { writeBundle } from '../toolchain/compile/write-bundle.js';

export interface Options {
  toy?: string;
  out?: string;
  firmware?: string;
  explain?: boolean;
  debug?: boolean;
}

export async function buildBundle(entry: string | undefined, options: Options): Promise<void> {
  const toyName = options.toy ?? (options.firmware ? 'rpi-pico' : undefined);
  const toy = loadToy(toyName);
  for (const warning of toyWarnings(toy)) console.error(`Warning: ${warning}`);

  const bundle = await build({ entry, toy, debug: options.debug });
  if (options.explain) console.log(explainSize(bundle));
  const size = describeSize(bundle.code, toy);
  const file = writeBundle(bundle, { ...options, entry, toy, toyFile: toyFile(toyName) });
  console.log(`${file}: ${size}`);
}
