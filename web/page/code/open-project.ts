import { pathsOf, type Project, withFile } from '../../project/project.js';
import type { Origin, Workspace } from '../../project/workspace.js';
import type { ProjectToBuild as Sources } from '../compiler/messages.js';
import { element } from '../dom.js';
import { helpOf } from '../editor/compiler-help.js';
import { Editor } from '../editor/editor.js';
import type { Shell } from '../shell.js';

/** The project and the file that are in the editor. The tab's controls change it, and follow it. */
export class OpenProject {
  readonly editor: Editor;
  workspace: Workspace;
  /** One of the project's files, or else a file that is only shown. */
  file = '';

  readonly #shell: Shell;
  readonly #listeners: (() => void)[] = [];

  constructor(shell: Shell, workspace: Workspace, onRun: () => void) {
    this.#shell = shell;
    this.workspace = workspace;
    this.editor = new Editor(element('editor'), {
      onRun,
      onChange: (file, text) => this.edit((project) => withFile(project, file, text)),
      helpFor: async (file) => helpOf(await shell.compiler.get(), this.sources, file),
    });
  }

  get project(): Project {
    return this.workspace.project;
  }

  get origin(): Origin {
    return this.workspace.origin;
  }

  /** The project as the compiler takes it. */
  get sources(): Sources {
    const { files, entry } = this.project;
    return { files, entry, board: this.#shell.site.board };
  }

  has(file: string): boolean {
    return Object.hasOwn(this.project.files, file);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  open(workspace: Workspace): void {
    this.workspace = workspace;
    this.editor.forget();
    this.show('');
  }

  edit(change: (project: Project) => Project, thenShow = this.file): void {
    this.workspace.edit(change);
    this.show(thenShow);
  }

  /** Shows a file as it now stands, or the first if there is no such file. */
  show(file = this.file): void {
    this.file = this.has(file) ? file : (pathsOf(this.project)[0] ?? '');
    this.editor.open(this.file, this.project.files[this.file] ?? '');
    for (const listener of this.#listeners) listener();
  }

  /** Shows a file of the firmware's, which an error has led to. */
  showOther(file: string, text: string): void {
    this.file = file;
    this.editor.open(file, text, { readOnly: true });
    for (const listener of this.#listeners) listener();
  }
}
