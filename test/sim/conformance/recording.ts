// What real Espruino did, as it is kept in recorded/, and the comparison of a new run with it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BoardEvent } from '../../../sim/board.js';
import { writeWhole } from '../../../support/files.js';

const FOLDER = fileURLToPath(new URL('recorded', import.meta.url));
export const HOW_TO_RECORD = 'Set ESPRUINO_UF2 and ESPRUINO_PICO_BIN, and run `npm run record`.';
/** Set by `npm run record`: the chip's runs are written, and not compared. */
export const RECORDING = process.env.MODE === 'record';

/** `[ms, pin, 0 or 1]`, `[ms, pin, hertz, duty]` or `[ms, 'power', 0 or 1]`. */
export type Edge = [ms: number, pin: string, value: number, duty?: number];

/** The tolerances that docs/stub.md states. */
const HERTZ_SHARE = 0.001;
const DUTY_TOLERANCE = 0.002;

export const round = (value: number) => Number(value.toFixed(3));

export const edgesOf = (events: readonly BoardEvent[]) =>
  events.flatMap((event): Edge[] => {
    const ms = round(event.time);
    if (event.kind === 'level') return [[ms, event.pin, Number(event.high)]];
    if (event.kind === 'tone') return [[ms, event.pin, round(event.hertz), round(event.duty)]];
    return event.kind === 'power' ? [[ms, 'power', Number(event.on)]] : [];
  });

const STACK_FRAME = /^ {4}at .*\r\n.*\r\n *\^\r\n/gm;
const BANNER =
  // eslint-disable-next-line no-control-regex
  /(\x1b\[\?7l[^]*?G\.Williams(\r\n\r\nEspruino is[^]*?Donate)?|\r\nA stub board that .*)\r\n/g;

/** Marks a power-on in the text, so that the prompt which directly follows can be found. */
const POWER_ON = '\u{23fb}';
const FIRST_PROMPT = new RegExp(`${POWER_ON}>?`, 'g');

function textOf(event: BoardEvent): string {
  if (event.kind === 'console') return event.text;
  return event.kind === 'power' && event.on ? POWER_ON : '';
}

/** The console's every byte, but for three things in which docs/stub.md says that the stub differs. */
export const consoleOf = (events: readonly BoardEvent[]) =>
  events
    .map(textOf)
    .join('')
    .replace(FIRST_PROMPT, '')
    .replace(STACK_FRAME, '')
    .replace(BANNER, '(banner)')
    .split('\r\n');

/** The first edge that differs in pin or value, or is not on time, in words. */
export function firstDifference(
  seen: Edge[],
  recorded: Edge[],
  onTime: (index: number) => boolean,
) {
  for (let index = 0; index < Math.max(seen.length, recorded.length); index++) {
    const [a, b] = [seen[index], recorded[index]];
    const alike =
      a &&
      b &&
      a[1] === b[1] &&
      a.length === b.length &&
      Math.abs(a[2] - b[2]) <= b[2] * HERTZ_SHARE &&
      Math.abs((a[3] ?? 0) - (b[3] ?? 0)) <= DUTY_TOLERANCE &&
      onTime(index);
    if (alike) continue;
    const around = (edges: Edge[]) =>
      JSON.stringify(edges.slice(Math.max(0, index - 2), index + 3));
    return `Edge ${index} is ${a}, but was ${b}.\n  seen: ${around(seen)}\n  recorded: ${around(recorded)}`;
  }
  return undefined;
}

const fileOf = (name: string) => path.join(FOLDER, `${name}.json`);

export const recordingsIn = (folder: string) =>
  readdirSync(path.join(FOLDER, folder)).map((file) => path.parse(file).name);

export function readRecording(name: string) {
  if (!existsSync(fileOf(name))) throw new Error(`${name} has no recording. ${HOW_TO_RECORD}`);
  return JSON.parse(readFileSync(fileOf(name), 'utf8'));
}

/** An edge a line, so that a change reads well in a diff. */
export function writeRecording(name: string, recording: object) {
  const text = JSON.stringify(recording, null, 1);
  const edge = /\[\n\s*([\d.]+,\n[^\]]*?)\n\s*\]/g;
  writeWhole(
    fileOf(name),
    `${text.replace(edge, (_, items) => `[${items.replace(/\n\s*/g, '')}]`)}\n`,
  );
}
