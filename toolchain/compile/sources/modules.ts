import type { SourceDescription } from 'rollup';

/** A program that has been checked, as modules that Espruino can run. */
export interface Modules {
  entry: string;
  /** Its TypeScript files, also those that give only types. */
  sources: string[];
  /** The top-level names of the files in Espruino's own JavaScript, once those are loaded. */
  globals: ReadonlySet<string>;
  load(id: string): SourceDescription;
  /** For a file that has been loaded, the id of each module that it imports. */
  linksOf(importer: string): Record<string, string>;
}
