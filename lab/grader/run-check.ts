import { lineReader, printable, uncaughtIn } from '../../support/console-text.js';
import { Bench } from '../../sim/bench/bench.js';
import type { Board } from '../../sim/board.js';
import type { Toy } from '../../hardware/toy.js';
import { NotModelled, Runaway, StubError } from '../../sim/stub/errors.js';
import { isActive, lanesOf, stretches } from '../../sim/trace/lanes.js';
import { timingSvg } from '../../sim/trace/timing-svg.js';
import { timingText } from '../../sim/trace/timing-text.js';
import { type Locate, placesIn } from '../../toolchain/monitor/frames.js';
import { BOUNCE_MS, Miss, Rig } from '../checks/rig.js';
import { time } from '../checks/words.js';
import type { Check } from '../exercise.js';
import { MOST_CONSOLE_BYTES, OverLimit, TOO_LOUD } from '../sandbox/limits.js';
import type { Finding } from './verdict.js';

const LONGEST_QUOTE = 200;
const CRASH_SHOWN_MS = 1000;
const SVG_WIDTH = 600;

/** Wires a board up as the lab's toy, and switches it on. */
export function rigUp(board: Board, toy: Toy, seed: number, consoleOpen = true, source = ''): Rig {
  const bench = new Bench(board, toy, { seed, bounceMs: BOUNCE_MS, consoleOpen });
  const rig = new Rig(bench, seed, source);
  // The stub draws its hardware noise from the microsecond at which the power comes.
  rig.wait(rig.between(0, 1));
  bench.powerOn();
  return rig;
}

/** Follows the console. The function that it returns throws if the program has thrown. */
function watchForCrash({ bench }: Rig, locate: Locate): () => void {
  let crash: { text: string; time: number; where?: string } | undefined;
  const read = lineReader((line) => {
    const thrown = uncaughtIn(line)?.slice('Uncaught '.length);
    if (thrown) crash ??= { text: thrown.slice(0, LONGEST_QUOTE), time: bench.now };
    if (crash) crash.where ??= placesIn(line, locate).find(({ isHelper }) => !isHelper)?.where;
  });
  bench.board.listen((event) => {
    if (event.kind !== 'console') return;
    if (bench.consoleText.length > MOST_CONSOLE_BYTES) throw new OverLimit(TOO_LOUD);
    read(event.text);
  });
  return () => {
    if (!crash) return;
    const where = crash.where ? ` (${printable(crash.where)})` : '';
    const message = `The program crashed after ${time(crash.time)}: ${crash.text}${where}`;
    throw new Miss(message, crash.time - CRASH_SHOWN_MS, Math.min(bench.now, crash.time + 1));
  };
}

function findingOf({ bench }: Rig, { message, from, to }: Miss): Finding {
  const shown = lanesOf(bench).filter(
    (lane) =>
      (!lane.isSignal &&
        stretches(lane, Math.max(0, from), to).some((stretch) => isActive(lane, stretch))) ||
      // The pin that did nothing is often the point: one that is named, or a pressed button.
      message.includes(lane.label) ||
      (lane.role === 'piezo' && /razz|beep/.test(message)) ||
      (lane.role === 'button' && bench.isDown(lane.part)),
  );
  if (shown.length === 0) return { message };
  const show = shown.map(({ pin }) => pin);
  return {
    message,
    diagram: timingText(bench, { from, to, show }),
    svg: timingSvg(bench, { from, to, show, width: SVG_WIDTH }),
  };
}

/** Runs one check, and returns why it failed, if it did. Throws `OverLimit`. */
export function runCheck(check: Check, rig: Rig, locate: Locate): Finding | undefined {
  const throwCrash = watchForCrash(rig, locate);
  rig.bench.guard = throwCrash;
  try {
    try {
      rig.perform(() => check.run(rig));
    } finally {
      // A crash is the cause of whatever else went wrong.
      throwCrash();
    }
    return undefined;
  } catch (error) {
    if (error instanceof Miss) {
      const { isUnjudged } = error;
      return { ...findingOf(rig, error), ...(isUnjudged && { isUnjudged }) };
    }
    if (error instanceof Runaway) throw new OverLimit(error.message);
    if (error instanceof NotModelled) {
      // The stub's own advice is to use the chip, which is no choice of a student's here.
      const [what = ''] = printable(error.message).slice(0, LONGEST_QUOTE).split('. ');
      return { message: `${what}. The exercise can be done without it.` };
    }
    if (error instanceof StubError) return { message: printable(error.message) };
    throw error;
  }
}
