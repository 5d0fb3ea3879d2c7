// An npm package is written for Node, so its JavaScript is mended as TypeScript is.
import type { SourceFault } from '../refusal.js';
import { Refusal } from '../refusal.js';
import type { SourceFiles } from '../sources/files.js';
import { isTestFor } from './availability.js';
import { emitProgram, type Mapped } from './emit.js';
import { diagnosticFault, findNodes, generatorFaults, missingBuiltIn } from './faults.js';
import { createHost, TOY_TYPES } from './host.js';
import { type CheckedProgram, OPTIONS } from './program.js';
import { createStamper, type Import } from './stamps.js';
import { ts } from './typescript.js';

/** The file's type errors are its own business, but for those that name something a board lacks. */
function missingBuiltIns({ program, entry }: CheckedProgram): SourceFault[] {
  const checker = program.getTypeChecker();
  const tested = findNodes(entry, ts.isIdentifier).filter(isTestFor);
  const supplied = new Set(['module', 'exports', ...tested.map(({ text }) => text)]);
  return program
    .getSemanticDiagnostics(entry)
    .filter((diagnostic) => {
      const name = missingBuiltIn(diagnostic, entry, checker);
      return name !== undefined && !supplied.has(name);
    })
    .map((diagnostic) => diagnosticFault(diagnostic, entry, checker));
}

export function emitPackageFile(name: string, sources: SourceFiles): Mapped {
  const imports = new Map<string, Import[]>();
  const host = createHost(sources, { faults: [], imports });
  const options = { ...OPTIONS, checkJs: true };
  const program = ts.createProgram([TOY_TYPES, name], options, host);
  const entry = program.getSourceFile(name);
  if (!entry) throw new Error(`TypeScript did not read ${name}`);
  const checked = {
    program,
    entry,
    files: [entry],
    imports,
    stampOf: createStamper(program, imports),
    advice: [],
  };
  const faults = [...generatorFaults(entry), ...missingBuiltIns(checked)];
  if (faults.length > 0) throw new Refusal(faults);
  const [emitted] = emitProgram(checked).values();
  return emitted as Mapped;
}
