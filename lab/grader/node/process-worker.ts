import { type ChildProcess, fork } from 'node:child_process';
import { packagePath } from '../../../support/paths.js';
import type { Ending, JudgeWorker } from '../judge-pool.js';
import type { Job, Verdict } from '../verdict.js';

/** With the engine's memory and Node's own, this fits a Gradescope container of 768 MB. */
const HEAP_MB = 384;
/**
 * Every core has a judge, so V8's own threads only take time from them. With these it collects
 * garbage less often, and optimises only the busiest code.
 */
const V8_TUNING = [
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--heap-growing-percent=200',
  '--no-flush-bytecode',
  process.version.startsWith('v20.')
    ? '--interrupt-budget=500000'
    : '--invocation-count-for-turbofan=20000',
];
const LONGEST_LOG = 2000;
const SECOND_MS = 1000;
/** Counted one by one, so that a laptop's sleep, which stops both processes, is one second. */
const MOST_SILENT_SECONDS = 120;

/** A judge in a process of its own. */
export class ProcessWorker implements JudgeWorker {
  readonly child: ChildProcess;
  readonly #ready: Promise<unknown>;
  readonly #ended: Promise<undefined>;
  #cause: Ending['ended'] | undefined;
  #log = '';

  constructor(mostSilentSeconds = MOST_SILENT_SECONDS) {
    const child = fork(packagePath('dist/lab/grader/node/judge-process.js'), {
      execArgv: [`--max-old-space-size=${HEAP_MB}`, ...V8_TUNING],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.child = child;
    let silentSeconds = 0;
    const pulse = setInterval(() => ++silentSeconds > mostSilentSeconds && this.stop(), SECOND_MS);
    child.stdout?.on('data', (text) => {
      silentSeconds = 0;
      this.#cause ??= /^ended: (build|check|memory)$/m.exec(text)?.[1] as Ending['ended'];
    });
    child.stderr?.on('data', (text) => {
      if (/heap out of memory/.test(text)) this.#cause = 'memory';
      this.#log = (this.#log + text).slice(0, LONGEST_LOG);
    });
    this.#ended = new Promise((resolve) => {
      child.on('close', () => resolve(undefined)).on('error', () => resolve(undefined));
    });
    void this.#ended.then(() => clearInterval(pulse));
    this.#ready = this.#nextMessage();
  }

  async ask(job: Job, patience: number): Promise<Verdict | Ending> {
    if (!(await this.#ready)) return { ended: 'start', log: this.#log };
    this.child.send([job, patience]);
    const verdict = (await this.#nextMessage()) as Verdict | undefined;
    return verdict ?? { ended: this.#cause ?? 'lost', log: this.#log };
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }

  #nextMessage(): Promise<unknown> {
    return new Promise((resolve) => {
      this.child.once('message', resolve);
      void this.#ended.then(resolve);
    });
  }
}
