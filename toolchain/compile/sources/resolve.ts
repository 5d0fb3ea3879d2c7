import type * as TS from 'typescript';
import { isInside, path } from '../../../support/paths.js';
import { PROJECT_FILE } from '../../../support/project.js';
import { MODULE_NAME } from '../board-modules.js';
import { TOY_MODULE } from '../toy-module.js';
import { ts } from '../typescript/typescript.js';
import type { SourceFiles } from './files.js';
import { OWN_FIRMWARE } from './firmware.js';

/** What a file asks for. A `.d.ts` file answers only when its `types` are wanted. */
export interface Request {
  specifier: string;
  importer: string;
  by: 'import' | 'require' | 'types';
}

/** A file's real path and where it came from, or else why there is none. */
export type Resolution =
  | { file: string; from: 'folder' | 'modules' | 'package'; fault?: undefined }
  | { file?: undefined; fault: string };

export const OUTSIDE = 'A program may use only the files in its own folder.';

export const isTypeScript = (file: string): boolean => /\.m?ts$/i.test(file);
export const isJavaScript = (file: string): boolean => /\.[cm]?js$/i.test(file);
export const isJson = (file: string): boolean => /\.json$/i.test(file);
const isRelative = (specifier: string) => /^\.\.?(\/|$)/.test(specifier);

/** The files that a relative name may mean. TypeScript comes first, even for `./name.js`. */
function candidates({ specifier, importer, by }: Request): string[] {
  const base = path.resolve(path.dirname(importer), specifier);
  if (isJson(base)) return [base];
  const stem = base.replace(/\.[cm]?[jt]s$/i, '');
  const types = [`${stem}.d.ts`];
  const scripts = isJavaScript(base) ? [base] : [`${stem}.js`, `${stem}.json`];
  return [
    ...(isTypeScript(base) ? [base] : []),
    ...['.ts', '.mts', '.TS'].map((extension) => stem + extension),
    ...(by === 'types' ? [...types, ...scripts] : [...scripts, ...types]),
    ...['index.ts', 'index.js'].map((name) => path.join(base, name)),
  ];
}

/** Where `modules/` may be: beside a program or a game, and at the root of the project around it. */
function moduleFoldersOf(start: string, files: SourceFiles): string[] {
  const beside = path.dirname(start);
  const isRoot = (folder: string) =>
    [PROJECT_FILE, 'package.json'].some((name) => files.locate(path.join(folder, name)));
  let root = beside;
  while (!isRoot(root) && root !== path.dirname(root)) root = path.dirname(root);
  const folders = new Set([beside, isRoot(root) ? root : beside]);
  return [...folders].map((folder) => path.join(folder, 'modules')).filter(files.mayRead);
}

/**
 * Where a file's `require` looks: in the entry's folders, and then in those of the user's games.
 * Of these, the nearest to the file come first, so two games may each have a module of one name.
 */
export function moduleFolders(entry: string, games: string[], files: SourceFiles) {
  const ofEntry = moduleFoldersOf(entry, files);
  const ofGames = games.flatMap((game) => moduleFoldersOf(game, files));
  return (importer: string): string[] => {
    if (isInside(OWN_FIRMWARE, importer)) return ofEntry;
    const around = ofGames
      .filter((folder) => isInside(path.dirname(folder), importer))
      .sort((a, b) => b.length - a.length);
    return [...new Set([...ofEntry, ...around, ...ofGames])];
  };
}

function findPackage({ specifier, importer, by }: Request, files: SourceFiles): string | undefined {
  const { ESNext, CommonJS } = ts.ModuleKind;
  const options: TS.CompilerOptions = {
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    allowJs: true,
    resolveJsonModule: true,
    noDtsResolution: by !== 'types',
  };
  const search = (withTypeScript: boolean) => {
    const fileExists = (file: string) => {
      const real = files.mayRead(file) && files.locate(file);
      return Boolean(real && files.mayRead(real)) && (withTypeScript || !isTypeScript(file));
    };
    const host = { fileExists, readFile: files.read };
    const mode = by === 'require' ? CommonJS : ESNext;
    return ts.resolveModuleName(specifier, importer, options, host, undefined, undefined, mode)
      .resolvedModule?.resolvedFileName;
  };
  // A package's TypeScript is its program only if it comes with no JavaScript.
  const found = search(by === 'types') ?? search(true);
  return found && files.locate(found);
}

function whyNotFound({ specifier, by }: Request): string {
  if (specifier.startsWith('node:')) return `That is a part of Node, which a board does not have.`;
  if (by === 'require' && MODULE_NAME.test(specifier)) {
    return `There is no modules/${specifier}.js. If it is one of Espruino's modules, run: simon modules add ${specifier}`;
  }
  if (by === 'require')
    return 'A build never goes online. Name a file in modules/, without its .js.';
  return (
    `No such npm package is installed. Import files of your own as './name', the toy as ` +
    `'${TOY_MODULE}', and one of Espruino's modules with require().`
  );
}

/** Finds the file that an `import` or a `require` means. */
export function resolve(request: Request, files: SourceFiles, modules: string[] = []): Resolution {
  const { specifier, importer, by } = request;
  const first = (paths: string[]) => {
    const found = paths.find(files.locate);
    // One that appears earlier in the list would take its place.
    files.miss(found ? paths.slice(0, paths.indexOf(found)) : paths);
    return found && files.locate(found);
  };
  if (isRelative(specifier)) {
    const file = first(candidates(request));
    // Whether a file outside exists is not for a confined program to learn.
    if (!files.mayRead(file ?? path.resolve(path.dirname(importer), specifier))) {
      return { fault: OUTSIDE };
    }
    return file ? { file, from: 'folder' } : { fault: 'There is no such file: check the name.' };
  }
  if (path.isAbsolute(specifier)) return { fault: "Name it from this file's folder, as './name'." };
  if (by === 'require' && MODULE_NAME.test(specifier)) {
    const name = `${specifier.replace(/\.js$/, '')}.js`;
    const file = first(modules.map((folder) => path.join(folder, name)));
    if (file) return files.mayRead(file) ? { file, from: 'modules' } : { fault: OUTSIDE };
  }
  const file = findPackage(request, files);
  return file ? { file, from: 'package' } : { fault: whyNotFound(request) };
}
