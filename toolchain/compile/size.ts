import { eachMapping, TraceMap } from '@jridgewell/trace-mapping';
import { boardOf } from '../../hardware/boards/index.js';
import type { Toy } from '../../hardware/toy.js';
import { UserError } from '../../support/errors.js';
import { shownPath } from '../../support/paths.js';
import type { Bundle } from './bundle.js';

/** What Storage puts before each file: its size and its name. */
const FILE_HEADER_BYTES = 32;

/** With commas. `toLocaleString` would take longer to start than a small build's minifying. */
const figure = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** The bundle's size against the board's room. Refuses a bundle that cannot fit. */
export function describeSize(code: string, toy: Toy): string {
  const { title, storageBytes } = boardOf(toy);
  const room = `the ${title}'s ${figure(storageBytes)} bytes of storage`;
  if (code.length + FILE_HEADER_BYTES > storageBytes) {
    throw new UserError(
      `The bundle is ${figure(code.length)} bytes, and does not fit in ${room}.\n` +
        'Shorten the program (simon build --explain shows what takes the room), or use a larger board.',
    );
  }
  return `${figure(code.length)} bytes, ${Math.ceil((100 * code.length) / storageBytes)}% of ${room}`;
}

/** A table of the bytes that came from each file, largest first. */
export function explainSize({ code, map }: Bundle): string {
  const bytes = new Map<string, number>();
  let last = { name: '', column: 0 };
  // The bundle is one line, so a column is an offset.
  const reach = (column: number, source: string | null) => {
    bytes.set(last.name, (bytes.get(last.name) ?? 0) + column - last.column);
    last = { name: source ? shownPath(source) : '', column };
  };
  eachMapping(new TraceMap(map), ({ generatedColumn, source }) => reach(generatedColumn, source));
  reach(code.length, null);
  return [...bytes]
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${figure(count).padStart(7)}  ${name || '(the wrapper)'}`)
    .join('\n');
}
