import { cacheByText, savedOrMade } from '../cache.js';
import { portableName } from '../package-names.js';
import type { Mapped } from '../typescript/emit.js';

const lowered = cacheByText<Promise<Mapped>>();

/** A file of the runtime, as a module that Espruino can run. */
export const compiledHelper = (file: string, text: string): Promise<Mapped> =>
  lowered(file, text, () =>
    savedOrMade(['helper', portableName(file), text], async () =>
      (await import('../front-end.js')).lowerHelper(file, text),
    ),
  );
