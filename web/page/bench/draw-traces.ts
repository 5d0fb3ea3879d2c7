import {
  isActive,
  type Lane,
  type LaneStretch,
  stretches,
  ticks,
} from '../../../sim/trace/lanes.js';
import type { CursorName, Readings, AnalyserState } from '../../scope.js';

const COLOURS = {
  text: '#b9c1cf',
  faint: '#7f899b',
  grid: '#ffffff12',
  plain: '#c3cad8',
  reading: '#27556b',
};
const CURSOR_COLOURS: Record<CursorName, string> = { a: '#6fe0ff', b: '#ff9bdd' };
/** A tone is drawn wave by wave once each is this wide. */
const WAVE_PIXELS = 5;

/** Where things lie on the analyser's screen, in CSS pixels. */
export interface TraceLayout {
  rem: number;
  width: number;
  height: number;
  /** The traces' own area. */
  left: number;
  right: number;
  top: number;
  laneHeight: number;
}

export function measureScreen(canvas: HTMLCanvasElement, lanes: number, rem: number): TraceLayout {
  const { clientWidth: width, clientHeight: height } = canvas;
  const [left, right, top] = [7.8 * rem, width - 0.7 * rem, 1.3 * rem];
  return { rem, width, height, left, right, top, laneHeight: (height - top) / lanes };
}

