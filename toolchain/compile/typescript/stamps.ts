import type * as TS from 'typescript';
import { portableName } from '../package-names.js';
import { sha256 } from '../platform.js';
import { ts } from './typescript.js';

export interface Import {
  name: string;
  takesNames: boolean;
}

const hashes = new WeakMap<TS.SourceFile, string>();

/** `import './name'` takes no types from that file. */
export const importsNothing = (node: TS.Node): boolean =>
  ts.isImportDeclaration(node) && !node.importClause;

/** A declaration file gets such imports at its end, by toy, and still declares the same. */
function hashOf(file: TS.SourceFile): string {
  const last = file.isDeclarationFile
    ? file.statements.findLast((line) => !importsNothing(line))
    : undefined;
  const hash =
    hashes.get(file) ?? sha256(`${portableName(file.fileName)}\n${file.text.slice(0, last?.end)}`);
  hashes.set(file, hash);
  return hash;
}

const reachesEveryFile = (file: TS.SourceFile) =>
  (file.isDeclarationFile && !ts.isExternalModule(file)) ||
  /\bexport\s+as\s+namespace\b/.test(file.text) ||
  /\bdeclare\s+(global|module)\b/.test(file.text);

/**
 * Returns a function whose result changes whenever a file's types may have: with the file, with
 * whatever it takes names from at any remove, and with anything that declares globals.
 */
export function createStamper(program: TS.Program, imports: ReadonlyMap<string, Import[]>) {
  const shared = program.getSourceFiles().filter(reachesEveryFile);
  return (file: TS.SourceFile): string => {
    const reached = new Set([file, ...shared]);
    for (const { fileName } of reached) {
      for (const { name, takesNames } of imports.get(fileName) ?? []) {
        const imported = takesNames && program.getSourceFile(name);
        if (imported) reached.add(imported);
      }
    }
    return [...reached].map(hashOf).join();
  };
}
