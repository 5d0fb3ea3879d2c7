import { UserError } from '../../support/errors.js';
import type { Job, Verdict } from './verdict.js';

/** A worker that ended without a verdict. */
export interface Ending {
  /** `build` and `check` ran out of time. `start` is a worker that never became ready. */
  ended: 'build' | 'check' | 'memory' | 'lost' | 'start';
  log?: string;
}

/** A process or a browser's worker that judges one job at a time. */
export interface JudgeWorker {
  /** `patience` multiplies the time that each step is allowed. After an `Ending` it is spent. */
  ask(job: Job, patience: number): Promise<Verdict | Ending>;
  stop(): void;
}

/** The patience of each try. Every try after the first has a new worker. */
const TRIES = [1, 10];

const OUT_OF_MEMORY = 'The program took far too much memory, either to build or to run.';
const WHY_UNGRADED = {
  build:
    'Its build ran out of time. Either the computer was too busy, or the program has a type that takes for ever to check.',
  check:
    'A check ran out of time. Either the computer was too busy, or the program loops over a huge text or list.',
  lost: 'The grader was stopped from outside, perhaps because the computer ran short of memory.',
  start: 'The grader could not start.',
};

/** Only what is counted may cost marks. Time depends on the computer, and so never does. */
function verdictAfter({ ended }: Ending): Verdict {
  if (ended === 'memory') return { fault: OUT_OF_MEMORY, cause: 'limit' };
  const fault = `This was tried ${TRIES.length} times and has no mark. ${WHY_UNGRADED[ended]} Try again.`;
  return { fault, cause: 'grader' };
}

/** Judges students' programs in workers, several at a time. */
export class JudgePool {
  readonly #startWorker: () => JudgeWorker;
  readonly #size: number;
  readonly #running = new Set<JudgeWorker>();
  readonly #idle: JudgeWorker[] = [];
  #hasStarted = false;
  #isClosed = false;

  constructor(startWorker: () => JudgeWorker, size: number) {
    this.#startWorker = startWorker;
    this.#size = size;
  }

  /** Starts a worker now, which gets ready while the jobs are still being found. */
  startEarly(): this {
    const worker = this.#startWorker();
    this.#running.add(worker);
    this.#idle.push(worker);
    return this;
  }

  /** A verdict for each job, in their order. */
  async judgeAll(jobs: readonly Job[], onDone?: (done: number) => void): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    const waiting = jobs.entries();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const [index, job] of waiting) {
        if (this.#isClosed) return;
        verdicts[index] = await this.#judge(job);
        onDone?.(++done);
      }
    };
    await Promise.all(Array.from({ length: Math.min(this.#size, jobs.length) }, work));
    return verdicts;
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#running) worker.stop();
  }

  async #judge(job: Job): Promise<Verdict> {
    let ending: Ending = { ended: 'lost' };
    for (const [attempt, patience] of TRIES.entries()) {
      if (this.#isClosed) break;
      // What an earlier student left in a worker's memory must not cost this one.
      const worker = (attempt === 0 && this.#idle.pop()) || this.#startWorker();
      this.#running.add(worker);
      const answer = await worker.ask(job, patience);
      this.#hasStarted ||= !('ended' in answer && answer.ended === 'start');
      if (!('ended' in answer)) {
        this.#idle.push(worker);
        return answer;
      }
      worker.stop();
      this.#running.delete(worker);
      ending = answer;
    }
    // This is the installation's fault, and would be the same for the whole class.
    if (!this.#hasStarted && !this.#isClosed) {
      throw new UserError(
        `The grader did not start, so nothing was graded.\n${ending.log ?? ''}`.trim(),
      );
    }
    return verdictAfter(ending);
  }
}