/** One drawing of the analyser's screen. */
class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #screen: TraceLayout;
  readonly #scope: AnalyserState;
  readonly #from: number;
  readonly #pixelsPerMs: number;

  constructor(pen: CanvasRenderingContext2D, screen: TraceLayout, scope: AnalyserState) {
    [this.#pen, this.#screen, this.#scope, this.#from] = [pen, screen, scope, scope.from];
    this.#pixelsPerMs = (screen.right - screen.left) / scope.spanMs;
  }

  axis(): void {
    const { rem, left, right, top, height, width } = this.#screen;
    for (const { time, label } of ticks(this.#from, this.#scope.to, (right - left) / (5 * rem))) {
      const x = this.#x(time);
      this.#box(COLOURS.grid, Math.round(x), top, 1, height);
      if (x + this.#pen.measureText(label).width / 2 > width) continue;
      this.#text(label, x, top / 2, COLOURS.faint, 'center');
    }
  }

  lane(lane: Lane, index: number): void {
    const [high, low] = this.#row(index, lane.label, lane.pin.replace('pixel ', '#'));
    const colour = `color-mix(in srgb, ${lane.colour ?? COLOURS.plain} 80%, white)`;
    this.#trace(lane, colour, high, low);
  }

  /** A block for each text that the display showed. */
  display(name: string, readings: Readings, index: number): void {
    const [high, low] = this.#row(index, name, 'reads');
    const to = Math.min(this.#scope.to, this.#scope.now);
    readings.forEach(({ time, text }, i) => {
      const x = this.#x(Math.max(time, this.#from));
      const width = this.#x(Math.min(readings[i + 1]?.time ?? to, to)) - x - 1;
      if (width <= 0 || text === '') return;
      this.#box(COLOURS.reading, x, high - 1, width, low - high + 2);
      const fitting = Math.floor((text.length * width) / this.#pen.measureText(text).width);
      const label = fitting >= text.length ? text : `${text.slice(0, Math.max(0, fitting - 2))}…`;
      if (label !== '…')
        this.#text(label, x + width / 2, (high + low) / 2 + 1, '#fff', 'center', width);
    });
  }

  cursors(): void {
    const { rem, left, right, top, height } = this.#screen;
    const { a, b } = this.#scope.cursors;
    if (a !== undefined && b !== undefined) {
      const [from = 0, to = 0] = [a, b].map((t) => Math.max(left, Math.min(right, this.#x(t))));
      this.#box('#ffffff12', from, top, to - from, height);
    }
    for (const name of ['a', 'b'] as const) {
      const x = Math.round(this.#x(this.#scope.cursors[name] ?? -Infinity));
      if (x < left - 1 || x > right + 1) continue;
      this.#box(CURSOR_COLOURS[name], x, top / 2, 1, height);
      this.#box(CURSOR_COLOURS[name], x - 0.5 * rem, 0.1 * rem, rem, top - 0.3 * rem);
      this.#text(name.toUpperCase(), x, top / 2, '#000', 'center');
    }
  }

  /** Draws a row's stripe and labels, and returns the heights of its high and low levels. */
  #row(index: number, label: string, pin: string): [high: number, low: number] {
    const { rem, left, top, width, laneHeight } = this.#screen;
    const y = top + index * laneHeight;
    const middle = y + laneHeight / 2;
    if (index % 2 === 0) this.#box('#ffffff07', 0, y, width, laneHeight);
    this.#text(label, 0.75 * rem, middle, COLOURS.text, 'left', left - 3.2 * rem);
    this.#text(pin, left - 0.5 * rem, middle, COLOURS.faint, 'right');
    const at = (part: number): number => Math.round(y + part * laneHeight - 0.5) + 0.5;
    return [at(0.2), at(0.8)];
  }

  #trace(lane: Lane, colour: string, high: number, low: number): void {
    const pen = this.#pen;
    const to = Math.min(this.#scope.to, this.#scope.now);
    const line = new Path2D();
    const flat = (from: number, end: number, y: number): void => {
      line.lineTo(this.#x(from), y);
      line.lineTo(this.#x(end), y);
    };
    for (const stretch of stretches(lane, this.#from, to)) {
      const { time, end, level } = stretch;
      const [x, width] = [this.#x(time), (end - time) * this.#pixelsPerMs];
      const waves = this.#waves(lane, stretch);
      pen.globalAlpha = 0.3;
      if (isActive(lane, stretch) && !waves) this.#box(colour, x, high, width, low - high);
      pen.globalAlpha = 1;
      if (waves) for (const [from, until, isHigh] of waves) flat(from, until, isHigh ? high : low);
      else flat(time, end, { low, floating: (high + low) / 2, high, pwm: high }[level]);
      if (stretch.level !== 'pwm' || waves) continue;
      const pitch = `${Math.round(stretch.hertz)} Hz`;
      const label = [pitch, pitch.slice(0, -3)].find((text) => pen.measureText(text).width < width);
      if (label) this.#text(label, x + width / 2, (high + low) / 2 + 1, '#fff', 'center');
    }
    pen.strokeStyle = colour;
    pen.stroke(line);
  }

  /** A tone's highs and lows, if the zoom is close enough to see them. */
  #waves(lane: Lane, stretch: LaneStretch): [number, number, boolean][] | undefined {
    if (stretch.level !== 'pwm') return undefined;
    const { time, end, hertz, duty } = stretch;
    const period = 1000 / hertz;
    if (period * this.#pixelsPerMs < WAVE_PIXELS) return undefined;
    // The view may cut the tone, but its phase counts from where it began.
    const began = lane.changes.findLast((change) => change.time <= time)?.time ?? time;
    const waves: [number, number, boolean][] = [];
    for (let rise = time - ((time - began) % period); rise < end; rise += period) {
      waves.push([rise, rise + duty * period, true], [rise + duty * period, rise + period, false]);
    }
    return waves
      .filter(([from, until]) => until > time && from < end)
      .map(([from, until, high]) => [Math.max(time, from), Math.min(end, until), high]);
  }

  #x(time: number): number {
    return this.#screen.left + (time - this.#from) * this.#pixelsPerMs;
  }

  #box(colour: string, x: number, y: number, width: number, height: number): void {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width, height);
  }

  #text(text: string, x: number, y: number, colour: string, align: CanvasTextAlign, most?: number) {
    Object.assign(this.#pen, { fillStyle: colour, textAlign: align });
    this.#pen.fillText(text, x, y, most);
  }
}

export function drawTraces(
  canvas: HTMLCanvasElement,
  screen: TraceLayout,
  scope: AnalyserState,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  for (const side of ['width', 'height'] as const) {
    const pixels = Math.round(screen[side] * devicePixelRatio);
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, screen.width, screen.height);
  const fontPixels = Math.min(0.74 * screen.rem, 0.9 * screen.laneHeight);
  Object.assign(pen, { font: `${fontPixels}px Outfit, sans-serif`, textBaseline: 'middle' });
  pen.lineWidth = screen.rem / 13;

  const painter = new Painter(pen, screen, scope);
  painter.axis();
  scope.lanes.forEach((lane, index) => painter.lane(lane, index));
  [...scope.displays].forEach(([name, readings], index) => {
    painter.display(name, readings, scope.lanes.length + index);
  });
  painter.cursors();
}
