// Hashes that change whenever the compiler, or a library that it uses, does.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageText } from '../../../support/files.js';
import { packagePath } from '../../../support/paths.js';
import { LIBRARIES } from '../libraries.js';
import { ifPossible, sha256 } from './folder.js';

const IMPORTED = ['typescript', 'acorn', 'acorn-walk', 'magic-string', '@jridgewell/trace-mapping'];

/** The package.json of each of these libraries, and of all that they use, by its path. */
function manifestsOf(names: string[], user: string, found = new Map<string, string>()) {
  const places = createRequire(user).resolve.paths('library') ?? [];
  for (const name of names) {
    const file = places.map((place) => path.join(place, name, 'package.json')).find(fs.existsSync);
    if (!file || found.has(file)) continue;
    const text = fs.readFileSync(file, 'utf8');
    found.set(file, text);
    const { dependencies = {} } = JSON.parse(text) as { dependencies?: object };
    manifestsOf(Object.keys(dependencies), fs.realpathSync.native(file), found);
  }
  return found;
}

const libraries = manifestsOf(
  [...Object.keys(LIBRARIES), ...IMPORTED],
  packagePath('package.json'),
);

export const LIBRARIES_VERSION = sha256([...libraries.values()].join());

/** Where the code that is running lies: dist/, or the TypeScript itself under a test runner. */
const RUNNING = fileURLToPath(new URL('../../..', import.meta.url));
const CODE = [
  ...['toolchain/compile', 'hardware', 'support'].map((folder) => path.join(RUNNING, folder)),
  packagePath('toolchain/compile/runtime'),
];

const textsIn = (folder: string): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return textsIn(file);
    return /(?<!\.d)\.[jt]s$/.test(file) ? [entry.name, fs.readFileSync(file, 'utf8')] : [];
  });

/** Our code, and the libraries that it asks for. It is the same wherever the package is installed. */
function codeVersion(): string {
  const { dependencies } = JSON.parse(packageText('package.json')) as { dependencies: object };
  return sha256(JSON.stringify(dependencies) + CODE.flatMap(textsIn).join('\0'));
}

/** Taken at once, as the files may change while this process goes on with the old code. */
export const CODE_VERSION = ifPossible(codeVersion);
