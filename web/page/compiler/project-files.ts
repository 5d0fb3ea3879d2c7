// A project's texts as files in a folder, and the way back from that folder's paths.
import { loadToy } from '../../../hardware/load-toy.js';
import type { Toy } from '../../../hardware/toy.js';
import { moveToy } from '../../../sim/move-toy.js';
import { UserError } from '../../../support/errors.js';
import type { FileSystem } from '../../../support/file-system.js';
import { memoryFiles } from '../../../support/memory-files.js';
import { isInside, packagePath, path, shownPath } from '../../../support/paths.js';
import { PROJECT_FILE } from '../../../support/project.js';
import { FaultyYaml } from '../../../support/yaml.js';
import { Refusal, type SourceFault } from '../../../toolchain/compile/refusal.js';
import type { ProjectToBuild, Refused } from './messages.js';

const FOLDER = path.resolve('/project');

export const inProject = (name: string): string => path.join(FOLDER, name);

export function filesOf({ files }: ProjectToBuild): FileSystem {
  const entries = Object.entries(files).map(([name, text]) => {
    if (isInside(FOLDER, inProject(name))) return [inProject(name), text] as const;
    throw new UserError(`${name} lies outside the project. Give it a name without "..".`);
  });
  return memoryFiles(Object.fromEntries(entries));
}

export function toyOf(project: ProjectToBuild): Toy {
  const toy = loadToy(inProject(PROJECT_FILE), undefined, filesOf(project));
  return project.board === undefined ? toy : moveToy(toy, project.board);
}

/** The fault with its file named from the project, or else from the package. */
export function named(fault: SourceFault): SourceFault {
  const file = path.resolve(fault.file);
  const name = path.relative(isInside(FOLDER, file) ? FOLDER : packagePath(), file);
  return { ...fault, file: name.replaceAll(path.sep, '/') };
}

function faultsOf(error: UserError): readonly SourceFault[] {
  if (error instanceof Refusal) return error.faults;
  if (!(error instanceof FaultyYaml)) return [];
  return error.faults.map(({ line, text }) => ({
    file: error.file,
    line,
    column: 1,
    message: text,
  }));
}

/** Throws again what is not the user's to mend. */
export function refusalOf(error: unknown): Refused {
  if (!(error instanceof UserError)) throw error;
  const text = error.message.replaceAll(shownPath(FOLDER) + path.sep, '');
  return { text, faults: faultsOf(error).map(named) };
}
