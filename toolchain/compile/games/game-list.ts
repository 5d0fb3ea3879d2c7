// Which games a toy has, and the module that brings them into its bundle.
import type { GameWords } from '../../../firmware/shared/game.js';
import type { Toy } from '../../../hardware/toy.js';
import { UserError } from '../../../support/errors.js';
import { gameNames } from '../../../support/game-names.js';
import { path, shownPath } from '../../../support/paths.js';
import { suggest } from '../../../support/suggest.js';
import { type GeneratedModule, objectText } from '../generated-text.js';
import type { SourceFiles } from '../sources/files.js';

export interface GameFiles extends SourceFiles {
  wordsOf(file: string): GameWords;
}

export const builtInGame = (name: string, firmware: string) =>
  path.join(firmware, 'games', `${name}.ts`);
const nameOf = (file: string): string => path.parse(file).name;

/** The buttons that the game takes and the toy lacks. */
const lacking = ({ buttons = {} }: GameWords, toy: Toy): string[] =>
  (['start', 'select'] as const).filter((key) => key in buttons && toy[key] === undefined);

function locate(game: string, toy: Toy, sources: GameFiles, firmware: string): string {
  if (path.isAbsolute(game)) return locateOwn(game, toy, sources);
  if (gameNames().includes(game)) return builtInGame(game, firmware);
  throw new UserError(`There is no game named "${game}". ${suggest(game, gameNames())}`);
}

function locateOwn(game: string, toy: Toy, sources: GameFiles): string {
  // As in an import, the ending may be left out or be `.js`.
  const file = `${game.replace(/\.[jt]s$/, '')}.ts`;
  const real = sources.locate(file);
  if (real) return real;
  sources.miss([file]);
  throw new UserError(
    `The toy ${toy.name} lists the game ${shownPath(game)}, but there is no TypeScript file ${shownPath(file)}.`,
  );
}

/** The files of the games that the toy names by their paths. */
export const ownGameFiles = (toy: Toy, sources: GameFiles): string[] =>
  (toy.games ?? []).filter(path.isAbsolute).map((game) => locateOwn(game, toy, sources));

/** With no `games`, a toy has all of ours that it can play. */
function gameFiles(toy: Toy, sources: GameFiles, firmware: string): string[] {
  if (toy.games) return toy.games.map((game) => locate(game, toy, sources, firmware));
  const suits = (file: string) => lacking(sources.wordsOf(file), toy).length === 0;
  // The game at boot stays, so that the toy is told why it cannot play it.
  return gameNames()
    .map((name) => builtInGame(name, firmware))
    .filter((file) => suits(file) || nameOf(file) === toy.game);
}

/** The words of the toy's games. It throws if the toy cannot play one of them. */
export function checkedGames(toy: Toy, sources: GameFiles, firmware: string): GameWords[] {
  const games = gameFiles(toy, sources, firmware).map((file) => sources.wordsOf(file));
  const names = games.map(({ name }) => name);
  if (!names.includes(toy.game)) {
    throw new UserError(
      `The toy ${toy.name} asks for a game that the firmware does not have: ${JSON.stringify(toy.game)}. ${suggest(toy.game, names)}`,
    );
  }
  for (const game of games) {
    const keys = lacking(game, toy).map((key) => `"${key}"`);
    if (keys.length === 0) continue;
    throw new UserError(
      `The game ${game.name} needs buttons that the toy ${toy.name} lacks. Add ${keys.join(' and ')} to the toy file, or leave the game out.`,
    );
  }
  return games;
}

/** What firmware/games.d.ts declares. */
export function gamesModule(toy: Toy, sources: GameFiles, firmware: string): GeneratedModule {
  const files = gameFiles(toy, sources, firmware);
  const imports = files.map((file, i) => `import game${i} from ${JSON.stringify(file)};\n`);
  const games = objectText(files.map((file, i) => [JSON.stringify(nameOf(file)), `game${i}`]));
  return { text: `${imports.join('')}export var GAMES = ${games};`, files };
}
