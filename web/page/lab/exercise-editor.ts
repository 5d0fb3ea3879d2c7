import { fileOf } from '../../../lab/exercise.js';
import { messageOf } from '../../../support/errors.js';
import type { SourceFault } from '../../../toolchain/compile/refusal.js';
import type { SiteExercise } from '../../lab-course.js';
import type { ProjectToBuild } from '../compiler/messages.js';
import { byId, element, onClick, setText } from '../dom.js';
import { helpOf } from '../editor/compiler-help.js';
import { Editor } from '../editor/editor.js';
import type { Shell } from '../shell.js';
import type { SavedWork } from './saved-work.js';

/** A Run that finds the last one still building after this long starts the compiler afresh. */
const STUCK_MS = 20_000;

export const tell = (text: string): void => setText(element('lab-status'), text);

/** The editor, with Run and Reset. */
export class ExerciseEditor {
  readonly #work: SavedWork;
  readonly #shell: Shell;
  readonly #editor: Editor;
  readonly #chooser = byId('lab-file', HTMLSelectElement);
  #buildingSince: number | undefined;
  #task: SiteExercise;

  constructor(task: SiteExercise, work: SavedWork, shell: Shell, onChange: () => void) {
    this.#task = task;
    this.#work = work;
    this.#shell = shell;
    this.#editor = new Editor(element('lab-editor'), {
      onChange: (file, text) => (work.write(file, text), onChange()),
      onRun: () => void this.#run(),
      helpFor: async (file) => helpOf(await shell.compiler.get(), this.#project, file),
    });
    this.#chooser.addEventListener('change', () => this.#show(this.#chooser.value));
    onClick('lab-run', () => void this.#run());
    onClick('lab-reset', () => this.#reset());
  }

  open(task: SiteExercise): void {
    this.#task = task;
    this.#show(fileOf(task.exercise));
  }

  /** Takes up what was saved from elsewhere. */
  refresh(): void {
    if (this.#editor.name) this.#show(this.#editor.name);
  }

  pointAt(fault: Omit<SourceFault, 'message'> & { message?: string }, isAsked = false): void {
    if (!this.#files.includes(fault.file)) return;
    this.#show(fault.file);
    if (fault.message) this.#editor.mark([{ ...fault, message: fault.message }]);
    if (isAsked) this.#editor.goTo(fault);
  }

  get #files(): string[] {
    return [fileOf(this.#task.exercise), ...this.#work.otherFiles()];
  }

  get #project(): ProjectToBuild {
    const { exercise, toyFiles } = this.#task;
    const files = { ...this.#work.files(), ...toyFiles };
    return { files, entry: fileOf(exercise), typeErrors: 'advice' };
  }

  #show(file: string): void {
    this.#chooser.replaceChildren(...this.#files.map((name) => new Option(name)));
    this.#chooser.hidden = this.#files.length === 1;
    this.#chooser.value = file;
    this.#editor.open(file, this.#work.textOf(file));
  }

  async #run(): Promise<void> {
    const project = this.#project;
    const { id } = this.#task.exercise;
    const { compiler } = this.#shell;
    if (Date.now() - (this.#buildingSince ??= Date.now()) > STUCK_MS) compiler.stop();
    tell('Building…');
    try {
      const built = await (await compiler.get()).build(project);
      if ('program' in built) {
        this.#shell.run(built.program, `lab/${id}`);
        return tell(`The toy is running ${project.entry}.`);
      }
      tell(built.text);
      if (built.faults[0]) this.pointAt(built.faults[0]);
    } catch (error) {
      tell(messageOf(error));
    } finally {
      this.#buildingSince = undefined;
    }
  }

  #reset(): void {
    const file = fileOf(this.#task.exercise);
    if (!this.#work.isBegun(file)) return tell('This is the starter already.');
    if (!confirm(`Replace your work in ${file} with the starter?`)) return;
    this.#show(file);
    this.#editor.replace(this.#task.starter);
    tell('This is the starter again. Ctrl+Z in the editor brings your work back.');
  }
}
