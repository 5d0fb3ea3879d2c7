import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../support/errors.js';
import type { Link } from '../../link/link.js';
import { type LinkOptions, openLink } from '../../link/node/open-link.js';
import { BoardConsole } from '../../link/board-console.js';
import { ConsoleView } from '../console-view.js';
import { ANOTHER_PROGRAM, type Candidates, identify } from '../identify.js';
import { locator } from '../source-places.js';

const RECONNECT_MS = 500;
/** Output other than stack frames waits this long at most for the board to say which program it runs. */
const IDENTIFY_WAIT_MS = 4000;

/** The user's end of the console. */
export interface Terminal {
  isTerminal: boolean;
  /** Shows what the board printed. */
  write(text: string): void;
  /** Shows a line of our own. */
  note(line: string): void;
  /** Reports what the user types, a character a byte, until the returned function is called. */
  onKeys(listener: (bytes: string) => void): () => void;
}

export interface MonitorOptions {
  connection: LinkOptions;
  candidates: Candidates;
  terminal: Terminal;
  /** Ends the monitor. */
  signal: AbortSignal;
}

/** Shows one connection, to its end. Returns whether the board was heard at all. */
async function show(link: Link, options: MonitorOptions, greeting: string): Promise<boolean> {
  const { candidates, terminal, signal } = options;
  const view = new ConsoleView((text) => terminal.write(text), terminal.isTerminal);
  const close = (): void => void link.close();
  signal.addEventListener('abort', close);
  if (signal.aborted) close();

  let wasHeard = false;
  let early: string | undefined = '';
  link.listen((bytes) => {
    if (!wasHeard && greeting) terminal.note(greeting);
    wasHeard = true;
    if (early === undefined) view.push(bytes);
    else early += bytes;
  });
  const identified = identify(new BoardConsole(link, options.connection.timeout), candidates).then(
    (bundle) => {
      if (bundle) return locator(bundle);
      terminal.note(ANOTHER_PROGRAM);
      terminal.note('For TypeScript lines, give the ENTRY and --toy that it was flashed with.');
      return undefined;
    },
    // A board that does not answer is still worth watching.
    () => undefined,
  );
  await Promise.race([
    view.awaitProgram(identified),
    sleep(IDENTIFY_WAIT_MS, undefined, { ref: false }),
  ]);
  view.push(early);
  early = undefined;

  const stopKeys = terminal.onKeys((bytes) => link.write(bytes));
  await link.ended;
  stopKeys();
  signal.removeEventListener('abort', close);
  view.finish();
  return wasHeard;
}

/** Opens the port as soon as it is back. Without `--port`, the board may return by another name. */
async function reopen({ connection, signal }: MonitorOptions): Promise<Link | undefined> {
  for (;;) {
    await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
    if (signal.aborted) return undefined;
    try {
      return await openLink(connection);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
}

/** Joins the terminal to a board's console until `signal`, through any number of unpluggings. */
export async function monitor(options: MonitorOptions): Promise<void> {
  const { connection, terminal, signal } = options;
  let link: Link | undefined = await openLink(connection);
  terminal.note(`Connected to ${link.name}. Ctrl-C quits; Ctrl-B interrupts the board.`);
  for (let isFirst = true; link; isFirst = false) {
    const wasHeard = await show(link, options, isFirst ? '' : `Connected again to ${link.name}.`);
    if (signal.aborted) return;
    if (wasHeard || isFirst) terminal.note('The board has gone. Waiting for it to come back...');
    link = await reopen(options);
  }
}
