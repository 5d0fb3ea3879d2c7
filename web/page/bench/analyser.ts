import { type Markup, markup } from '../../../support/markup.js';
import type { BenchEvent } from '../../../sim/bench/events.js';
import type { Program } from '../../protocol.js';
import { type CursorName, AnalyserState, timeText } from '../../scope.js';
import { byId, element, fill, onClick, remPixels, setText, toggle } from '../dom.js';
import { drawTraces, measureScreen, type TraceLayout } from './draw-traces.js';

const CURSORS: CursorName[] = ['a', 'b'];
const ZOOM_STEP = 2;
const WHEEL_PIXELS_PER_STEP = 150;
/** An arrow key scrolls by this much of the screen. */
const KEY_SCROLL = 0.2;
/** A cursor is grabbed, an edge snapped to and a drag told from a click, within this distance. */
const REACH_PIXELS = 6;

const KEYS: Record<string, (scope: AnalyserState) => void> = {
  ArrowLeft: (scope) => scope.scrollTo(scope.from - scope.spanMs * KEY_SCROLL),
  ArrowRight: (scope) => scope.scrollTo(scope.from + scope.spanMs * KEY_SCROLL),
  Home: (scope) => scope.scrollTo(0),
  End: (scope) => (scope.live = true),
  '+': (scope) => scope.zoom(1 / ZOOM_STEP),
  '=': (scope) => scope.zoom(1 / ZOOM_STEP),
  '-': (scope) => scope.zoom(ZOOM_STEP),
};

function readout({ a, b }: AnalyserState['cursors']): Markup {
  const place = (name: string, ms?: number) =>
    ms !== undefined && markup`${name} <b>${(ms / 1000).toFixed(6)} s</b> · `;
  if (a === undefined || b === undefined) {
    const hint = (a ?? b) === undefined ? 'Click to set a cursor, drag to scroll.' : 'Click again.';
    return markup`${place('A', a)}${place('B', b)}${hint}`;
  }
  return markup`${place('A', a)}${place('B', b)}<b>${timeText(Math.abs(b - a))}</b> apart`;
}

/** The logic analyser's screen and controls. */
export class Analyser {
  readonly #canvas = byId('traces', HTMLCanvasElement);
  #scope: AnalyserState | undefined;
  #frameIsDue = false;
  /** The latest time that the screen shows. */
  #drawn = 0;
  #nextCursor: CursorName = 'a';

  constructor() {
    const canvas = this.#canvas;
    onClick('zoom-in', () => this.#change((scope) => scope.zoom(1 / ZOOM_STEP)));
    onClick('zoom-out', () => this.#change((scope) => scope.zoom(ZOOM_STEP)));
    toggle('live', (on) => this.#change((scope) => (scope.live = on)));
    for (const name of CURSORS) {
      onClick(`${name}-back`, () => this.#change((scope) => scope.hop(name, -1)));
      onClick(`${name}-on`, () => this.#change((scope) => scope.hop(name, 1)));
    }
    canvas.addEventListener('keydown', (event) => {
      const action = KEYS[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#change(action);
    });
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener('pointerdown', (event) => this.#drag(event));
    new ResizeObserver(() => this.#redraw()).observe(canvas);
    void document.fonts.ready.then(() => this.#redraw());
  }

  setProgram({ toy }: Program): void {
    this.#scope = new AnalyserState(toy);
    this.#nextCursor = 'a';
    this.#change(() => undefined);
  }

  see(events: BenchEvent[], now: number): void {
    if (!this.#scope) return;
    this.#scope.see(events, now);
    const hasMoved = Math.min(now, this.#scope.to) !== this.#drawn;
    if (hasMoved || events.length > 0) this.#redraw();
  }

  #change(action: (scope: AnalyserState) => void): void {
    const scope = this.#scope;
    if (!scope) return;
    action(scope);
    element('live').ariaPressed = String(scope.live);
    setText(element('span'), timeText(scope.spanMs));
    fill(element('readout'), readout(scope.cursors));
    this.#redraw();
  }

  #redraw(): void {
    if (this.#frameIsDue) return;
    this.#frameIsDue = true;
    requestAnimationFrame(() => {
      this.#frameIsDue = false;
      const scope = this.#scope;
      if (!scope || this.#canvas.clientWidth === 0) return;
      this.#canvas.parentElement?.style.setProperty('--lanes', String(scope.rows));
      this.#drawn = Math.min(scope.now, scope.to);
      drawTraces(this.#canvas, this.#screen(scope), scope);
    });
  }

  #screen(scope: AnalyserState): TraceLayout {
    return measureScreen(this.#canvas, scope.rows, remPixels());
  }

  #msPerPixel(scope: AnalyserState): number {
    const { left, right } = this.#screen(scope);
    return scope.spanMs / (right - left);
  }

  #timeAt(scope: AnalyserState, { offsetX }: MouseEvent): number {
    return scope.from + Math.max(0, offsetX - this.#screen(scope).left) * this.#msPerPixel(scope);
  }

  #wheel(event: WheelEvent): void {
    const { deltaX, deltaY } = event;
    event.preventDefault();
    this.#change((scope) =>
      Math.abs(deltaX) > Math.abs(deltaY)
        ? scope.scrollTo(scope.from + deltaX * this.#msPerPixel(scope))
        : scope.zoom(ZOOM_STEP ** (deltaY / WHEEL_PIXELS_PER_STEP), this.#timeAt(scope, event)),
    );
  }

  #place(name: CursorName, event: PointerEvent): void {
    this.#change((scope) => {
      const { top, laneHeight } = this.#screen(scope);
      const lane = scope.lanes[Math.floor((event.offsetY - top) / laneHeight)];
      const reachMs = REACH_PIXELS * this.#msPerPixel(scope);
      scope.live = false;
      scope.cursors[name] = scope.snap(this.#timeAt(scope, event), reachMs, lane);
    });
  }

  /** A click sets A and B in turn. A drag moves the cursor that it began on, or else the view. */
  #drag(down: PointerEvent): void {
    const [canvas, scope] = [this.#canvas, this.#scope];
    if (!scope || down.button !== 0) return;
    const { from, cursors } = scope;
    const [time, msPerPixel] = [this.#timeAt(scope, down), this.#msPerPixel(scope)];
    const grabbed = CURSORS.find(
      (name) => Math.abs((cursors[name] ?? Infinity) - time) < REACH_PIXELS * msPerPixel,
    );
    let dragged = false;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (event) => {
      const pixels = event.clientX - down.clientX;
      if (!(dragged ||= Math.abs(pixels) > REACH_PIXELS)) return;
      if (grabbed) this.#place(grabbed, event);
      else this.#change(() => scope.scrollTo(from - pixels * msPerPixel));
    };
    canvas.onpointerup = (event) => {
      if (dragged) return;
      this.#place(this.#nextCursor, event);
      this.#nextCursor = this.#nextCursor === 'a' ? 'b' : 'a';
    };
    canvas.onlostpointercapture = () => (canvas.onpointermove = canvas.onpointerup = null);
  }
}
