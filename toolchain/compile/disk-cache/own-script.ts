import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../support/paths.js';
import { LIBRARIES } from '../libraries.js';
import { runJoined } from './joined.js';

/**
 * Gives `use` a module of dist/ that is joined to all its imports, and so has its own copy of them.
 * With SIMON_DEBUG it is imported as usual, for the sake of an error's stack.
 */
export async function withJoined<Module>(name: string, use: (module: Module) => Promise<void>) {
  const home = packagePath('dist', name);
  const script = {
    title: path.parse(name).name,
    entry: `export * from ${JSON.stringify(home)};`,
    external: Object.keys(LIBRARIES),
    home,
  };
  const joined = process.env.SIMON_DEBUG ? undefined : runJoined(script);
  await use((joined?.exports ?? (await import(pathToFileURL(home).href))) as Module);
  joined?.save();
}
