import fs from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../../support/paths.js';
import { scratchFolder } from '../../support/cli.js';

const COPIED = ['package.json', 'dist', 'firmware', 'hardware', 'toolchain/compile/runtime'];

/** Begins a script. `compiled` then says whether TypeScript has been loaded. */
export const NOTING_TYPESCRIPT = `
  import fs from 'node:fs';
  const read = fs.readFileSync;
  let compiled = false;
  fs.readFileSync = (file, ...more) => ((compiled ||= /lib.typescript\\.js$/.test(file)), read(file, ...more));`;

/** As much of the package as a build needs, with an empty cache. Gives its folder. */
export function copyOfPackage(): string {
  const root = fs.realpathSync(scratchFolder());
  const at = (...parts: string[]) => path.join(root, ...parts);
  for (const name of COPIED) fs.cpSync(packagePath(name), at(name), { recursive: true });
  fs.mkdirSync(at('node_modules'));
  for (const name of fs.readdirSync(packagePath('node_modules'))) {
    if (name.startsWith('.')) continue;
    fs.symlinkSync(packagePath('node_modules', name), at('node_modules', name), 'junction');
  }
  return root;
}
