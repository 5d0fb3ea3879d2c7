import { boardOf } from '../../../hardware/boards/index.js';
import { loadToy } from '../../../hardware/load-toy.js';
import { toyFileHelp } from '../../../hardware/toy-file-help.js';
import type { Toy } from '../../../hardware/toy.js';
import type { EditorHelp } from '../../../support/editor-help.js';
import { UserError } from '../../../support/errors.js';
import { packagePath } from '../../../support/paths.js';
import { PROJECT_FILE } from '../../../support/project.js';
import { build, type BuildOptions } from '../../../toolchain/compile/build.js';
import { sourceFiles } from '../../../toolchain/compile/sources/files.js';
import { isJavaScript, isTypeScript } from '../../../toolchain/compile/sources/resolve.js';
import { sourceHelp } from '../../../toolchain/compile/typescript/language-service.js';
import { describeProgram } from '../../program.js';
import type { Compiled, CompilerCalls, Problem, ProjectToBuild, SourceFault } from './messages.js';
import { problemOf } from './problems.js';
import { filesOf, inProject, named, refusalOf, toyOf } from './project-files.js';

/** While the toy file has a fault, the other files are checked against the last that had none. */
let lastToy: Toy | undefined;

function readToy(project: ProjectToBuild): { toy: Toy; faults: SourceFault[] } {
  try {
    return { toy: (lastToy = toyOf(project)), faults: [] };
  } catch (error) {
    const { text, faults } = refusalOf(error);
    const whole = { file: PROJECT_FILE, line: 1, column: 1, message: text };
    return { toy: lastToy ?? loadToy(), faults: faults.length > 0 ? faults : [whole] };
  }
}

function optionsFor(project: ProjectToBuild, toy: Toy): BuildOptions {
  const { entry, debug, typeErrors } = project;
  return { entry: entry && inProject(entry), toy, debug, typeErrors, files: filesOf(project) };
}

async function buildProject(project: ProjectToBuild): Promise<Compiled> {
  try {
    const options = optionsFor(project, toyOf(project));
    const { toy, debug, files } = options;
    const bundle = await build(options);
    const program = describeProgram(toy, bundle, { toy: inProject(PROJECT_FILE) }, files);
    const names = { toy: PROJECT_FILE, ...(project.entry && { entry: project.entry }) };
    return { program: { ...program, names, debug }, advice: (bundle.advice ?? []).map(named) };
  } catch (error) {
    return refusalOf(error);
  }
}

/** A whole build finds all that Run would, and leaves little for Run to do. */
async function faultsIn(project: ProjectToBuild, file: string, toy: Toy): Promise<SourceFault[]> {
  let wasRead = false;
  let faults: SourceFault[] = [];
  const onRead = (read: string) => void (wasRead ||= read === inProject(file));
  try {
    await build({ ...optionsFor(project, toy), typeErrors: 'refuse', onRead });
  } catch (error) {
    faults = refusalOf(error).faults;
  }
  const own = faults.filter((fault) => fault.file === file);
  const wasReached = wasRead && (own.length > 0 || faults.length === 0);
  return wasReached || project.entry === file
    ? own
    : faultsIn({ ...project, entry: file }, file, toy);
}

async function check(project: ProjectToBuild, file: string): Promise<Problem[]> {
  const { toy, faults } = readToy(project);
  const found = /\.ya?ml$/i.test(file)
    ? faults.filter((fault) => fault.file === file)
    : await faultsIn(project, file, toy);
  return found.map((fault) => problemOf(fault, project.files[file] ?? ''));
}

/** A file that the compiler refuses to read gets no help, and `check` says why. */
function helped<T>(
  project: ProjectToBuild,
  file: string,
  ask: (help: EditorHelp) => T,
): T | undefined {
  const text = project.files[file];
  if (text === undefined) return undefined;
  const board = boardOf(readToy(project).toy);
  try {
    if (file === PROJECT_FILE) return ask(toyFileHelp(text, board));
    if (!isTypeScript(file) && !isJavaScript(file)) return undefined;
    return ask(sourceHelp(inProject(file), sourceFiles({ files: filesOf(project) }), board));
  } catch (error) {
    // The parser runs out of stack before it can be asked how deep the nesting is.
    if (error instanceof UserError || error instanceof RangeError) return undefined;
    throw error;
  }
}

export const compilerCalls: CompilerCalls = {
  build: buildProject,
  buildOwn: (file, toy) => build({ entry: packagePath(file), toy }),
  check,
  complete: async (project, file, offset) => helped(project, file, (help) => help.complete(offset)),
  describe: async (project, file, offset, label) =>
    helped(project, file, (help) => help.describe(offset, label)),
  hover: async (project, file, offset) => helped(project, file, (help) => help.hover(offset)),
};
