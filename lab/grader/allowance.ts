// Time is the last resort, for what no counter sees: a type that takes for ever to check, or a loop
// inside one of the engine's own routines. Running out of it never costs a mark.

export const STAGES = ['build', 'check'] as const;

export type Stage = (typeof STAGES)[number];

/** Told how the work goes on, so that a watchdog can tell a long job from a stuck one. */
export type Progress = (step: Stage | 'call' | 'report' | 'chip') => void;

/** How much longer a worker may take. */
export interface Allowance {
  begin(stage: Stage, ms: number): void;
  extend(ms: number): void;
}

/** For a build, and for a check before its counted work. The longest take a quarter of theirs. */
const STEP_MS = { build: 1500, check: 500 };
/** Counted work earns several times what it takes, so that the counted limits always come first. */
const EARNED_MS = {
  call: 0.05,
  report: 2.5,
  /** Whatever an emulated chip runs, its clock goes on, and so the check ends. */
  chip: Infinity,
};

export function earning(allowance: Allowance, patience: number): Progress {
  return (step) => {
    if (step === 'build' || step === 'check') allowance.begin(step, patience * STEP_MS[step]);
    else allowance.extend(patience * EARNED_MS[step]);
  };
}
