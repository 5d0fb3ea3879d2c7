/* eslint-disable no-control-regex -- a console is made of control characters */
import { fromBytes, plainText } from '../../support/console-text.js';
import { findReply, REPLY_START, withoutFlowControl } from '../link/protocol.js';
import { FRAME_START, FRAME_STARTS, type Locate, mapFrames } from './frames.js';

const FRAME_LINES = 3;
/** What is held back in the hope of its end is shown after this much quiet, or at this length. */
const HOLD_MS = 1000;
const HOLD_CHARACTERS = 4096;

/** Espruino's line editor moves the cursor and erases. A board may do no more to a terminal. */
const CONTROLS = /(\x1b\[\d*[A-DJK])|\x1b\[[\d;?]*[A-Za-z]|[\x00-\x07\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;
/** The start of an escape sequence, or of a character in UTF-8. */
const UNFINISHED =
  /(\x1b(\[[\d;?]*)?|[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** Where something begins that can only be shown once it is whole: the text's length, if nothing. */
function heldFrom(text: string, isAtLineStart: boolean, wholeLines: boolean): number {
  const lines = text.split('\n');
  const lastLine = lines.at(-1) ?? '';
  const startOf = (index: number): number => text.length - lines.slice(index).join('\n').length;
  for (let i = Math.max(0, lines.length - FRAME_LINES); i < lines.length; i++) {
    const line = lines[i] ?? '';
    const mayBeFrame = FRAME_STARTS.some(
      (start) => line && start.startsWith(line.slice(0, start.length)),
    );
    if (mayBeFrame && (i > 0 || isAtLineStart)) return startOf(i);
  }
  if (wholeLines || lastLine.includes(REPLY_START)) return text.length - lastLine.length;
  return UNFINISHED.exec(text)?.index ?? text.length;
}

/** Turns a board's output, in any pieces, into what the user should see. */
export class ConsoleView {
  /** Set while the board is known to run the bundle that it describes. */
  locate: Locate | undefined;
  private readonly write: (text: string) => void;
  /** A terminal shows the prompt and the line editor. Anything else gets plain, whole lines. */
  private readonly isTerminal: boolean;
  private isAwaitingProgram = false;
  private held = '';
  private isAtLineStart = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(write: (text: string) => void, isTerminal: boolean) {
    this.write = write;
    this.isTerminal = isTerminal;
  }

  /** Keeps back any stack frame, and what follows it, until it is known which program made it. */
  async awaitProgram(found: Promise<Locate | undefined>): Promise<void> {
    this.isAwaitingProgram = true;
    this.locate = await found;
    this.isAwaitingProgram = false;
    this.push('');
  }

  push(bytes: string): void {
    this.held += withoutFlowControl(bytes);
    for (let reply; (reply = findReply(this.held));) this.held = reply.before + reply.after;
    const from = heldFrom(this.held, this.isAtLineStart, !this.isTerminal);
    const frameAt = this.isAwaitingProgram ? this.held.search(FRAME_START) : -1;
    const until = frameAt < 0 ? from : Math.min(from, frameAt);
    this.show(this.held.length - until > HOLD_CHARACTERS ? this.held.length : until);
    clearTimeout(this.timer);
    if (this.held && frameAt < 0) this.timer = setTimeout(() => this.flush(), HOLD_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.show(this.held.length);
  }

  /** Shows all, and ends the line, so that a message can follow. */
  finish(): void {
    this.flush();
    if (this.isTerminal && !this.isAtLineStart) this.write('\n');
    this.isAtLineStart = true;
  }

  private show(length: number): void {
    const raw = fromBytes(this.held.slice(0, length));
    this.held = this.held.slice(length);
    if (!raw) return;
    this.isAtLineStart = raw.endsWith('\n');
    const text = this.locate ? mapFrames(raw, this.locate) : raw;
    if (this.isTerminal) return this.write(text.replace(CONTROLS, '$1'));
    const lines = plainText(text);
    if (lines) this.write(`${lines}\n`);
  }
}
