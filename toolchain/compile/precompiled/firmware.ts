// The package's own firmware is compiled once for all toys. A build that takes it from here loads
// neither TypeScript nor Babel.
import type { SourceDescription } from 'rollup';
import type { GameWords } from '../../../firmware/shared/game.js';
import { boardOf, type BoardSpec } from '../../../hardware/boards/index.js';
import type { FileSystem } from '../../../support/file-system.js';
import { path } from '../../../support/paths.js';
import { platformFiles } from '../../../support/platform.js';
import { modulesOf } from '../board-modules.js';
import { savedOrMade } from '../cache.js';
import { generatedModule } from '../firmware-modules.js';
import { checkedGames } from '../games/game-list.js';
import { fileNamed, portableName } from '../package-names.js';
import { savedResults, sha256 } from '../platform.js';
import type { BuildOptions, Notes, ProgramSources } from '../plugins.js';
import { type Reading, sourceFiles } from '../sources/files.js';
import { FIRMWARE_ENTRY, OWN_FIRMWARE } from '../sources/firmware.js';

export interface CompiledFile {
  description: SourceDescription;
  links: Record<string, string>;
  /** What TypeScript reads for it, in order. */
  imports: string[];
  words?: GameWords | undefined;
}

/** Every file goes by its portable name, here and in `links` and `imports`. */
export type CompiledFirmware = Partial<Record<string, CompiledFile>>;

export const renamed = (links: Record<string, string>, rename: (id: string) => string) =>
  Object.fromEntries(Object.entries(links).map(([source, id]) => [source, rename(id)]));

function typeScriptIn(folder: string, files: FileSystem): string[] {
  return files
    .list(folder)
    .sort()
    .map((name) => path.join(folder, name))
    .flatMap((file) => {
      if (file.endsWith('.ts')) return file;
      return files.stat(file)?.kind === 'folder' ? typeScriptIn(file, files) : [];
    });
}

/** Null if it has been edited so that it cannot be compiled once for all toys on such a board. */
export function compiledFirmware(board: BoardSpec, reading: Reading = {}) {
  const sources = sourceFiles(reading);
  const all = typeScriptIn(OWN_FIRMWARE, reading.files ?? platformFiles);
  const texts = all.flatMap((file) => [portableName(file), sources.read(file)]);
  const key = ['firmware', sha256(texts.join('\0')), board.family, modulesOf(board)];
  return savedOrMade(key, async () =>
    (await import('./compile-firmware.js')).compileFirmware(all, sources, board),
  );
}

function isOwnFirmware({ entry = FIRMWARE_ENTRY, confineTo, toy }: BuildOptions): boolean {
  const hasOwnGames = toy.games?.some((game) => path.isAbsolute(game));
  return entry === FIRMWARE_ENTRY && confineTo === undefined && !hasOwnGames;
}

/** What `readProgram` would give, if the program is the package's firmware and nothing else. */
export async function precompiledProgram(
  options: BuildOptions,
  notes: Notes,
): Promise<ProgramSources | undefined> {
  const { toy } = options;
  const compiled =
    savedResults && isOwnFirmware(options) && (await compiledFirmware(boardOf(toy), options));
  if (!compiled) return undefined;
  const of = (id: string) => compiled[portableName(id)];
  const files = { ...sourceFiles(options), wordsOf: (id: string) => of(id)?.words as GameWords };
  notes.games = checkedGames(toy, files, OWN_FIRMWARE);

  const seen = new Set<string>();
  function reachedFrom(file: string): string[] {
    if (seen.has(file)) return [];
    seen.add(file);
    const written = of(file)?.imports.map(fileNamed) ?? [];
    const generated = generatedModule(file, toy, files)?.files ?? [];
    return [...[...written, ...generated].flatMap(reachedFrom), file];
  }
  return {
    files,
    modules: {
      entry: FIRMWARE_ENTRY,
      sources: reachedFrom(FIRMWARE_ENTRY).filter((file) => !file.endsWith('.d.ts')),
      globals: new Set(),
      load: (id) => of(id)?.description ?? { code: '' },
      linksOf: (id) => renamed(of(id)?.links ?? {}, fileNamed),
    },
  };
}
