/**
 * A new program is on trial until it has been seen running. Two small files, which Espruino runs
 * before the program, stand beside it for that long:
 * - the witness notes the first uncaught error, even if the program has a handler that hides it;
 * - the guard runs only at power-on, and erases the program. So unplugging undoes one that hangs,
 *   which on an RP2040 or an ESP32 no Ctrl-C can stop.
 */
import { z } from 'zod';
import { plainBytes } from '../../support/console-text.js';
import { UserError } from '../../support/errors.js';
import { NoAnswer, type BoardConsole } from '../link/board-console.js';
import { sleep } from '../link/link.js';
import { BOOT_FILE, contentOf, eraseFiles, erasing } from '../link/storage.js';
import { FRAME_START } from '../monitor/frames.js';

const GUARD_FILE = '.bootPowerOn';
const WITNESS_FILES = ['.boot0', '.boot1', '.boot2', '.boot3'];
/** Tells a file left by a flash that was cut short from one of the user's own. */
const SIGNATURE = '/*simon flash*/';
const WITNESS = 'global.simonWitness';
/** How long, on the board's own clock, a program must run without an error. */
const TRIAL_SECONDS = 0.5;
const POLL_MS = 100;
/** Espruino's messages follow whatever the program printed last, so they may not begin a line. */
const UNCAUGHT = /Uncaught (.*\n +at .*\.bootcde[^]*)/;
/** Espruino only warns of this, and goes on with a dead button. */
const NO_WATCH = /WARNING: Unable to set watch/;

export interface Trial {
  /** What to store before the program, by name. */
  files: Record<string, string>;
  /** Files that an earlier trial left behind. */
  leftovers: string[];
  isGuarded: boolean;
}

/**
 * A listener takes the place of Espruino's own message, and a flash that is cut short leaves this
 * one behind. Throwing again brings the message back.
 */
const LISTEN =
  `process.on("uncaughtException",${WITNESS}=function(e){` +
  `var w=${WITNESS};if(w.thrown===undefined)w.thrown=e+"\\n"+(e&&e.stack||"");throw e})`;

/** Espruino prints no error while it has a list of listeners, even an empty one. */
const STOP_LISTENING =
  `process.removeListener("uncaughtException",${WITNESS}),delete ${WITNESS},` +
  'Object.keys(process["#onuncaughtException"]||[0]).length||' +
  'process.removeAllListeners("uncaughtException")';

/** Erasing a file ends the code in it, so that comes last, and `eval` puts the listener in RAM. */
const witnessCode = (name: string): string =>
  `${SIGNATURE}eval(${JSON.stringify(LISTEN)});${erasing(name)}`;

/** The length spares a program that another tool has stored since. */
const guardCode = (programBytes: number, witnessFile: string): string =>
  `${SIGNATURE}if(${contentOf(BOOT_FILE)}.length==${programBytes})${erasing(BOOT_FILE)};` +
  erasing(witnessFile, GUARD_FILE);

/** Chooses names that none of the user's files has. It changes nothing on the board. */
export async function planTrial(session: BoardConsole, programBytes: number): Promise<Trial> {
  const names = [GUARD_FILE, ...WITNESS_FILES];
  const starts = names.map((name) => `${contentOf(name)}.substr(0,${SIGNATURE.length})`);
  const found = z.array(z.string()).parse(await session.ask(`[${starts.join()}]`));
  const leftovers = names.filter((_, i) => found[i] === SIGNATURE);
  const free = names.filter((_, i) => found[i] === SIGNATURE || found[i] === '');
  const witnessFile = free.find((name) => name !== GUARD_FILE);
  if (!witnessFile) {
    throw new UserError(
      `The board has all of ${WITNESS_FILES.join(', ')}, and flashing needs one of those names for a moment.\nJoin two of them into one file. Nothing was changed.`,
    );
  }
  const isGuarded = free.includes(GUARD_FILE);
  const guard = isGuarded && { [GUARD_FILE]: guardCode(programBytes, witnessFile) };
  return { files: { ...guard, [witnessFile]: witnessCode(witnessFile) }, leftovers, isGuarded };
}

async function waitOnBoard(session: BoardConsole, seconds: number): Promise<void> {
  const clock = async (): Promise<number> => Number(await session.ask('getTime()'));
  const began = await clock();
  // The program may set the clock, either way.
  while (Math.abs((await clock()) - began) < seconds) await sleep(POLL_MS);
}

/** An unhandled rejection has no `stack`. Only Espruino's message says where it came from. */
function withPrintedStack(thrown: string, output: string): string {
  const [, after = ''] = output.split(`Uncaught ${thrown}\n`);
  const [stack = ''] = after.split('Uncaught ');
  return stack.search(FRAME_START) === 0 ? `${thrown}\n${stack}` : thrown;
}

/** Why the program is not running, or nothing if it is. */
async function verdict(
  session: BoardConsole,
  witnessed: unknown,
  output: string,
): Promise<string | undefined> {
  if (!(await session.ask(`!!${WITNESS}`))) return 'it reset the board';
  const flags = z.array(z.string()).parse(await session.ask('E.getErrorFlags()'));
  await session.ask(STOP_LISTENING);
  if (!(await session.ask(`!!${contentOf(BOOT_FILE)}`))) return 'it erased itself';
  if (flags.includes('MEMORY')) return 'it ran out of memory';
  // A program can remove every listener, the witness too. Then only the output has the error.
  const thrown =
    typeof witnessed === 'string'
      ? withPrintedStack(plainBytes(witnessed), output)
      : UNCAUGHT.exec(output)?.[1];
  if (thrown !== undefined) return `it threw ${thrown}`;
  if (!NO_WATCH.test(output)) return undefined;
  return 'Espruino was unable to set a watch, so a button would be dead.\nAn STM32 watches only one pin of each number (A4 or B4), and an ESP32 none of D6 to D12.';
}

/** Starts the stored program. Gives what it printed, and a fault unless it runs. */
export async function runTrial(
  session: BoardConsole,
  trial: Trial,
): Promise<{ output: string; fault?: string }> {
  session.takeOutput();
  try {
    await session.restart('load()');
    await waitOnBoard(session, TRIAL_SECONDS);
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    const fix = trial.isGuarded
      ? 'Unplug the board and plug it in again: it will erase that program.'
      : 'See "Recovery" in docs/flashing.md.';
    const fault = `The program hangs: the board stopped answering when it started. Look for an endless loop.\n${fix}`;
    return { output: '', fault };
  }
  // In this order, the output has Espruino's message for any error that the witness has noted.
  const witnessed = await session.ask(`${WITNESS}&&${WITNESS}.thrown`);
  const output = session.takeOutput();
  const fault = await verdict(session, witnessed, output);
  await eraseFiles(session, Object.keys(trial.files));
  return { output, fault: fault && `The program was stored, but did not start: ${fault}` };
}
