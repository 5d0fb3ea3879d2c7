import { kindOf, type Part } from '../../hardware/parts/kinds.js';
import type { Socket, View } from '../../hardware/parts/model.js';
import type { Board } from '../board.js';
import { plugIn } from '../bus/buses.js';
import type { ViewEvent } from './events.js';

/** A part that is sent nonsense could otherwise complain of each byte in turn. */
const MOST_REFUSALS = 10;

/** A simulated display, strip or output. It starts afresh each time that it gets power. */
export class Model {
  readonly part: Part;
  /** A new object after each change. */
  view: View = {};
  /** Why it did not do what the program meant, each reason once. They are the board's warnings too. */
  readonly refusals: string[] = [];

  readonly #board: Board;
  readonly #highPins: ReadonlyMap<string, boolean>;
  readonly #report: (event: ViewEvent) => void;
  #isPluggedIn = true;
  #boardIsOn = false;
  /** While it has power: what must be undone when it loses it. */
  #ties: (() => void)[] | undefined;

  constructor(
    part: Part,
    board: Board,
    highPins: ReadonlyMap<string, boolean>,
    report: (event: ViewEvent) => void,
  ) {
    this.part = part;
    this.#board = board;
    this.#highPins = highPins;
    this.#report = report;
    board.listen((event) => {
      if (event.kind !== 'power') return;
      this.#boardIsOn = event.on;
      this.#followPower();
    });
  }

  plug(isIn: boolean): void {
    this.#isPluggedIn = isIn;
    this.#followPower();
  }

  #followPower(): void {
    const ties = this.#ties;
    if (this.#isPluggedIn && this.#boardIsOn) {
      if (!ties) kindOf(this.part).attach?.(this.part, this.#socket((this.#ties = [])));
    } else if (ties) {
      this.#ties = undefined;
      for (const undo of ties) undo();
      this.#show({});
    }
  }

  #socket(ties: (() => void)[]): Socket {
    const board = this.#board;
    const isLive = (): boolean => this.#ties === ties;
    return {
      get now() {
        return board.now;
      },
      connect: (device) => void ties.push(plugIn(board, device)),
      pull(pin, high) {
        board.pull?.(pin, high);
        ties.push(() => board.pull?.(pin, null));
      },
      isHigh: (pin) => this.#highPins.get(pin) ?? false,
      watch(pin, listener) {
        const stop = board.listen((event) => {
          if (event.kind === 'level' && event.pin === pin) listener(event.high, event.time);
        });
        ties.push(stop);
      },
      after: (ms, action) => board.at(board.now + ms, () => isLive() && action()),
      show: (view) => isLive() && this.#show(view),
      refuse: (why) => this.#refuse(why),
    };
  }

  #show(view: View): void {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.#report({ kind: 'view', time: this.#board.now, part: this.part.name, view });
  }

  #refuse(why: string): void {
    if (this.refusals.includes(why) || this.refusals.length >= MOST_REFUSALS) return;
    this.refusals.push(why);
    const title = kindOf(this.part).title(this.part);
    this.#board.warnings?.give(`${title.charAt(0).toUpperCase()}${title.slice(1)}: ${why}`);
  }
}
