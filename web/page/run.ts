import type { Status } from '../../firmware/shared/status.js';
import { lineReader, uncaughtIn } from '../../support/console-text.js';
import type { SourceFault } from '../../toolchain/compile/refusal.js';
import { frameMapper, type Locate, mapFrames } from '../../toolchain/monitor/frames.js';
import { Outputs } from '../../sim/bench/outputs.js';
import { statusAfter } from '../../sim/reports.js';
import type { Program } from '../protocol.js';
import { STARTED, STOPPING } from '../restarts.js';
import type { LineKind } from './bench/console-log.js';
import { locatorOf } from './locate.js';

export interface Uncaught {
  text: string;
  /** The first line of its stack that is in TypeScript. */
  place?: string;
}

/** The first line of a stack that is in the program's sources, with the error's words. */
export function faultAt(message: string, stack: string): SourceFault | undefined {
  const [, file, line, column] = /(\S+\.[jt]s):(\d+):(\d+)/i.exec(stack) ?? [];
  return file ? { file, line: Number(line), column: Number(column), message } : undefined;
}

/** What is known of a program on a board. All of it comes from the board's pins and its console. */
export class Run {
  readonly program: Program;
  readonly outputs: Outputs;
  readonly hear: (bytes: string) => void;
  powered = false;
  /** How often the program has started since the power came on. */
  starts = 0;
  /** Absent until the program has reported. */
  status: Status | undefined;
  /** It stands until the user or the toy does something else. */
  error: Uncaught | undefined;

  readonly #locate: Locate;

  constructor(program: Program, print: (line: string, kind: LineKind) => void) {
    this.program = program;
    this.outputs = new Outputs(program.toy);
    this.#locate = locatorOf(program.map);
    const read = (line: string): void => {
      const kind = this.#read(line);
      if (kind) print(line, kind);
    };
    this.hear = lineReader(frameMapper(this.#locate, read));
  }

  withPlaces(text: string): string {
    return mapFrames(text, this.#locate);
  }

  setPower(on: boolean): void {
    this.powered = on;
    this.starts = 0;
    this.status = this.error = undefined;
  }

  /** Returns how the console should show the line, if at all. */
  #read(line: string): LineKind | undefined {
    if (line.endsWith(STARTED) || line.endsWith(STOPPING)) {
      if (line.endsWith(STARTED)) this.starts++;
      this.status = undefined;
      return undefined;
    }
    const status = statusAfter(this.status, line, this.program.toy, this.program.games);
    if (status) {
      if (this.status) this.error = undefined;
      if (this.powered) this.status = status;
      return 'report';
    }
    const uncaught = uncaughtIn(line);
    if (uncaught) {
      if (this.powered) this.error = { text: uncaught };
      return 'error';
    }
    if (this.error) this.error.place ??= /^ {4}(at .+\.[jt]s:\d+:\d+)$/i.exec(line)?.[1];
    return line.startsWith('>') ? 'typed' : 'printed';
  }
}
