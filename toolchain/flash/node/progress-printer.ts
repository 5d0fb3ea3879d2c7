import type { FlashLog } from '../flash-toy.js';

const BAR_WIDTH = 24;
const TITLE_WIDTH = 'Verifying'.length;
/** A log gets a line for each quarter, where a terminal gets a moving bar. */
const LOG_STEPS = 4;

export interface ProgressOutput {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Prints a flash's progress. `end` closes a bar that a failure has left open. */
export function progressPrinter(screen: ProgressOutput): FlashLog & { end(): void } {
  let isBarOpen = false;
  let logged = '';
  const end = (): void => {
    if (isBarOpen) screen.write('\n');
    isBarOpen = false;
  };
  const bar = (title: string, share: number, figures: string): void => {
    const left = title.padEnd(TITLE_WIDTH);
    const right = figures.replace(/^\d+/, (percent) => percent.padStart(3));
    if (screen.isTTY) {
      const filled = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
      screen.write(`\r${left} [${filled}] ${right}`);
      isBarOpen = true;
      if (share === 1) end();
      return;
    }
    const step = title + Math.floor(share * LOG_STEPS);
    if (step !== logged) screen.write(`${left} ${right}\n`);
    logged = step;
  };
  return { say: (line) => screen.write(`${line}\n`), warn: console.error, bar, end };
}
