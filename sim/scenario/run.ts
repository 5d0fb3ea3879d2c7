import { UserError } from '../../support/errors.js';
import { locator, withPlace } from '../../toolchain/monitor/source-places.js';
import type { Bench } from '../bench/bench.js';
import { BOOT_FILE } from '../board.js';
import { benchBundle, benchToy, type OpenOptions, wireBench } from '../open-bench.js';
import type { Trace } from '../trace/lanes.js';
import { hearBoot, isStuck } from './chip-faults.js';
import { fitScenario } from './fit-scenario.js';
import { allowForBoot } from './greeting.js';
import { Runner, uncaught } from './runner.js';
import type { Scenario } from './scenario.js';
import { Mismatch } from './playthrough.js';
import { hearHeldOutput } from './wait-for-console.js';

/** `entry`, `toy`, `seed` and the like take the place of the scenario's own. */
export interface RunOptions extends OpenOptions {
  /** Closes the console once no step reads it, so that the chip sleeps. Errors then go unseen. */
  fast?: boolean;
  /** The real time after which the run is stopped. */
  timeoutMs?: number;
}

export interface Failure {
  line: number;
  /** On the board's clock. */
  time: number;
  /** One sentence. For a failed expectation, `expected` and `seen` are its halves. */
  message: string;
  expected?: string;
  seen?: string;
  /** Where in the TypeScript an uncaught error was thrown. */
  place?: string;
}

export interface Outcome {
  scenario: Scenario;
  bench: Bench;
  /** The pins from the first step to the last. */
  trace: Trace;
  /** The number of expectations that were met. */
  checks: number;
  failure?: Failure;
}

const TIMEOUT_MS = 600_000;
/** More than the bench's default, so that a trace holds a long game whole. */
const EVENT_LIMIT = 4_000_000;
/** A diagram of a failure shows this much of what came after it. */
const AFTERMATH_MS = 300;

function failureOf(thrown: unknown, line: number, now: number): Failure {
  if (thrown instanceof Mismatch) {
    const { expected, seen, time = now } = thrown;
    return {
      line,
      time,
      expected,
      seen,
      message: `Expected ${expected}, but saw ${seen.replace(/\.$/, '')}.`,
    };
  }
  if (thrown instanceof UserError) return { line, time: now, message: thrown.message };
  throw thrown;
}

async function placeOf(errorText: string, options: OpenOptions): Promise<string | undefined> {
  const bundle = await benchBundle(options);
  return bundle && withPlace(errorText, locator(bundle)).split('\n    at ')[1];
}

/** Runs a scenario up to its first failure. Throws only if it cannot be started. */
export async function runScenario(scenario: Scenario, options: RunOptions = {}): Promise<Outcome> {
  const given = Object.fromEntries(Object.entries(options).filter(([, v]) => v !== undefined));
  const { entry, toy: named, storage } = scenario;
  const open: OpenOptions = {
    eventLimit: EVENT_LIMIT,
    // A console that is closed only for speed must not put an Espruino Pico on batteries.
    staysPlugged: options.fast,
    entry,
    toy: named,
    ...scenario.options,
    ...given,
  };
  const toy = benchToy(open);
  const pins = fitScenario(scenario, toy, open.toy ? benchToy({ toy: open.toy }) : toy);

  const wiring = { ...open, toy, files: { ...storage, ...options.files } };
  const bench = await wireBench(wiring);
  const isFirmware = open.entry === undefined && wiring.files[BOOT_FILE] === undefined;
  const script = isFirmware ? allowForBoot(scenario) : scenario;
  const runner = new Runner(bench, script, options.timeoutMs ?? TIMEOUT_MS, pins);
  let failure: Failure | undefined;
  /** The first failure is the one to report. */
  function attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (thrown) {
      const found = failureOf(thrown, runner.line, bench.now);
      failure ??= found;
      return undefined;
    }
  }
  attempt(() => runner.run(options.fast ?? false));
  bench.guard = undefined;
  let { log, line } = runner;
  const { events, actions, now } = bench;
  if (!options.fast) attempt(() => hearHeldOutput(bench));
  const hadError = log.error !== undefined;
  const shownUntil = failure?.expected === undefined ? 0 : failure.time + AFTERMATH_MS;
  attempt(() => bench.wait(Math.max(0, shownUntil - bench.now)));
  const trace = { toy, events, actions, now: bench.now, options: bench.options };
  const isDeaf = attempt(() => isStuck(bench));
  const outcome = { scenario, bench, trace, checks: runner.checks, failure };
  if (isDeaf) {
    const message = 'The program never returns, so the board is deaf. Look for an endless loop.';
    return { ...outcome, failure: { line, time: failure?.time ?? now, message } };
  }

  if (scenario.ignoreErrors) return outcome;
  if (!hadError) {
    if (!options.firmware || toy.board !== 'rpi-pico' || options.fast || !bench.options.consoleOpen)
      return outcome;
    [log, line] = [await hearBoot(wiring), scenario.steps[0]?.line ?? line];
  }
  if (!log.error) return outcome;
  // An uncaught error is the likely cause of any other failure, and so takes its place.
  const place = await placeOf(log.errorText(), wiring);
  return { ...outcome, failure: { ...failureOf(uncaught(log.error), line, now), place } };
}
