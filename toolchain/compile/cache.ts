import { isInside, packagePath } from '../../support/paths.js';
import { portableName } from './package-names.js';
import { savedResults } from './platform.js';

/** Results that outlast a process, as JSON. A key must hold all that its result was made from. */
export interface SavedResults {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
}

type Cache<T> = (file: string, text: string, make: () => T) => T;

/** Nearly every build needs some of these, and they seldom change. */
const SAVED_FOLDERS = ['firmware', 'toolchain/compile/runtime'].map((name) => packagePath(name));

/** Enough for every file of several programs; a grader's thousands do not pile up. */
const MOST_ENTRIES = 200;

/** Keeps the last result for each file, for as long as the text that it came from is the same. */
export function cacheByText<T>(): Cache<T> {
  const entries = new Map<string, { text: string; value: T }>();
  return (file, text, make) => {
    const known = entries.get(file);
    const entry = known?.text === text ? known : { text, value: make() };
    // Setting it anew puts it last, so the first is the one least recently used.
    entries.delete(file);
    entries.set(file, entry);
    if (entries.size > MOST_ENTRIES) entries.delete(entries.keys().next().value ?? '');
    return entry.value;
  };
}

/** The same, and for the package's own files it also lasts from one process to the next. */
export function lastingCacheByText<T>(title: string): Cache<T> {
  const inMemory = cacheByText<T>();
  return (file, text, make) =>
    inMemory(file, text, () => {
      if (!savedResults || !SAVED_FOLDERS.some((folder) => isInside(folder, file))) return make();
      const key = JSON.stringify([title, portableName(file), text]);
      const saved = savedResults.get(key) as T | undefined;
      const value = saved ?? make();
      if (saved === undefined) savedResults.set(key, value);
      return value;
    });
}

/** A saved result, or else a new one, which is saved. `make` may then load what it needs. */
export async function savedOrMade<T>(key: unknown[], make: () => Promise<T>): Promise<T> {
  const saved = savedResults?.get(JSON.stringify(key)) as T | undefined;
  if (saved !== undefined) return saved;
  const value = await make();
  savedResults?.set(JSON.stringify(key), value);
  return value;
}
