import v8 from 'node:v8';
import { loadToy, toyFile } from '../../hardware/load-toy.js';
import type { Toy } from '../../hardware/toy.js';
import { stampOf } from '../../support/stamp.js';
import { build, FIRMWARE_ENTRY } from './build.js';
import type { Bundle } from './bundle.js';

export type WatchResult =
  | { bundle: Bundle; toy: Toy; error?: undefined }
  | { error: Error; bundle?: undefined; toy?: undefined };

export interface WatchOptions {
  entry?: string | undefined;
  toy?: string | undefined;
  /** For a caller that wires the toy differently from its file. */
  load?: typeof loadToy;
  debug?: boolean | undefined;
}

/** Polling sees what `fs.watch` misses: an editor that saves by renaming, and a network drive. */
const POLL_MS = 100;

/**
 * For a process that mostly rebuilds, before its first build. V8's optimising threads would take as
 * much processor time as the builds. This cuts their work, and the builds are no slower for it.
 */
export const tuneForRebuilds = (): void => v8.setFlagsFromString('--no-turbo-inlining');

/**
 * Builds now, and again whenever the program or the toy file changes, also after a failed build.
 * The next build waits for `onResult`. Returns a function that stops it.
 */
export function watchBuild(
  { entry, toy: toyName, load = loadToy, debug }: WatchOptions,
  onResult: (result: WatchResult) => void | Promise<void>,
): () => void {
  const stamps = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  // A file is stamped before it is read, so that a save during the build is not missed.
  const onRead = (file: string) => void (stamps.has(file) || stamps.set(file, stampOf(file)));

  async function attempt(): Promise<WatchResult> {
    stamps.clear();
    try {
      onRead(entry ?? FIRMWARE_ENTRY);
      onRead(toyFile(toyName));
      const toy = load(toyName, onRead);
      return { bundle: await build({ entry, toy, debug, onRead }), toy };
    } catch (error) {
      return { error: error as Error };
    }
  }

  async function poll(first = false): Promise<void> {
    if (first || [...stamps].some(([file, seen]) => stampOf(file) !== seen)) {
      const result = await attempt();
      if (!stopped) await onResult(result);
    }
    if (!stopped) timer = setTimeout(() => void poll(), POLL_MS);
  }

  void poll(true);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
