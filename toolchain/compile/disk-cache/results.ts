import fs from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../../../support/files.js';
import { packagePath } from '../../../support/paths.js';
import type { SavedResults } from '../cache.js';
import { CACHE_FOLDER, ifPossible, keep, readKept, sha256 } from './folder.js';
import { CODE_VERSION, LIBRARIES_VERSION } from './versions.js';

const RESULTS = 'results';
/** The results that come with the package, and that no build writes to. */
const PRECOMPILED_FOLDER = packagePath('dist/precompiled');
/** Each change to the compiler begins a new folder. */
const MOST_VERSIONS = 4;
/** A version that has gathered more than this begins again. */
const MOST_RESULTS = 2000;

function tidy(): void {
  const all = path.join(CACHE_FOLDER, RESULTS);
  fs.readdirSync(all)
    .map((name) => path.join(all, name))
    .map((folder) => ({ folder, usedAt: fs.statSync(folder).mtimeMs }))
    .sort((a, b) => b.usedAt - a.usedAt)
    .filter(
      ({ folder }, age) => age >= MOST_VERSIONS || fs.readdirSync(folder).length > MOST_RESULTS,
    )
    .forEach(({ folder }) => fs.rmSync(folder, { recursive: true }));
}

function resultsOf(codeVersion: string) {
  const own = path.join(RESULTS, sha256(codeVersion + LIBRARIES_VERSION + packagePath()));
  const nameFor = (key: string) => `${sha256(codeVersion + key)}.json`;
  let isTidy = false;
  const usual: SavedResults = {
    get(key) {
      const name = nameFor(key);
      const bytes =
        ifPossible(() => fs.readFileSync(path.join(PRECOMPILED_FOLDER, name))) ??
        readKept(path.join(own, name));
      return ifPossible(() => JSON.parse(String(bytes)) as unknown);
    },
    set(key, value) {
      keep(path.join(own, nameFor(key)), () => JSON.stringify(value));
      if (!isTidy) ifPossible(tidy);
      isTidy = true;
    },
  };
  const forPackage: SavedResults = {
    get: () => undefined,
    set: (key, value) =>
      writeWhole(path.join(PRECOMPILED_FOLDER, nameFor(key)), JSON.stringify(value)),
  };
  return { usual, forPackage };
}

const results = CODE_VERSION ? resultsOf(CODE_VERSION) : undefined;

/** What this very compiler has made before. SIMON_NO_CACHE turns it off. */
export let savedResults = process.env.SIMON_NO_CACHE ? undefined : results?.usual;

/** From now on, this process makes every result anew, to come with the package. */
export function saveForPackage(): void {
  fs.rmSync(PRECOMPILED_FOLDER, { recursive: true, force: true });
  savedResults = results?.forPackage;
}
