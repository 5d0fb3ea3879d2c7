import { lineReader, printable, uncaughtIn } from '../../support/console-text.js';

export interface ConsoleLine {
  time: number;
  text: string;
}

const STACK_LINES = 30;
const OTHER_FAULT = /^(ERROR: |Execution Interrupted)|OUT OF MEMORY {4}at /;

/** What a board printed, line by line, without the echo of what was typed. */
export class PrintedLines {
  readonly lines: ConsoleLine[] = [];
  /** The first uncaught error. */
  error: ConsoleLine | undefined;

  /** The first line that no expectation has used up, and how much of it is used. */
  #next = { index: 0, column: 0 };
  #awaitedEchoes: string[] = [];
  #time = 0;
  readonly #read = lineReader((text) => this.#add(text));

  hear(bytes: string, time: number): void {
    this.#time = time;
    this.#read(bytes);
  }

  /** An echo must not pass for an answer: `print("ok")` holds `ok` whether or not it runs. */
  expectEcho(typed: string): void {
    const echoed = typed.split('\n').filter((line) => !line.startsWith('\x10'));
    this.#awaitedEchoes.push(...echoed.map((line) => printable(line).trim()));
  }

  /** True once the board has read all that was typed. */
  get isCaughtUp(): boolean {
    return this.#awaitedEchoes.length === 0;
  }

  /** The first uncaught error and the lines after it, which hold its stack. */
  errorText(): string {
    const stack = this.error ? this.lines.slice(this.lines.indexOf(this.error)) : [];
    return stack
      .slice(0, STACK_LINES)
      .map(({ text }) => `${text}\n`)
      .join('');
  }

  /** The lines, or the rest of a line, that no expectation has used up. */
  unread(): ConsoleLine[] {
    const { index, column } = this.#next;
    return this.lines
      .slice(index)
      .map((line, i) => (i === 0 ? { ...line, text: line.text.slice(column) } : line));
  }

  /**
   * Returns a function that looks through the unread lines, each only once however often it is
   * called. `endOfMatch` says where in a line its match ends, or -1; all up to there is used up.
   */
  search(endOfMatch: (text: string) => number): () => ConsoleLine | undefined {
    let { index, column } = this.#next;
    let found: ConsoleLine | undefined;
    return () => {
      for (let line; !found && (line = this.lines[index]); index++, column = 0) {
        const end = endOfMatch(line.text.slice(column));
        if (end < 0) continue;
        this.#next = { index, column: column + end };
        found = line;
      }
      return found;
    };
  }

  #add(text: string): void {
    const bare = text.replace(/^[>:]/, '').trim();
    const echo = this.#awaitedEchoes.findIndex((typed) => typed === bare || typed === text.trim());
    if (echo >= 0) return void this.#awaitedEchoes.splice(0, echo + 1);
    const line = { time: this.#time, text };
    this.lines.push(line);
    if (uncaughtIn(text) || OTHER_FAULT.test(bare)) this.error ??= line;
  }
}
