import { specOf } from '../../hardware/boards/index.js';
import { UserError } from '../../support/errors.js';
import type { BoardConsole } from '../link/board-console.js';
import { BOOT_FILE, erasing, readFile } from '../link/storage.js';
import { checkBoard, checkPins, checkRoom, type WantedBoard } from './checks.js';
import type { Watched } from './releases.js';
import { planTrial, runTrial } from './trial.js';

/** Every form of a stored program. Either of the last two would run instead of ours, or with it. */
const OLD_PROGRAM = [BOOT_FILE, '.bootrst', '.varimg'];
/** Making a file may make Storage move all the others first, in silence. */
const NEW_FILE_SLOWNESS = 4;

export type Progress =
  | { stage: 'found'; port: string; board: string }
  | { stage: 'writing' | 'verifying'; done: number; total: number }
  | { stage: 'starting' };

export interface ProgramToStore {
  code: string;
  board: WantedBoard;
  /** True to go on even if the board is another. */
  force?: boolean;
  /** The pins of the lights, the piezo and other outputs. */
  outputs?: string[];
  /** Those of them that are on while low. */
  lowOutputs?: string[];
  /** The buttons. */
  watched?: Watched[];
}

export interface Reporter {
  progress(progress: Progress): void;
  /** What the user must be told if the flash goes no further. Nothing, while errors say it all. */
  standing(text: string): void;
}

const UNCHANGED = 'Nothing was changed.';
const EMPTY = 'The old program has been erased, and the new one is not whole yet. Flash again.';
const UNTRIED = 'The new program is stored, but was not seen to start';

/** The flash was stopped from outside. The message says what is on the board now. */
export class Interrupted extends UserError {
  constructor(standing = UNCHANGED, cause = 'was interrupted') {
    super(`The flash ${cause}. ${standing}`.trim());
  }
}

/** Why a flash failed, and then how it leaves the board. */
export const withStanding = (message: string, standing?: string): string =>
  [message, standing].filter(Boolean).join('\n');

/** Gives the expressions that store a file, piece by piece. */
export type Uploader = (name: string, content: string) => string[];

/** Checks the board, replaces its program, reads it back and starts it. Returns what it printed. */
export async function storeProgram(
  session: BoardConsole,
  { code, board, force, outputs = [], lowOutputs = [], watched = [] }: ProgramToStore,
  upload: Uploader,
  { progress: report, standing }: Reporter,
): Promise<string> {
  const found = await checkBoard(session, board, watched, force);
  report({ stage: 'found', port: session.link.name, board: found });
  const all = Object.keys(specOf(board).pins);
  const pins = force || typeof board !== 'string' ? await checkPins(session, all, code) : all;
  const trial = await planTrial(session, code.length);
  const replaced = [...OLD_PROGRAM, ...trial.leftovers];
  const sizes = [code, ...Object.values(trial.files)].map((content) => content.length);
  await checkRoom(session, sizes, replaced);

  standing(EMPTY);
  // In one line: erasing breaks the running program, and resetting first would run a .bootrst.
  await session.restart('reset()', erasing(...replaced));
  // On an RP2040 or an ESP32, reset() leaves the old program's lights and tone on.
  const off = (pin: string): string =>
    lowOutputs.includes(pin) ? 'input_pullup' : 'input_pulldown';
  const resting = outputs.filter((pin) => pins.includes(pin));
  await session.ask(`[${resting.map((pin) => `pinMode(${pin},"${off(pin)}",true)`).join()}]`);

  const write = async (name: string, content: string, onPiece?: (share: number) => void) => {
    const commands = upload(name, content);
    for (const [i, command] of commands.entries()) {
      await session.ask(command, i === 0 ? NEW_FILE_SLOWNESS : 1);
      onPiece?.((i + 1) / commands.length);
    }
  };
  const total = code.length;
  for (const [name, content] of Object.entries(trial.files)) await write(name, content);
  await write(BOOT_FILE, code, (share) => {
    report({ stage: 'writing', done: Math.round(share * total), total });
  });

  const stored = await readFile(session, BOOT_FILE, (done) => {
    report({ stage: 'verifying', done, total });
  });
  if (stored !== code) {
    await session.ask(erasing(BOOT_FILE, ...Object.keys(trial.files)));
    standing('');
    throw new UserError(
      'The program that was read back differs from the one sent, so it was erased.\nTry again, with another cable if it goes on.',
    );
  }

  const fate = trial.isGuarded ? ', so the board will erase it at its next power-on' : '';
  standing(`${UNTRIED}${fate}. Flash again.`);
  report({ stage: 'starting' });
  const { output, fault } = await runTrial(session, trial);
  standing('');
  if (fault) throw new UserError(fault);
  return output;
}
