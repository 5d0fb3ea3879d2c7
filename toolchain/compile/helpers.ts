import { readText } from '../../support/files.js';
import { packagePath, path } from '../../support/paths.js';
import { platformFiles } from '../../support/platform.js';

/** Code asks for the helper `at` by naming `$$at`. Lowering adds the import. */
export const HELPER_MARK = '$$';

/** Stands for an `await` outside any function, until the files are joined: see `lowerTopLevel`. */
export const TOP_LEVEL_AWAIT = `${HELPER_MARK}topLevelAwait`;

/** Begins the import of a helper's file. It is no path, so compiled code holds in any folder. */
export const HELPER_IMPORT = 'helper:';

/** The helpers: code for the board, of which a bundle takes only what it uses. */
export const RUNTIME_FOLDER = packagePath('toolchain/compile/runtime');

let homes: Map<string, string> | undefined;

/** What to import for a helper, given its marked name. */
export function helperFile(markedName: string): string | undefined {
  homes ??= new Map(
    platformFiles
      .list(RUNTIME_FOLDER)
      .flatMap((file) =>
        [
          ...readText(path.join(RUNTIME_FOLDER, file), Infinity).matchAll(
            /^export function (\w+)/gm,
          ),
        ].map(([, name]) => [HELPER_MARK + name, HELPER_IMPORT + file] as const),
      ),
  );
  return homes.get(markedName);
}
