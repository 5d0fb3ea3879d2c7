// Completion and hover help, from the files and the types that a build would have.
import type * as TS from 'typescript';
import type { BoardSpec } from '../../../hardware/boards/spec.js';
import type { EditorHelp } from '../../../support/editor-help.js';
import { isInside, packagePath } from '../../../support/paths.js';
import { gapsOf } from '../board-gaps.js';
import { type SourceFiles, sourceFiles } from '../sources/files.js';
import { familiesWith } from './availability.js';
import { createHost, TOY_TYPES } from './host.js';
import { isForeignPin } from './missing-pins.js';
import { isBuiltIn, OPTIONS } from './program.js';
import { ts } from './typescript.js';

let open: { file: string; files: SourceFiles } = { file: TOY_TYPES, files: sourceFiles() };

const hostForBuilds = () => createHost(open.files, { faults: [], imports: new Map() });

/** It refuses a file past the compiler's limits, which the service must not be given either. */
const textOf = (file: string) => hostForBuilds().getSourceFile(file, ts.ScriptTarget.ESNext)?.text;

/** One service lasts, so that it reads again only what has changed. */
const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getScriptFileNames: () => [TOY_TYPES, open.file],
  getScriptVersion: (file) => textOf(file) ?? '',
  getScriptSnapshot(file) {
    const text = textOf(file);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  // A file that was missing may be there now.
  hasInvalidatedResolutions: (file: string) => !isInside(packagePath(), file),
  resolveModuleNameLiterals: (...request) =>
    hostForBuilds().resolveModuleNameLiterals?.(...request) ?? [],
  getDefaultLibFileName: () => 'lib.d.ts',
  getCurrentDirectory: () => packagePath(),
  useCaseSensitiveFileNames: () => true,
  fileExists: (file) => open.files.locate(file) !== undefined,
  readFile: () => undefined,
} as TS.LanguageServiceHost);

/** False for what the types declare, but a build for this board would refuse. */
function isOffered({ name, symbol }: TS.CompletionEntry, board: BoardSpec): boolean {
  const declaration = symbol?.valueDeclaration;
  if (!declaration || !isBuiltIn(declaration.getSourceFile())) return true;
  if (name === 'Symbol' || isForeignPin(name, board)) return false;
  if (gapsOf(board).some(({ names }) => names.includes(name))) return false;
  return familiesWith(declaration)?.includes(board.family) ?? true;
}

const described = ({
  displayParts,
  documentation,
}: Pick<TS.QuickInfo, 'displayParts' | 'documentation'>) => ({
  signature: ts.displayPartsToString(displayParts),
  doc: ts.displayPartsToString(documentation),
});

/** Help with a TypeScript or JavaScript file. */
export function sourceHelp(file: string, files: SourceFiles, board: BoardSpec): EditorHelp {
  const ask = () => {
    open = { file, files };
    return service;
  };
  return {
    complete(offset) {
      const found = ask().getCompletionsAtPosition(file, offset, { includeSymbol: true });
      const entries = found?.entries.filter((entry) => isOffered(entry, board)) ?? [];
      if (entries.length === 0) return undefined;
      const span = found?.optionalReplacementSpan ?? entries[0]?.replacementSpan;
      const options = entries.map(({ name, kind }) => ({ label: name, kind }));
      return { from: span?.start ?? offset, options };
    },
    describe(offset, label) {
      const none = undefined;
      const found = ask().getCompletionEntryDetails(file, offset, label, none, none, none, none);
      return found && described(found);
    },
    hover(offset) {
      const found = ask().getQuickInfoAtPosition(file, offset);
      if (!found) return undefined;
      const { start, length } = found.textSpan;
      return { from: start, to: start + length, ...described(found) };
    },
  };
}
