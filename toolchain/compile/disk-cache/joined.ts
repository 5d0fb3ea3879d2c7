// Node takes far longer to find, read and parse hundreds of files than one that holds them all.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type * as Esbuild from 'esbuild';
import { packagePath } from '../../../support/paths.js';
import { stampOf } from '../../../support/stamp.js';
import { type Loaded, runCached } from './bytecode.js';
import { CACHE_FOLDER, ifPossible, keep, readKept, sha256 } from './folder.js';

export interface Script {
  /** Begins the names of its files in the cache. */
  title: string;
  /** The text of its first module. */
  entry: string;
  /** The imports that are not joined to it, and the file that it looks for them from. */
  external: string[];
  home: string;
}

/** It changes whenever one of the files does. */
const scriptName = (script: Script, inputs: string[]) =>
  `${script.title}-${sha256(JSON.stringify([script, inputs.map(stampOf)]))}`;

function join({ entry, external }: Script) {
  const esbuild = createRequire(import.meta.url)('esbuild') as typeof Esbuild;
  const { outputFiles, metafile } = esbuild.buildSync({
    stdin: { contents: entry, resolveDir: packagePath() },
    absWorkingDir: packagePath(),
    bundle: true,
    platform: 'node',
    external,
    // Our own code asks for it only to find the package, or from this folder.
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'silent',
    write: false,
  });
  const inputs = Object.keys(metafile.inputs).map((file) => path.resolve(packagePath(), file));
  return { source: outputFiles.map(({ text }) => text).join(''), inputs };
}

function isChangedSince(start: number, file: string): boolean {
  const changedAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return changedAt > start && changedAt <= Date.now();
}

/** Joins the files anew, in place of what was kept under this title. */
function renew(script: Script): void {
  const { title } = script;
  keep(`${title}.json`, () => {
    const start = Date.now();
    const { source, inputs } = join(script);
    const name = scriptName(script, inputs);
    if (inputs.some((file) => isChangedSince(start, file)))
      throw new Error('It may be out of date');
    for (const old of fs.readdirSync(CACHE_FOLDER)) {
      if (old.startsWith(`${title}-`) && !old.startsWith(name))
        fs.rmSync(path.join(CACHE_FOLDER, old), { force: true });
    }
    keep(name, () => source);
    return JSON.stringify(inputs);
  });
}

/** Runs a module and all that it imports as one script. Undefined if that cannot be kept. */
export function runJoined(script: Script): Loaded | undefined {
  function runKept(): Loaded | undefined {
    const inputs = JSON.parse(String(readKept(`${script.title}.json`))) as string[];
    const name = scriptName(script, inputs);
    const source = readKept(name)?.toString();
    return source ? runCached(name, source, script.home) : undefined;
  }
  const loaded = ifPossible(runKept);
  if (loaded) return loaded;
  renew(script);
  return ifPossible(runKept);
}
