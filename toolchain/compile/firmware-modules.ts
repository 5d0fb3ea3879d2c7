// Modules of the firmware whose text depends on the toy. The firmware imports a declaration file,
// and the bundle gets what is generated here.
import type { Toy } from '../../hardware/toy.js';
import { path } from '../../support/paths.js';
import { driversModule } from './drivers-module.js';
import { type GameFiles, gamesModule } from './games/game-list.js';
import type { GeneratedModule } from './generated-text.js';
import { DRIVERS_DECLARATION, firmwareWith, GAMES_DECLARATION } from './sources/firmware.js';

type Generator = (toy: Toy, files: GameFiles, firmware: string) => GeneratedModule;

const GENERATORS: [declaration: string, Generator][] = [
  [DRIVERS_DECLARATION, (toy, _files, firmware) => driversModule(toy, firmware)],
  [GAMES_DECLARATION, gamesModule],
];

/** The module that stands in for this declaration file, if one does. */
export function generatedModule(
  file: string,
  toy: Toy,
  files: GameFiles,
): GeneratedModule | undefined {
  for (const [declaration, generate] of GENERATORS) {
    const firmware = firmwareWith(declaration, file, files);
    if (firmware) return generate(toy, files, firmware);
  }
  return undefined;
}

/** The same files, except that each such declaration file imports what its module does. */
export function withGeneratedImports(files: GameFiles, toy: Toy): GameFiles {
  function read(file: string): string {
    const imports = (generatedModule(path.normalize(file), toy, files)?.files ?? []).map(
      (imported) => {
        const relative = path.relative(path.dirname(file), imported).replaceAll(path.sep, '/');
        return `\nimport ${JSON.stringify(`./${relative}`)};`;
      },
    );
    return files.read(file) + imports.join('');
  }
  return { ...files, read };
}
