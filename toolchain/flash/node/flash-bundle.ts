import type { Toy } from '../../../hardware/toy.js';
import type { Bundle } from '../../compile/bundle.js';
import type { LinkOptions } from '../../link/node/open-link.js';
import { locator } from '../../monitor/source-places.js';
import { flashToy, type Store } from '../flash-toy.js';
import { flash } from './flash.js';
import { progressPrinter, type ProgressOutput } from './progress-printer.js';

export interface FlashOptions extends LinkOptions {
  /** True to go on past "Wrong board". */
  force?: boolean;
}

/** Flashes a bundle through a port of this computer, and prints how it goes. */
export async function flashBundle(
  { bundle, toy }: { bundle: Bundle; toy: Toy },
  { port, baud, timeout, force }: FlashOptions,
  screen: ProgressOutput,
  signal?: AbortSignal,
): Promise<void> {
  const printer = progressPrinter(screen);
  const store: Store = (program, onProgress) =>
    flash({ ...program, connection: { port, baud, timeout } }, onProgress, signal);
  try {
    await flashToy({ code: bundle.code, toy, locate: locator(bundle), force }, store, printer);
  } finally {
    printer.end();
  }
}
