import type { FileSystem } from '../../../support/file-system.js';
import { readText } from '../../../support/files.js';
import { isInside, path } from '../../../support/paths.js';
import { platformFiles } from '../../../support/platform.js';

export const MOST_SOURCE_BYTES = 512 * 1024;

export interface Reading {
  /** Where the program's files are. The default is the disk. */
  files?: FileSystem | undefined;
  /** A folder that the program's imports may not leave. */
  confineTo?: string | undefined;
  /** Told of each file before it is read, and of each import that is not there. */
  onRead?: ((file: string) => void) | undefined;
}

/** All that the compiler may see of a user's files. */
export interface SourceFiles {
  /** False for a path outside the folder that the program is confined to. */
  mayRead(file: string): boolean;
  /** The file's real path, if it is there. */
  locate(file: string): string | undefined;
  read(file: string): string;
  /** Notes files that were looked for in vain, so that a watcher sees one appear. */
  miss(files: readonly string[]): void;
  /** For the compiler's own types and helpers, which lie outside any program's folder. */
  own: Pick<SourceFiles, 'mayRead' | 'locate' | 'read'>;
}

export function sourceFiles({
  files = platformFiles,
  confineTo,
  onRead,
}: Reading = {}): SourceFiles {
  const folder = confineTo === undefined ? undefined : files.realPath(confineTo);
  const found = new Map<string, string>();
  const read = (file: string) => readText(file, MOST_SOURCE_BYTES, files);
  function locate(file: string): string | undefined {
    if (!found.has(file) && files.stat(file)?.kind === 'file')
      found.set(file, files.realPath(file));
    return found.get(file);
  }
  return {
    mayRead: (file) => folder === undefined || isInside(folder, file),
    locate,
    read(file) {
      onRead?.(path.normalize(file));
      return read(file);
    },
    miss: (missing) => missing.forEach((file) => onRead?.(file)),
    own: { mayRead: () => true, locate: (file) => files.stat(file) && file, read },
  };
}
