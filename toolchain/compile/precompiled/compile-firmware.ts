import type * as TS from 'typescript';
import type { BoardSpec } from '../../../hardware/boards/index.js';
import { UserError } from '../../../support/errors.js';
import { gameNames } from '../../../support/game-names.js';
import { path } from '../../../support/paths.js';
import { GAPS } from '../board-gaps.js';
import { builtInGame } from '../games/game-list.js';
import { readWords } from '../games/words.js';
import { portableName } from '../package-names.js';
import type { SourceFiles } from '../sources/files.js';
import { FIRMWARE_ENTRY, OWN_FIRMWARE } from '../sources/firmware.js';
import { Loader, MISSING_MODULE } from '../sources/loader.js';
import { missingOnBoard } from '../typescript/availability.js';
import { takesPinsForGranted } from '../typescript/missing-pins.js';
import { checkProgram } from '../typescript/program.js';
import { type CompiledFirmware, renamed } from './firmware.js';

function compileAll(all: string[], files: SourceFiles, board: BoardSpec): CompiledFirmware | null {
  const checked = checkProgram(FIRMWARE_ENTRY, files, 'refuse', all);
  const nameOf = ({ fileName }: TS.SourceFile) => path.normalize(fileName);
  const staysInside = checked.program.getSourceFiles().every((file) => all.includes(nameOf(file)));
  // The result also serves other boards of the family, which have other gaps.
  const missing = missingOnBoard(checked, board, GAPS);
  if (!staysInside || missing.length > 0 || takesPinsForGranted(checked)) return null;

  const loader = new Loader(checked, { files, board, debug: false });
  const games = gameNames().map((name) => builtInGame(name, OWN_FIRMWARE));
  const compiled: CompiledFirmware = {};
  const ids = new Set(checked.files.map(nameOf));
  for (const id of ids) {
    if (!all.includes(id) && !id.startsWith(MISSING_MODULE)) return null;
    const description = loader.load(id);
    const links = loader.linksOf(id);
    const imports = checked.imports.get(id.replaceAll(path.sep, '/')) ?? [];
    for (const linked of Object.values(links)) ids.add(linked);
    compiled[portableName(id)] = {
      description,
      links: renamed(links, portableName),
      imports: imports.map(({ name }) => portableName(name)),
      words: games.includes(id) ? readWords(id, files) : undefined,
    };
  }
  return games.every((game) => ids.has(game)) ? compiled : null;
}

/**
 * Checks and lowers all the firmware's files, with every game and driver. Null if a fault may await
 * some toy, or if it reaches outside those files: an ordinary build then decides.
 */
export function compileFirmware(all: string[], files: SourceFiles, board: BoardSpec) {
  try {
    return compileAll(all, files, board);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}
