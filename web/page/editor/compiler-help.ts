import type { Compiler } from '../compiler/client.js';
import type { ProjectToBuild } from '../compiler/messages.js';
import type { Help } from './help.js';

/** What the compiler knows of one of a project's files. */
export const helpOf = (compiler: Compiler, project: ProjectToBuild, file: string): Help => ({
  check: () => compiler.check(project, file),
  complete: (at) => compiler.complete(project, file, at),
  describe: (at, label) => compiler.describe(project, file, at, label),
  hover: (at) => compiler.hover(project, file, at),
});
