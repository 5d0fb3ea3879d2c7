import { isUnfinished } from '../../../sim/stub/console/keyboard.js';
import { toBytes, uncaughtIn } from '../../../support/console-text.js';
import { CTRL_C } from '../../../toolchain/link/protocol.js';
import type { Program } from '../../protocol.js';
import { byId, element, onClick } from '../dom.js';
import type { Shell } from '../shell.js';
import { button, lineOpener } from './common.js';

const LINES_KEPT = 400;
/** The log follows new lines unless it was scrolled further from its end than this. */
const NEAR_END_PIXELS = 24;

/** The real board's console: what it prints, and a line to type on. */
export class ConsolePanel {
  readonly #log = element('board-log');
  readonly #input = byId('board-input', HTMLInputElement);
  readonly #shell: Shell;
  readonly #send: (bytes: string) => void;
  readonly #history: string[] = [];
  #place = 0;
  /** A statement goes only once it is whole, so that the page's questions never land inside one. */
  #unfinished: string[] = [];
  /** Rows wait here for the next frame, so that a flood costs one layout. */
  #waiting: HTMLElement[] = [];
  #lastError = '';

  constructor(shell: Shell, send: (bytes: string) => void) {
    this.#shell = shell;
    this.#send = send;
    this.#input.addEventListener('keydown', (event) => this.#press(event));
    onClick('board-interrupt', () => this.#interrupt());
  }

  /** `program` is what the board holds, whose lines an error can point at. */
  print(line: string, program?: Program): void {
    if (/^>?\s*$/.test(line)) return;
    const uncaught = uncaughtIn(line);
    if (uncaught) this.#lastError = uncaught;
    const isFrame = program && line.startsWith('    at ');
    const open = isFrame && lineOpener(this.#shell, program, this.#lastError, line);
    if (open) this.#add('error', '    ', button(line.trim(), open));
    else this.#add(uncaught ? 'error' : /^[>:]/.test(line) ? 'typed' : '', line);
  }

  note(line: string): void {
    this.#add('note', line);
  }

  #add(className: string, ...content: (string | Node)[]): void {
    const row = Object.assign(document.createElement('div'), { className });
    row.append(...content);
    if (this.#waiting.length === 0) requestAnimationFrame(() => this.#flush());
    if (this.#waiting.push(row) > LINES_KEPT) this.#waiting.shift();
  }

  #flush(): void {
    const log = this.#log;
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PIXELS;
    log.append(...this.#waiting.splice(0));
    while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
    if (follows) log.scrollTop = log.scrollHeight;
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, isComposing } = event;
    const input = this.#input;
    if (key === 'Enter' && !isComposing) return this.#enter();
    // With text selected, Ctrl-C copies it.
    if (ctrlKey && key === 'c' && input.selectionStart === input.selectionEnd)
      return this.#interrupt();
    const place = this.#place + ({ ArrowUp: -1, ArrowDown: 1 }[key] ?? NaN);
    if (!(place >= 0 && place <= this.#history.length)) return;
    event.preventDefault();
    input.value = this.#history[(this.#place = place)] ?? '';
  }

  #enter(): void {
    const { value } = this.#input;
    if (value !== '' && value !== this.#history.at(-1)) this.#history.push(value);
    const lines = [...this.#unfinished, value];
    const isWhole = !isUnfinished(lines.join('\n'));
    this.#startLine(isWhole ? [] : lines);
    if (isWhole) this.#send(toBytes(`${lines.join('\n')}\n`));
  }

  /** Forgets the unfinished lines. With none, the board gets the Ctrl-C. */
  #interrupt(): void {
    if (this.#unfinished.length === 0) this.#send(CTRL_C);
    this.#startLine([]);
  }

  #startLine(unfinished: string[]): void {
    this.#unfinished = unfinished;
    this.#place = this.#history.length;
    this.#input.value = '';
    const text = [...unfinished, 'Waiting for the rest. Ctrl-C cancels.'].join('\n');
    Object.assign(element('board-unfinished'), {
      hidden: unfinished.length === 0,
      textContent: text,
    });
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
