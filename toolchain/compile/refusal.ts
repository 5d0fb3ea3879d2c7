import { UserError } from '../../support/errors.js';
import { shownPath } from '../../support/paths.js';

/** A place in a source file. Lines and columns count from 1. */
export interface SourcePosition {
  file: string;
  line: number;
  column: number;
}

export interface SourceFault extends SourcePosition {
  /** The cause, and what to write instead. */
  message: string;
  /** How many characters it is about, where that is known. */
  length?: number;
}

const MOST_FAULTS_SHOWN = 10;

/** A program that the compiler will not build. The message has a line for each fault. */
export class Refusal extends UserError {
  readonly faults: readonly SourceFault[];

  constructor(faults: readonly SourceFault[]) {
    const lines = faults
      .slice(0, MOST_FAULTS_SHOWN)
      .map(({ file, line, column, message }) => `${shownPath(file)}:${line}:${column}: ${message}`)
      // A message may quote the program, whose control characters must not reach a terminal.
      .map((line) => line.replace(/\p{Cc}/gu, ' '));
    const more = faults.length - lines.length;
    super([...lines, ...(more > 0 ? [`... and ${more} more.`] : [])].join('\n'));
    this.faults = faults;
  }
}
