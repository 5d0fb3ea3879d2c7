// The Simon firmware is the package's own, or a user's copy of that folder.
import { packagePath, path } from '../../../support/paths.js';
import type { SourceFiles } from './files.js';

export const OWN_FIRMWARE = packagePath('firmware');
export const FIRMWARE_ENTRY = packagePath('firmware/main.ts');
export const GAME_MODULE = 'espruino-simon/game';

/** Files of the firmware, named from its folder. */
export const MAIN = 'main.ts';
export const GAME_API = 'shared/game.ts';
export const GAMES_DECLARATION = 'games.d.ts';
export const DRIVERS_DECLARATION = 'parts/fitted.d.ts';

function holdsFirmware(folder: string, files: SourceFiles): boolean {
  return [GAMES_DECLARATION, DRIVERS_DECLARATION, GAME_API]
    .map((name) => path.join(folder, name))
    .every((file) => files.mayRead(file) && files.locate(file));
}

/** The firmware's folder, if `file` is the one that has this name in it. */
export function firmwareWith(name: string, file: string, files: SourceFiles): string | undefined {
  const ending = path.join(path.sep, name);
  const folder = file.endsWith(ending) && (file.slice(0, -ending.length) || path.sep);
  return folder && holdsFirmware(folder, files) ? folder : undefined;
}

/** What `espruino-simon/game` means. A copy's own games get the copy's. */
export function gameApiFor(importer: string, files: SourceFiles): string {
  const above = path.resolve(importer, '../..');
  return path.join(holdsFirmware(above, files) ? above : OWN_FIRMWARE, GAME_API);
}
