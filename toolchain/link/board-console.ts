import { plainBytes } from '../../support/console-text.js';
import { UserError } from '../../support/errors.js';
import type { Link } from './link.js';
import {
  CTRL_C,
  ERASE_LINE,
  findReply,
  question,
  statement,
  withoutFlowControl,
} from './protocol.js';
import type { Answer } from './protocol.js';

const DEFAULT_TIMEOUT_S = 15;
/** A board that has answered once is known to be there, and is given this many times as long. */
const AWAKE_FACTOR = 2;
/** A board that prints on and on without replying is given this many times as long as a mute one. */
const CHATTER_FACTOR = 3;
const FIRST_RETRY_MS = 500;
const RETRY_GROWTH = 1.5;
/** Ctrl-C acts at once, and also clears any line that arrives hard on its heels. */
const CTRL_C_PAUSE_MS = 300;
const TICK_MS = 50;
const KEPT_CHARACTERS = 65_536;
/** As long as any question, so that a board with too little memory for one shows it at once. */
const LONG_PING = `"${'.'.repeat(500)}".length`;
const CANNOT_RUN = /OUT OF MEMORY|Execution Interrupted$/m;
/** On an STM32, Ctrl-C in a handler opens the debugger, which answers but cannot restart. */
const DEBUGGER_PROMPT = 'debug>';
/** A global that is set before a restart. Its absence proves that the restart has happened. */
const RESTART_MARK = 'global.simonRestart';

/** The board gave no answer in time, though the connection is open. */
export class NoAnswer extends UserError {}

/**
 * A conversation with Espruino's console. It sends one line and waits for the reply, so no board
 * is ever overrun, and it gives up on silence, so a slow board has all the time that it needs.
 */
export class BoardConsole {
  readonly link: Link;
  private readonly timeoutMs: number;
  /** Replies to an earlier connection may still be on their way. */
  private readonly prefix = Math.random().toString(36).slice(2, 8);
  private readonly answers = new Map<string, Answer>();
  private asked = 0;
  private output = '';
  private heardAt = 0;
  private isEnded = false;
  private onChange = (): void => {};

  constructor(link: Link, timeoutSeconds = DEFAULT_TIMEOUT_S) {
    this.link = link;
    this.timeoutMs = timeoutSeconds * 1000;
    link.listen((text) => this.receive(text));
    void link.ended.then(() => {
      this.isEnded = true;
      this.onChange();
    });
  }

  /** Gets the console's attention, with Ctrl-C only if asking is not enough. */
  async wake(): Promise<void> {
    // The short one first: a stuck board's input must keep room for the Ctrl-C.
    for (const ping of ['1', LONG_PING]) await this.askRepeatedly(ping, this.timeoutMs, true);
    if (!this.output.includes(DEBUGGER_PROMPT)) return;
    this.interrupt();
    await this.waitFor(() => false, performance.now(), this.timeoutMs, CTRL_C_PAUSE_MS);
    await this.askRepeatedly('1', this.timeoutMs, true);
  }

  /** The value of an expression on the board. `slowness` stretches the time that it may take. */
  async ask(expression: string, slowness = 1): Promise<unknown> {
    const tag = this.send(expression);
    const limitMs = this.timeoutMs * AWAKE_FACTOR * slowness;
    await this.waitFor(() => this.answers.has(tag), performance.now(), limitMs);
    return this.take(tag);
  }

  /** Like `ask`, for a board that may be restarting, which loses the line that is being typed. */
  askUntilHeard(expression: string): Promise<unknown> {
    return this.askRepeatedly(expression, this.timeoutMs * AWAKE_FACTOR, false);
  }

  /**
   * `reset()` stops the program, and `load()` starts the stored one. Returns when it is done.
   * The expression `lastly` is evaluated just before.
   */
  async restart(command: 'reset()' | 'load()', lastly = '0'): Promise<void> {
    await this.ask(`${lastly},${RESTART_MARK}=1,${command}`);
    const deadline = performance.now() + this.timeoutMs * AWAKE_FACTOR * CHATTER_FACTOR;
    while (await this.askUntilHeard(`!!${RESTART_MARK}`)) {
      if (performance.now() > deadline) throw new NoAnswer(`The board ignores ${command}.`);
    }
  }

