// All that needs TypeScript and Babel. They take a while to load, so this is imported only at need.
import { boardOf } from '../../hardware/boards/index.js';
import { withGeneratedImports } from './firmware-modules.js';
import { ownGameFiles } from './games/game-list.js';
import { gamesOf, withWords } from './games/toy-games.js';
import { lower } from './lower/lower.js';
import type { BuildOptions, Notes, ProgramSources } from './plugins.js';
import { Refusal } from './refusal.js';
import { sourceFiles } from './sources/files.js';
import { FIRMWARE_ENTRY } from './sources/firmware.js';
import { Loader } from './sources/loader.js';
import { missingOnBoard } from './typescript/availability.js';
import { type Mapped, stripTypes } from './typescript/emit.js';
import { missingPins } from './typescript/missing-pins.js';
import { checkProgram } from './typescript/program.js';

/** Checks a program's types, and that the toy has all that it uses. */
export function readProgram(options: BuildOptions, notes: Notes): ProgramSources {
  const { entry = FIRMWARE_ENTRY, toy, debug = false, typeErrors } = options;
  const files = withGeneratedImports(withWords(sourceFiles(options)), toy);
  const board = boardOf(toy);
  const checked = checkProgram(entry, files, typeErrors);
  if (checked.advice.length > 0) notes.advice = checked.advice;
  const faults = [...missingOnBoard(checked, board), ...missingPins(checked, toy, board)];
  if (faults.length > 0) throw new Refusal(faults);
  const games = gamesOf(checked, toy, files);
  if (games) notes.games = games;
  const ownGames = games ? ownGameFiles(toy, files) : [];
  return { files, modules: new Loader(checked, { files, board, debug, ownGames }) };
}

/** A helper's file needs no checking. */
export const lowerHelper = (file: string, text: string): Mapped =>
  lower(file, stripTypes(file, text), { dialect: 'own', boardModules: [] });
