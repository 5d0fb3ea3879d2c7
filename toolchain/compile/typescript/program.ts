import type * as TS from 'typescript';
import { UserError } from '../../../support/errors.js';
import { path, shownPath } from '../../../support/paths.js';
import { lastingCacheByText } from '../cache.js';
import { type SourceFault, Refusal } from '../refusal.js';
import { type SourceFiles, sourceFiles } from '../sources/files.js';
import { firmwareWith, MAIN } from '../sources/firmware.js';
import { isJavaScript, isTypeScript } from '../sources/resolve.js';
import { generatorFaults } from './faults.js';
import { createHost, type Findings, isChecked, TOY_TYPES, TYPES_FOLDER } from './host.js';
import { createStamper, type Import } from './stamps.js';
import { typeErrorsOf, type TypeFault } from './type-errors.js';
import { ts } from './typescript.js';

export const OPTIONS: TS.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  // For `.TS`, and for JavaScript, whose output has its input's name. Nothing is written.
  allowNonTsExtensions: true,
  suppressOutputPathCheck: true,
  noLib: true,
  types: [],
  strict: true,
  sourceMap: true,
  removeComments: true,
  newLine: ts.NewLineKind.LineFeed,
};

/** Whether a type error stops the build, or only goes with the bundle as advice. */
export type TypeErrors = 'refuse' | 'advice';

/** A program that can be built. */
export interface CheckedProgram {
  program: TS.Program;
  entry: TS.SourceFile;
  /** The user's TypeScript files, without the board's declarations. */
  files: TS.SourceFile[];
  /** Its folder, if the program is the Simon firmware. */
  firmware?: string | undefined;
  /** The type errors that were let through. */
  advice: SourceFault[];
  /** Given if those make the types untrustworthy. It is true for what an error points at. */
  doubted?: ((node: TS.Node) => boolean) | undefined;
  /** What each file imports, in order. */
  imports: ReadonlyMap<string, Import[]>;
  /** Changes whenever the types in a file may have. */
  stampOf(file: TS.SourceFile): string;
}

/** TypeScript writes every path with forward slashes. */
const TYPES_PREFIX = `${TYPES_FOLDER.replaceAll(path.sep, '/')}/`;

const diagnosed = lastingCacheByText<TypeFault[]>('diagnosed');

/** True for the declarations of the language, of Espruino and of the toy. */
export const isBuiltIn = ({ fileName }: TS.SourceFile): boolean =>
  fileName.startsWith(TYPES_PREFIX);

/** The real path of a program's first file. */
function locateEntry(entry: string, sources: SourceFiles): string {
  sources.read(entry);
  if (/\.d\.ts$/i.test(entry) || !(isTypeScript(entry) || isJavaScript(entry))) {
    throw new UserError(`${shownPath(entry)} is not a program: name a .ts or a .js file.`);
  }
  const real = sources.locate(entry) ?? entry;
  if (sources.mayRead(real)) return real;
  throw new UserError(
    `${shownPath(entry)} lies outside the program's folder: copy the file into it.`,
  );
}

/** Reads `entry` and all that it imports, and checks the types of its TypeScript. */
export function checkProgram(
  entry: string,
  sources = sourceFiles(),
  typeErrors: TypeErrors = 'refuse',
  moreFiles: string[] = [],
): CheckedProgram {
  const real = locateEntry(entry, sources);
  const findings: Findings = { faults: [], imports: new Map() };
  const program = ts.createProgram(
    [TOY_TYPES, real, ...moreFiles],
    OPTIONS,
    createHost(sources, findings),
  );
  const files = program.getSourceFiles().filter(isChecked);
  const root = program.getSourceFile(real);
  if (!root) throw new UserError(`Cannot read ${shownPath(entry)}.`);

  const { faults, imports } = findings;
  const stampOf = createStamper(program, imports);
  const worded = (file: TS.SourceFile, found: readonly TS.Diagnostic[]) =>
    found.length > 0 ? typeErrorsOf(found, file, program.getTypeChecker()) : [];
  const syntaxFaults = (file: TS.SourceFile) =>
    worded(file, program.getSyntacticDiagnostics(file)).map(({ fault }) => fault);
  // A fault of one kind brings a crowd of false ones of the next.
  for (const find of [syntaxFaults, generatorFaults]) {
    if (faults.length === 0) faults.push(...files.flatMap(find));
  }
  if (faults.length > 0) throw new Refusal(faults);

  const errorsIn = (file: TS.SourceFile) =>
    diagnosed(file.fileName, stampOf(file), () =>
      worded(file, program.getSemanticDiagnostics(file)),
    );
  const errors = files.flatMap(errorsIn);
  const advice = errors.map(({ fault }) => fault);
  if (errors.some(({ effect }) => typeErrors === 'refuse' || effect === 'fatal'))
    throw new Refusal(advice);
  const isFaulty = (node: TS.Node) =>
    errorsIn(node.getSourceFile()).some(
      ({ start, end }) => end === node.end && start === node.getStart(),
    );
  const doubted = errors.some(({ effect }) => effect === 'misleading') ? isFaulty : undefined;
  const firmware = firmwareWith(MAIN, real, sources);
  return { program, entry: root, files, firmware, advice, doubted, imports, stampOf };
}
