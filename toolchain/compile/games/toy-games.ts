// A toy's games, with their words read from their source.
import type { GameWords } from '../../../firmware/shared/game.js';
import type { Toy } from '../../../hardware/toy.js';
import { UserError } from '../../../support/errors.js';
import { path, shownPath } from '../../../support/paths.js';
import type { SourceFiles } from '../sources/files.js';
import { firmwareWith, GAMES_DECLARATION, OWN_FIRMWARE } from '../sources/firmware.js';
import type { CheckedProgram } from '../typescript/program.js';
import { ts } from '../typescript/typescript.js';
import { definitionIn } from './definition.js';
import { checkedGames, type GameFiles } from './game-list.js';
import { readWords } from './words.js';

export const withWords = (sources: SourceFiles): GameFiles => ({
  ...sources,
  wordsOf: (file) => readWords(file, sources),
});

/** The words of the toy's games. It throws if one of them cannot be read, or the toy cannot play it. */
export const describeGames = (toy: Toy, sources: SourceFiles, firmware = OWN_FIRMWARE) =>
  checkedGames(toy, withWords(sources), firmware);

/** The words of a program's games, if it has the firmware's. It refuses a game as a program. */
export function gamesOf(
  { program, entry }: CheckedProgram,
  toy: Toy,
  sources: SourceFiles,
): GameWords[] | undefined {
  for (const { fileName } of program.getSourceFiles()) {
    const firmware = firmwareWith(GAMES_DECLARATION, path.normalize(fileName), sources);
    if (firmware) return describeGames(toy, sources, firmware);
  }
  if (
    entry.statements.some((line) => ts.isExportAssignment(line) && definitionIn(line.expression))
  ) {
    throw new UserError(
      `${shownPath(entry.fileName)} is a game, not a whole program. List it under "games" in the toy file, and name no program.`,
    );
  }
  return undefined;
}
