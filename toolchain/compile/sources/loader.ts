import type { SourceDescription } from 'rollup';
import type { BoardSpec } from '../../../hardware/boards/spec.js';
import { path } from '../../../support/paths.js';
import { modulesOf, whyNotBuiltIn } from '../board-modules.js';
import { lastingCacheByText } from '../cache.js';
import { jsonModule } from '../javascript/json.js';
import { lower, type Lowered, type Source } from '../lower/lower.js';
import type { LowerOptions, Need } from '../lower/lowering.js';
import { REQUIRED } from '../lower/requires.js';
import { type SourceFault, Refusal } from '../refusal.js';
import { isNativeEverywhere } from '../rewrite/rewrite.js';
import { TOY_MODULE } from '../toy-module.js';
import { emitProgram, type Mapped } from '../typescript/emit.js';
import { refusePastLimits } from '../typescript/limits.js';
import { emitPackageFile } from '../typescript/packages.js';
import type { CheckedProgram } from '../typescript/program.js';
import { ts } from '../typescript/typescript.js';
import type { SourceFiles } from './files.js';
import { GAME_MODULE } from './firmware.js';
import type { Modules } from './modules.js';
import { isJavaScript, isJson, isTypeScript, moduleFolders, resolve } from './resolve.js';

export interface LoaderOptions {
  files: SourceFiles;
  board: BoardSpec;
  debug: boolean;
  /** The files of the user's games, if the program has them. */
  ownGames?: string[];
}

/** Begins the id of a module that is left for the board to find, or to fail on. */
export const MISSING_MODULE = '\0missing:';
/** The compiler itself answers these. */
const PROVIDED = [TOY_MODULE, GAME_MODULE];

const lowered = lastingCacheByText<Lowered>('lowered');

/** Gives Rollup each of a program's files, whatever its kind, as a module that Espruino can run. */
export class Loader implements Modules {
  readonly entry: string;
  readonly sources: string[];
  readonly globals = new Set<string>();
  readonly #options: LoaderOptions;
  readonly #typescript: Map<string, Mapped>;
  readonly #moduleFolders: (importer: string) => string[];
  readonly #dropsDeadCode: boolean;
  /** What is known of each JavaScript file from the first that asked for it. */
  readonly #scripts = new Map<string, { isPackage: boolean; isCommonJs: boolean }>();
  readonly #links = new Map<string, Record<string, string>>();
  /** The small modules that join `import` to `exports`, and `require` to `export`. */
  readonly #adapters = new Map<string, SourceDescription>();

  constructor(checked: CheckedProgram, options: LoaderOptions) {
    this.entry = path.normalize(checked.entry.fileName);
    this.#options = options;
    this.#typescript = emitProgram(checked);
    this.sources = [...this.#typescript.keys()];
    this.#moduleFolders = moduleFolders(this.entry, options.ownGames ?? [], options.files);
    this.#dropsDeadCode = isNativeEverywhere(checked.entry);
  }

  linksOf(importer: string): Record<string, string> {
    return this.#links.get(importer) ?? {};
  }

  load(id: string): SourceDescription {
    const adapter = this.#adapters.get(id);
    if (adapter) return adapter;
    const { files, board, debug } = this.#options;
    const { isPackage = false, isCommonJs = false } = this.#scripts.get(id) ?? {};
    let source: Source | undefined = this.#typescript.get(id);
    let dialect: LowerOptions['dialect'] = 'node';
    if (isJson(id)) [source, dialect] = [{ code: jsonModule(id, files.read(id)) }, 'own'];
    else if (isPackage) source ??= emitPackageFile(id, files);
    else if (isJavaScript(id)) [source, dialect] = [{ code: files.read(id) }, 'espruino'];
    // A `.d.ts` file has no code.
    if (!source) return { code: '' };

    const isEntry = id === this.entry;
    const options = { dialect, isEntry, isCommonJs, debug, boardModules: modulesOf(board) };
    // Most files are the same for every board, and in a debugging build.
    const matter = /require|debugger|\\u/.test(source.code)
      ? options
      : [dialect, isEntry, isCommonJs];
    const { code, map, needs, globals } = lowered(id, JSON.stringify([source, matter]), () =>
      lower(id, source, options),
    );
    for (const name of globals) this.globals.add(name);
    this.#link(id, needs);
    if (isJson(id)) return { code, map, syntheticNamedExports: true };
    // Rollup would take a delay loop, or an endless one, for dead code.
    const mayDrop = isPackage || (this.#dropsDeadCode && dialect === 'node');
    return { code, map, moduleSideEffects: mayDrop || 'no-treeshake' };
  }

  #link(importer: string, needs: Need[]): void {
    const { files, board } = this.#options;
    const links = new Map<string, string>();
    const faults: SourceFault[] = [];
    for (const { specifier, by, isOptional, line, column } of needs) {
      if (by === 'import' && PROVIDED.includes(specifier)) continue;
      const found = resolve({ specifier, importer, by }, files, this.#moduleFolders(importer));
      const source = by === 'require' ? REQUIRED + specifier : specifier;
      if (found.file !== undefined && this.#isUnchecked(found.file)) {
        const message = `Cannot ${by} '${specifier}' from here. TypeScript is reached by import, from a file of your own.`;
        faults.push({ file: importer, line, column: column + 1, message });
      } else if (found.fault === undefined) {
        const isPackage =
          found.from === 'package' ||
          (found.from === 'folder' && Boolean(this.#scripts.get(importer)?.isPackage));
        links.set(source, this.#idFor(found.file, by, isPackage));
      } else if (isOptional) {
        const code = `export default () => require(${JSON.stringify(specifier)});`;
        links.set(source, this.#adapter(MISSING_MODULE + specifier, { code }));
      } else {
        const cause = (by === 'require' && whyNotBuiltIn(specifier, board)) || found.fault;
        const message = `Cannot ${by} '${specifier}'. ${cause}`;
        faults.push({ file: importer, line, column: column + 1, message });
      }
    }
    if (faults.length > 0) throw new Refusal(faults);
    this.#links.set(importer, Object.fromEntries(links));
  }

  /** The type checker follows neither a `require` in TypeScript nor one that leads into `modules/`. */
  #isUnchecked(file: string): boolean {
    return isTypeScript(file) && !file.endsWith('.d.ts') && !this.#typescript.has(file);
  }

  #idFor(file: string, by: Need['by'], isPackage: boolean): string {
    if (isJavaScript(file) && file !== this.entry && !this.#scripts.has(file)) {
      const text = this.#options.files.read(file);
      const tree = ts.createSourceFile(file, text, ts.ScriptTarget.ESNext);
      refusePastLimits(tree);
      const hasExports = by === 'require' || /\bexports\s*[.=[,)]/.test(text);
      this.#scripts.set(file, { isPackage, isCommonJs: hasExports && !ts.isExternalModule(tree) });
    }
    const isCommonJs = this.#scripts.get(file)?.isCommonJs ?? false;
    if (isCommonJs === (by === 'require')) return file;
    const from = `from ${JSON.stringify(file)};`;
    if (by === 'require') {
      const code = `import ${isJson(file) ? '' : '* as'} all ${from} export default () => all;`;
      return this.#adapter(`\0require:${file}`, { code });
    }
    const code = `import load ${from} export var all = load();
      export default all && all.__esModule ? all.default : all;`;
    return this.#adapter(`\0import:${file}`, { code, syntheticNamedExports: 'all' });
  }

  #adapter(id: string, description: SourceDescription): string {
    this.#adapters.set(id, description);
    return id;
  }
}
