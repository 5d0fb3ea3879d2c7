import { UserError } from '../../../support/errors.js';
import type { Link } from '../link.js';
import { listPorts, onlyBoard } from './ports.js';
import { openSerial } from './serial.js';
import { type BoardConsole, withConsole } from '../board-console.js';
import { openTcp } from './tcp.js';

/** How to reach a board, as the command line gives it. */
export interface LinkOptions {
  /** A serial port's path, or `tcp://HOST:PORT`. Without one, the only board plugged in. */
  port?: string | undefined;
  baud?: number | undefined;
  /** How many seconds a board may stay silent before it is given up. */
  timeout?: number | undefined;
}

export async function openLink({ port, baud }: LinkOptions): Promise<Link> {
  const name = port ?? onlyBoard(await listPorts());
  if (name === '') throw new UserError('--port is empty. See "simon ports".');
  if (/^[\w.-]+:\d+$/.test(name)) {
    throw new UserError(`${name} is not a serial port. Did you mean tcp://${name}?`);
  }
  return name.includes('://') ? openTcp(name) : openSerial(name, baud);
}

/** Opens the port for the time of `work`. */
export async function withSession<T>(
  connection: LinkOptions,
  work: (session: BoardConsole) => Promise<T>,
): Promise<T> {
  return withConsole(await openLink(connection), work, connection.timeout);
}
