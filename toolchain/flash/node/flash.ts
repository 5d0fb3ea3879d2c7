import { fork } from 'node:child_process';
import { once } from 'node:events';
import { UserError } from '../../../support/errors.js';
import { packagePath } from '../../../support/paths.js';
import type { LinkOptions } from '../../link/node/open-link.js';
import { Interrupted, type ProgramToStore, type Progress, withStanding } from '../store-program.js';

export interface FlashJob extends ProgramToStore {
  connection: LinkOptions;
}

type Outcome =
  { kind: 'done'; output: string } | { kind: 'failed'; message: string; isUserError: boolean };

export type ChildMessage =
  Outcome | { kind: 'progress'; progress: Progress } | { kind: 'standing'; text: string };

/**
 * Stores a program on a board and starts it, by way of the `espruino` package in a child process.
 * It resolves only if the program is stored and running, with what it has printed so far.
 */
export async function flash(
  job: FlashJob,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<string> {
  if (signal?.aborted) throw new Interrupted();
  const child = fork(packagePath('dist/toolchain/flash/node/child.js'), {
    execArgv: [],
    stdio: ['ignore', 'ignore', process.env.SIMON_DEBUG ? 'inherit' : 'ignore', 'ipc'],
  });
  let outcome: Outcome | undefined;
  let standing: string | undefined;
  child.on('message', (message: ChildMessage) => {
    if (message.kind === 'progress') return onProgress?.(message.progress);
    if (message.kind === 'standing') return void (standing = message.text);
    outcome ??= message;
    if (child.connected) child.disconnect();
  });
  const stop = (): void => void child.kill();
  signal?.addEventListener('abort', stop);
  child.send(job);
  // Only once the child has gone is the port surely free for the next user, and all it said heard.
  const [[status, killedBy]] = await Promise.all([once(child, 'exit'), once(child, 'disconnect')]);
  signal?.removeEventListener('abort', stop);

  if (outcome?.kind === 'done') return outcome.output;
  if (outcome) {
    throw new (outcome.isUserError ? UserError : Error)(withStanding(outcome.message, standing));
  }
  // A terminal's Ctrl-C reaches the child too, and may end it before `signal` is heard of.
  const cause = killedBy ? undefined : `failed: the uploader ended early (${status})`;
  throw new Interrupted(standing, cause);
}
