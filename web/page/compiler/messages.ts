// What passes between the page and the compiler's worker.
import type { Toy } from '../../../hardware/toy.js';
import type { Completions, Description, Hover } from '../../../support/editor-help.js';
import type { Bundle } from '../../../toolchain/compile/bundle.js';
import type { SourceFault } from '../../../toolchain/compile/refusal.js';
import type { Program } from '../../protocol.js';

export type { Completions, Description, Hover, SourceFault };

export interface ProjectToBuild {
  /** Texts by their paths in the project, such as `toy.yaml` and `games/reverse.ts`. */
  files: Record<string, string>;
  /** The program's first file. Without one, the Simon firmware is built. */
  entry?: string | undefined;
  /** The board of an Espruino image, onto which the toy is moved. */
  board?: string | undefined;
  debug?: boolean | undefined;
  /** With `advice`, a program is built in spite of its type errors. */
  typeErrors?: 'refuse' | 'advice' | undefined;
}

/** `text` is what the command line would print. A cause that lies on no line is only there. */
export interface Refused {
  text: string;
  faults: SourceFault[];
}

/** Files go by their paths in the project. */
export type Compiled = { program: Program; advice: SourceFault[] } | Refused;

/** A fault in one file, by offsets into its text. */
export interface Problem {
  from: number;
  to: number;
  message: string;
}

export interface CompilerCalls {
  build(project: ProjectToBuild): Promise<Compiled>;
  /** Builds one of the package's own programs, named from the package's top folder. */
  buildOwn(file: string, toy: Toy): Promise<Bundle>;
  /** What a build would refuse in one file, also if the program does not import it yet. */
  check(project: ProjectToBuild, file: string): Promise<Problem[]>;
  complete(project: ProjectToBuild, file: string, offset: number): Promise<Completions | undefined>;
  describe(
    project: ProjectToBuild,
    file: string,
    offset: number,
    label: string,
  ): Promise<Description | undefined>;
  hover(project: ProjectToBuild, file: string, offset: number): Promise<Hover | undefined>;
}

export interface CompilerRequest {
  id: number;
  call: keyof CompilerCalls;
  values: unknown[];
}

export interface CompilerReply {
  id: number;
  value?: unknown;
  /** The message of what the call threw. */
  error?: string;
}