  /** Stops the stored program for the time of `work`, and starts it again however that ends. */
  async whileStopped<T>(work: () => Promise<T>): Promise<T> {
    await this.restart('reset()');
    const result = await work().catch(async (error: unknown) => {
      if (!(error instanceof NoAnswer)) await this.restart('load()').catch(() => undefined);
      throw error;
    });
    await this.restart('load()');
    return result;
  }

  /** The lines that the board has printed since the last call, other than replies. */
  takeOutput(): string {
    const text = plainBytes(this.output);
    this.output = '';
    return text;
  }

  private async askRepeatedly(
    expression: string,
    limitMs: number,
    mayInterrupt: boolean,
  ): Promise<unknown> {
    const began = performance.now();
    this.answers.clear();
    for (let tries = 0; ; tries++) {
      if (mayInterrupt && tries > 1 && this.answers.size === 0) {
        this.interrupt();
        await this.waitFor(() => false, began, limitMs, CTRL_C_PAUSE_MS);
      }
      // Only the newest question counts: its reply shows that nothing else is under way.
      const tag = this.send(expression, ERASE_LINE);
      const retryMs = FIRST_RETRY_MS * RETRY_GROWTH ** tries;
      await this.waitFor(() => this.answers.has(tag), began, limitMs, retryMs);
      if (this.answers.has(tag)) return this.take(tag);
    }
  }

  private interrupt(): void {
    // With its memory full, a board can run no question. Its program is dead by then anyway.
    if (CANNOT_RUN.test(plainBytes(this.output)))
      this.link.write(ERASE_LINE + statement('reset()'));
    // The space keeps Espruino's Linux build from quitting at Ctrl-C on an empty line.
    else this.link.write(` ${CTRL_C}`);
  }

  private send(expression: string, lead = ''): string {
    const tag = this.prefix + this.asked++;
    this.link.write(lead + question(tag, expression));
    return tag;
  }

  private take(tag: string): unknown {
    const answer = this.answers.get(tag);
    this.answers.clear();
    if (answer && 'value' in answer) return answer.value;
    throw new UserError(
      `The board on ${this.link.name} failed: ${plainBytes(answer?.thrown ?? '')}`,
    );
  }

  private receive(text: string): void {
    this.heardAt = performance.now();
    this.output += withoutFlowControl(text);
    for (let reply; (reply = findReply(this.output));) {
      this.output = reply.before + reply.after;
      if (reply.tag.startsWith(this.prefix)) this.answers.set(reply.tag, reply.answer);
    }
    this.output = this.output.slice(-KEPT_CHARACTERS);
    this.onChange();
  }

  /** Returns when `done`, or after `pauseMs`. Throws if the board is lost. */
  private async waitFor(done: () => boolean, began: number, limitMs: number, pauseMs = Infinity) {
    const until = performance.now() + pauseMs;
    while (!done() && performance.now() < until) {
      // If this process is held up, what comes meanwhile must be read before that time counts.
      const readUpTo = performance.now();
      await new Promise<void>((resolve) => {
        const tick = setTimeout(resolve, TICK_MS);
        this.onChange = () => {
          clearTimeout(tick);
          resolve();
        };
      });
      if (!done()) this.checkAlive(began, readUpTo, limitMs);
    }
  }

  private checkAlive(began: number, now: number, limitMs: number): void {
    const { name } = this.link;
    if (this.isEnded) {
      const fix = this.heardAt ? 'Check the cable' : 'See that no other program is using it';
      throw new UserError(`The connection to ${name} was cut. ${fix}, and try again.`);
    }
    if (this.output.endsWith('password>')) {
      throw new UserError(`The board on ${name} asks for a password. Log in with simon monitor.`);
    }
    const isMute = now - Math.max(began, this.heardAt) > limitMs;
    if (!isMute && now - began < limitMs * CHATTER_FACTOR) return;
    const cause = isMute
      ? `No answer from ${name} in ${limitMs / 1000} s: it is not Espruino, or its program is stuck`
      : `${name} keeps printing but gives no answer: it is not Espruino, or its program is stuck`;
    throw new NoAnswer(
      `${cause}.\nUnplug the board and plug it in again; if that fails, see "Recovery" in docs/flashing.md.`,
    );
  }
}

/** Wakes the console, does the work, and closes the link whatever happens. */
export async function withConsole<T>(
  link: Link,
  work: (session: BoardConsole) => Promise<T>,
  timeoutSeconds?: number,
): Promise<T> {
  try {
    const session = new BoardConsole(link, timeoutSeconds);
    await session.wake();
    return await work(session);
  } finally {
    await link.close();
  }
}
