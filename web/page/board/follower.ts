import { statusAfter } from '../../../sim/reports.js';
import type { Status } from '../../../firmware/shared/status.js';
import { partsOfKind } from '../../../hardware/toy-parts.js';
import { lineReader } from '../../../support/console-text.js';
import { UserError } from '../../../support/errors.js';
import { BoardConsole } from '../../../toolchain/link/board-console.js';
import { type Link, sleep } from '../../../toolchain/link/link.js';
import { findReply, statement, withoutFlowControl } from '../../../toolchain/link/protocol.js';
import { FRAME_START, frameMapper, type Locate } from '../../../toolchain/monitor/frames.js';
import { ANOTHER_PROGRAM, identify } from '../../../toolchain/monitor/identify.js';
import type { Program } from '../../protocol.js';
import { locatorOf } from '../locate.js';
import type { RealToyView, Shell } from '../shell.js';
import { borrow } from './borrow.js';

/** The toy's reports do not tell of its lights, so they are looked at this often. */
const LIGHTS_MS = 40;
/** With no lights to show, a look only finds out whether the toy has restarted. */
const RESTART_MS = 1000;

const HAS_REPORTS = 'global.simon&&simon.report';
/** A toy that prints to a port that nobody reads can stall. */
const END_REPORTS = statement(`if(${HAS_REPORTS})simon.report(false)`);
/** Reports begin once in each life of the program. Gives the pins' levels, or null if it is no toy. */
const look = (pins: string[]): string =>
  `${HAS_REPORTS}?(E.followed||(E.followed=1,simon.report(true)),[${pins.map((pin) => `${pin}.read()`).join()}]):null`;

export interface FollowerHooks {
  /** A line of the board's. `program` is what it holds, if that is known. */
  print(line: string, program?: Program): void;
  note(line: string): void;
  onChange(): void;
}

/** Listens to the board between tasks: its lines go to the console, and its reports to the face. */
export class Follower {
  /** The program that the page last flashed. The board may hold it long after another is run. */
  flashed: Program | undefined;
  /** Set while the board's program gives the toy's reports. */
  status: Status | undefined;
  /** Whether the face is the real toy's, once that reports. */
  wantsFace = true;

  readonly #shell: Shell;
  readonly #hooks: FollowerHooks;
  #port: Link | undefined;
  #listening: Link | undefined;
  #asking: Link | undefined;
  #held: Program | 'another' | undefined;
  #locate: Locate | undefined;
  /** Set until the board has said which program it holds. */
  #identifying: Promise<void> | undefined;
  #face: RealToyView | undefined;
  #lit: string[] = [];

  constructor(shell: Shell, hooks: FollowerHooks) {
    this.#shell = shell;
    this.#hooks = hooks;
    // Whoever runs another program wants to see that one.
    shell.onRun(({ code }) => {
      this.#face = undefined;
      if (this.#port) this.showFace(code === this.#known?.code);
      if (this.#asking && this.#port) this.follow(this.#port);
    });
    addEventListener('pagehide', () => this.leave());
  }

  /** Begins afresh, as after anything that may have changed the board's program. */
  follow(port: Link): void {
    this.#port = port;
    this.#listening ??= this.#listen(borrow(port));
    void this.#asking?.close();
    const asking = (this.#asking = borrow(port));
    void this.#keepAsking(asking)
      .catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        // A board that does not answer is still worth listening to.
        if (asking === this.#asking) this.#hooks.note(error.message);
      })
      .finally(() => {
        if (asking === this.#asking) this.#setStatus(undefined);
        void asking.close();
      });
  }

  /** Asks nothing until `follow`. With `deaf`, it also hears nothing. */
  pause(deaf = false): void {
    void this.#asking?.close();
    this.#asking = undefined;
    if (!deaf) return;
    void this.#listening?.close();
    this.#listening = undefined;
    this.wantsFace = true;
    this.#setStatus(undefined);
  }

  leave(): void {
    if (this.status) this.#port?.write(END_REPORTS);
    this.pause(true);
    this.#port = this.#held = this.#locate = undefined;
  }

  showFace(wanted = this.wantsFace): void {
    this.wantsFace = wanted;
    const toy = this.#program?.toy;
    if (wanted && this.status && toy) {
      const ask = (code: string): void => this.#asking?.write(statement(code));
      (this.#face ??= this.#shell.showRealToy({ toy, ask })).show(this.status, this.#lit);
    } else {
      this.#face?.end();
      this.#face = undefined;
    }
    this.#hooks.onChange();
  }

  get #known(): Program | undefined {
    return this.#held === 'another' ? undefined : this.#held;
  }

  /** The reports of an unknown program are read as those of the page's own toy. */
  get #program(): Program | undefined {
    return this.#known ?? this.#shell.running;
  }

  #setStatus(status: Status | undefined): void {
    this.status = status;
    if (!status) this.#lit = [];
    this.showFace();
  }

  #listen(link: Link): Link {
    const read = (line: string): void => {
      const program = this.#program;
      const status = program && statusAfter(this.status, line, program.toy, program.games);
      if (status) this.#setStatus(status);
      else this.#hooks.print(line, this.#known);
    };
    const withPlaces = frameMapper((line, column) => this.#locate?.(line, column), read);
    /** A stack frame that came before its program was known, and the lines since. */
    const waiting: string[] = [];
    const hear = lineReader((whole) => {
      const before = findReply(`${whole}\n`)?.before;
      if (before === '') return;
      const line = before ?? whole;
      if (waiting.length > 0) return void waiting.push(line);
      if (!this.#identifying || !FRAME_START.test(line)) return withPlaces(line);
      waiting.push(line);
      void this.#identifying.then(() => waiting.splice(0).forEach(withPlaces));
    });
    link.listen((bytes) => hear(withoutFlowControl(bytes)));
    return link;
  }

  async #identify(session: BoardConsole, link: Link): Promise<void> {
    const candidates = [this.#shell.running, this.flashed, this.#known].flatMap(
      (each) => each ?? [],
    );
    const known = await identify(session, () => candidates);
    if (link !== this.#asking) return;
    if (!known && this.#held !== 'another') this.#hooks.note(ANOTHER_PROGRAM);
    if (known && known === this.#shell.running && this.#held === 'another') this.wantsFace = true;
    this.#held = known ?? 'another';
    this.#locate = known && locatorOf(known.map);
  }

  /** Returns once the board's program turns out to be no toy. */
  async #keepAsking(link: Link): Promise<void> {
    const session = new BoardConsole(link);
    const identified = this.#identify(session, link);
    const over = (): void => {
      if (this.#identifying === identifying) this.#identifying = undefined;
    };
    const identifying = (this.#identifying = identified.then(over, over));
    await identified;
    if (link !== this.#asking) return;

    const known = this.#known;
    // To read a pin makes it an input, unless its mode was set, as the toy's own firmware does.
    const leds = known?.games.length ? partsOfKind(known.toy, 'led') : [];
    await session.askUntilHeard('delete E.followed');
    while (link === this.#asking) {
      const pins = this.#face && !document.hidden ? leds.map(({ pin }) => pin) : [];
      const levels = await session.askUntilHeard(look(pins));
      session.takeOutput();
      if (!Array.isArray(levels)) return;
      const isLit = (active: string, i: number): boolean => levels[i] === (active === 'high');
      const lit = leds.filter(({ active }, i) => isLit(active, i)).map(({ name }) => name);
      if (lit.join() !== this.#lit.join()) this.#face?.show(this.status, (this.#lit = lit));
      await sleep(this.#face && leds.length > 0 ? LIGHTS_MS : RESTART_MS);
    }
  }
}
