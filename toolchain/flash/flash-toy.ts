// All of a flash that the user sees, for the command and the page alike.
import { pinUses } from '../../hardware/toy-parts.js';
import type { Toy } from '../../hardware/toy.js';
import { toyWarnings } from '../../hardware/warnings.js';
import { UserError } from '../../support/errors.js';
import { describeSize } from '../compile/size.js';
import { type Locate, withPlace } from '../monitor/frames.js';
import type { ProgramToStore, Progress } from './store-program.js';

/** Of what a program prints as it starts, the last so many lines are shown. */
const SHOWN_LINES = 20;
const BAR_TITLES = { writing: 'Writing', verifying: 'Verifying' };

export interface FlashLog {
  say(line: string): void;
  warn(line: string): void;
  /** `share` is from 0 to 1, and `figures` says the same in words. */
  bar(title: string, share: number, figures: string): void;
}

/** Reaches the board and runs `storeProgram` on it. Gives what the program printed. */
export type Store = (
  program: ProgramToStore,
  onProgress: (progress: Progress) => void,
) => Promise<string>;

export interface ToFlash {
  code: string;
  toy: Toy;
  locate: Locate;
  /** True to go on past "Wrong board". */
  force?: boolean | undefined;
}

function programFor({ code, toy, force }: ToFlash): ProgramToStore {
  const driven = pinUses(toy).filter(({ job }) => job === 'output' || job === 'tone');
  return {
    code,
    board: toy.ownBoard ?? toy.board,
    force,
    outputs: driven.map(({ pin }) => pin),
    lowOutputs: driven.flatMap(({ pin, active }) => (active === 'low' ? [pin] : [])),
    watched: pinUses(toy).filter(({ job }) => job === 'watch'),
  };
}

function showProgress(log: FlashLog, progress: Progress): void {
  if (progress.stage === 'found') return log.say(`Found ${progress.board}, on ${progress.port}.`);
  if (progress.stage === 'starting') return log.say('Starting...');
  const { stage, done, total } = progress;
  const share = Math.min(1, done / total);
  log.bar(BAR_TITLES[stage], share, `${Math.floor(share * 100)}% of ${total} bytes`);
}

/** Flashes a toy's program and tells the user how it goes. A throw at boot gets its source line. */
export async function flashToy(given: ToFlash, store: Store, log: FlashLog): Promise<void> {
  for (const warning of toyWarnings(given.toy)) log.warn(`Warning: ${warning}`);
  log.say(`Built ${describeSize(given.code, given.toy)}.`);
  try {
    const output = await store(programFor(given), (progress) => showProgress(log, progress));
    const lines = output.split('\n').filter(Boolean);
    if (lines.length > SHOWN_LINES) log.say('  | ...');
    for (const line of lines.slice(-SHOWN_LINES)) log.say(`  | ${line}`);
    log.say('Done: the program is stored and running.');
  } catch (error) {
    if (error instanceof UserError) error.message = withPlace(error.message, given.locate);
    throw error;
  }
}
