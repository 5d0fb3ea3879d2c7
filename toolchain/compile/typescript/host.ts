import type * as TS from 'typescript';
import { isInside, packagePath, path } from '../../../support/paths.js';
import { cacheByText } from '../cache.js';
import type { SourceFault } from '../refusal.js';
import type { SourceFiles } from '../sources/files.js';
import { GAME_MODULE, gameApiFor } from '../sources/firmware.js';
import { isJavaScript, isJson, OUTSIDE, resolve } from '../sources/resolve.js';
import { TOY_MODULE } from '../toy-module.js';
import { faultAt } from './faults.js';
import { refusePastLimits } from './limits.js';
import { type Import, importsNothing } from './stamps.js';
import { ts } from './typescript.js';

export const TYPES_FOLDER = packagePath('firmware/types');
export const TOY_TYPES = path.join(TYPES_FOLDER, 'toy.d.ts');

/** What comes to light while the files are read. */
export interface Findings {
  faults: SourceFault[];
  imports: Map<string, Import[]>;
}

const parsed = cacheByText<TS.SourceFile>();

/** True for TypeScript that is compiled, or that the user wrote. A package's declarations are neither. */
export const isChecked = ({ fileName, isDeclarationFile }: TS.SourceFile): boolean =>
  !isJavaScript(fileName) &&
  !isJson(fileName) &&
  !isInside(TYPES_FOLDER, fileName) &&
  !(isDeclarationFile && fileName.includes('/node_modules/'));

function extensionOf(file: string): TS.Extension {
  if (isJson(file)) return ts.Extension.Json;
  if (isJavaScript(file)) return ts.Extension.Js;
  return /\.d\.[cm]?ts$/.test(file) ? ts.Extension.Dts : ts.Extension.Ts;
}

/** Parsing comments takes time, and in TypeScript, only those with a tag matter to a build. */
function parsingFor(text: string, given: TS.ScriptTarget | TS.CreateSourceFileOptions) {
  const options = typeof given === 'object' ? given : { languageVersion: given };
  const { ParseAll, ParseForTypeErrors } = ts.JSDocParsingMode;
  return { ...options, jsDocParsingMode: text.includes('@') ? ParseAll : ParseForTypeErrors };
}

export function createHost(files: SourceFiles, { faults, imports }: Findings): TS.CompilerHost {
  function find(literal: TS.StringLiteralLike, from: TS.SourceFile): string | undefined {
    if (literal.text === TOY_MODULE) return TOY_TYPES;
    if (literal.text === GAME_MODULE) return gameApiFor(from.fileName, files);
    const request = { specifier: literal.text, importer: from.fileName, by: 'types' } as const;
    const { file, fault } = resolve(request, files);
    if (fault && isChecked(from)) {
      const message = `Cannot import '${literal.text}'. ${fault}`;
      faults.push(faultAt(from, literal.getStart(from), message));
    }
    return file;
  }

  return {
    getSourceFile(name, options) {
      const source = isInside(TYPES_FOLDER, name) ? files.own : files;
      const real = source.locate(name);
      if (!real || !source.mayRead(real)) return undefined;
      const text = source.read(name);
      const file = parsed(name, text, () => {
        const tree = ts.createSourceFile(name, text, parsingFor(text, options), true);
        refusePastLimits(tree);
        return tree;
      });
      for (const { fileName, pos } of source === files ? file.referencedFiles : []) {
        const target = path.resolve(path.dirname(name), fileName);
        if (files.mayRead(target) && files.mayRead(files.locate(target) ?? target)) continue;
        faults.push(faultAt(file, pos, `Cannot refer to '${fileName}'. ${OUTSIDE}`));
      }
      return file;
    },
    resolveModuleNameLiterals: (literals, _name, _redirect, _options, file) =>
      literals.map((literal) => {
        const resolvedFileName = find(literal, file)?.replaceAll(path.sep, '/');
        if (!resolvedFileName) return { resolvedModule: undefined };
        const found = { name: resolvedFileName, takesNames: !importsNothing(literal.parent) };
        imports.set(file.fileName, [...(imports.get(file.fileName) ?? []), found]);
        return { resolvedModule: { resolvedFileName, extension: extensionOf(resolvedFileName) } };
      }),
    // Nothing else is looked up: no tsconfig.json or unasked-for @types nearby can change a build.
    fileExists: () => false,
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => 'lib.d.ts',
    getCurrentDirectory: () => TYPES_FOLDER,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
}
