import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { messageOf, UserError } from '../support/errors.js';
import type { Catalogue } from './catalogue.js';
import { LivePrograms } from './live-programs.js';
import { INDEX, indexPage, pageFiles, tabsOf } from './page-files.js';
import { changesUrl, programUrl } from './protocol.js';
import { valueScript } from './tabs.js';

const LOOPBACK = '127.0.0.1';
/** A browser keeps records by port, so the same one is tried first each time. */
const DEFAULT_PORT = 1978;
const PORTS_TRIED = 20;
/** Any other name may be a stranger's, pointed at this machine to read the user's program. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** On loopback, to compress the compiler would take far longer than to send it. */
const LARGEST_COMPRESSED = 2 ** 20;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  // These two isolate the page, which lets it share memory with its worker.
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export interface ServeOptions {
  /** 0 is any free port. Without one, the first free one from `DEFAULT_PORT`. */
  port?: number;
  /** Hears of each build that fails. */
  onError?: (message: string) => void;
}

export interface SimulatorServer {
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, i) => DEFAULT_PORT + i);
  let cause = '';
  for (const tried of port === undefined ? [...usual, 0] : [port]) {
    try {
      await once(server.listen(tried, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      cause = isTaken ? 'it is in use' : messageOf(error);
    }
  }
  throw new UserError(`Cannot serve on port ${port ?? 0}: ${cause}. Choose another with --port.`);
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': TYPES['.txt'] }).end(`${why}\n`);
}

function send(response: ServerResponse, name: string, content: string | Uint8Array): void {
  const accepted = response.req.headers['accept-encoding'] ?? '';
  const compress = /\bgzip\b/.test(accepted) && content.length < LARGEST_COMPRESSED;
  const body = compress ? gzipSync(content) : Buffer.from(content);
  response.writeHead(200, {
    ...HEADERS,
    'Content-Type': TYPES[path.extname(name)],
    'Content-Length': body.length,
    ...(compress && { 'Content-Encoding': 'gzip' }),
  });
  response.end(body);
}

/** Serves the simulator on loopback, from memory: no request ever names a file on the disk. */
export async function serve(
  catalogue: Catalogue,
  options: ServeOptions = {},
): Promise<SimulatorServer> {
  const tabs = tabsOf(catalogue);
  const makers = new Map(Object.entries(pageFiles(catalogue, tabs)));
  makers.set(INDEX, () => indexPage(catalogue, tabs));
  const made = new Map<string, Promise<string | Uint8Array> | string | Uint8Array>();
  const programs = new LivePrograms(catalogue, options.onError);
  const indexIn = (name: string, urlOf: (index: number) => string): number =>
    catalogue.toys.findIndex((_, index) => urlOf(index) === name);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    if (!OWN_HOST.test(headers.host ?? '')) return refuse(response, 403, 'Unknown host.');
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Only GET is served.');
    const name = url.replace(/^\/|\?.*/g, '') || INDEX;
    const file = made.get(name) ?? makers.get(name)?.();
    if (file !== undefined) {
      made.set(name, file);
      return send(response, name, await file);
    }

    const wanted = indexIn(name, programUrl);
    if (wanted >= 0) return send(response, name, valueScript(await programs.get(wanted)));

    const watched = indexIn(name, changesUrl);
    if (watched < 0) return refuse(response, 404, 'Not found.');
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
    const stop = programs.follow(watched, (stamp) => response.write(`data: ${stamp}\n\n`));
    response.on('close', stop);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => refuse(response, 500, messageOf(error)));
  });
  const port = await listen(server, options.port);
  // The first build is the slow one, and can run while the browser starts.
  const warmUp = setImmediate(() => void programs.get(catalogue.chosen));
  return {
    url: `http://${LOOPBACK}:${port}/`,
    async close() {
      clearImmediate(warmUp);
      programs.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
