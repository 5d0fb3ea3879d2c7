import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { OutputOptions, Plugin, RenderedChunk, RollupOptions } from 'rollup';
import type { Toy } from '../../hardware/toy.js';
import { isInside, path } from '../../support/paths.js';
import type { Bundle } from './bundle.js';
import { generatedModule } from './firmware-modules.js';
import type { GameFiles } from './games/game-list.js';
import { HELPER_IMPORT, RUNTIME_FOLDER, TOP_LEVEL_AWAIT } from './helpers.js';
import { findViolations } from './output/allow-list.js';
import { minify } from './output/minify.js';
import { respell } from './output/respell.js';
import { precompiledProgram } from './precompiled/firmware.js';
import { compiledHelper } from './precompiled/helpers.js';
import { Refusal } from './refusal.js';
import { type Reading, sourceFiles } from './sources/files.js';
import { FIRMWARE_ENTRY, firmwareWith, GAME_MODULE, gameApiFor, MAIN } from './sources/firmware.js';
import type { Modules } from './sources/modules.js';
import { TOY_MODULE, toyModule } from './toy-module.js';
import type { TypeErrors } from './typescript/program.js';

export interface BuildOptions extends Reading {
  /** The program's first file. The default is the Simon firmware. */
  entry?: string | undefined;
  toy: Toy;
  /** Keeps names, makes the top-level variables global, and allows `debugger`. */
  debug?: boolean | undefined;
  /** With `advice`, a program is built in spite of its type errors, and the bundle lists them. */
  typeErrors?: TypeErrors | undefined;
}

/** What a build learns on the way, besides the code. */
export type Notes = Pick<Bundle, 'games' | 'advice'>;

export interface ProgramSources {
  files: GameFiles;
  modules: Modules;
}

const TOY_ID = `\0${TOY_MODULE}`;

/** Checks the types, and gives Rollup each file as JavaScript that Espruino can run. */
function sourcesPlugin(options: BuildOptions, notes: Notes): Plugin {
  const { toy, debug = false } = options;
  let files: GameFiles;
  let modules: Modules;
  return {
    name: 'espruino-sources',
    async buildStart() {
      ({ files, modules } =
        (await precompiledProgram(options, notes)) ??
        (await import('./front-end.js')).readProgram(options, notes));
      for (const file of modules.sources) this.addWatchFile(file);
    },
    resolveId(source, importer) {
      if (!importer) return modules.entry;
      const linked = modules.linksOf(importer)[source];
      if (linked) return linked;
      if (path.dirname(importer) === RUNTIME_FOLDER || source.startsWith(HELPER_IMPORT)) {
        const name = source.replace(HELPER_IMPORT, '').replace(/\.js$/, '.ts');
        return path.resolve(RUNTIME_FOLDER, name);
      }
      if (source === GAME_MODULE) return gameApiFor(importer, files);
      return source === TOY_MODULE ? TOY_ID : source;
    },
    load(id) {
      if (id === TOY_ID) return toyModule(toy);
      const generated = generatedModule(id, toy, files);
      if (generated) return generated.text;
      if (path.dirname(id) === RUNTIME_FOLDER) return compiledHelper(id, files.own.read(id));
      if (!id.startsWith('\0')) this.addWatchFile(id);
      return modules.load(id);
    },
    banner: () => (modules.globals.size > 0 ? `var ${[...modules.globals].sort().join()};` : ''),
    async renderChunk(code) {
      if (!debug && !code.includes(TOP_LEVEL_AWAIT)) return null;
      return (await import('./output/whole.js')).finishWhole(code, debug);
    },
  };
}

/** The names that the firmware's own functions have in the bundle. */
const firmwareFunctions = ({ modules }: RenderedChunk, firmware: string): string[] =>
  Object.entries(modules)
    .filter(([id]) => isInside(firmware, id))
    .flatMap(([, { code }]) => code?.match(/(?<=^\s*function )[\w$]+/gm) ?? []);

function minifyPlugin({ debug }: BuildOptions, firmware?: string): Plugin {
  let hasCycles = false;
  return {
    name: 'espruino-minify',
    onLog(_level, { code }) {
      hasCycles ||= code === 'CIRCULAR_DEPENDENCY';
      // The type checker has said all that is of use.
      return false;
    },
    renderChunk(code, chunk) {
      const inlines = firmware && !debug;
      return minify(
        code,
        hasCycles,
        debug,
        inlines ? new Set(firmwareFunctions(chunk, firmware)) : undefined,
      );
    },
  };
}

function allowListPlugin(): Plugin {
  return {
    name: 'espruino-allow-list',
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const faults = findViolations(chunk.code).map(({ offset, what }) => {
          const map = new TraceMap(String(chunk.map));
          const { source, line, column } = originalPositionFor(map, { line: 1, column: offset });
          const message = `Espruino cannot run ${what}. Write it in a plainer way.`;
          const file = source ?? chunk.facadeModuleId ?? '';
          return { file, line: line ?? 1, column: (column ?? 0) + 1, message };
        });
        if (faults.length > 0) throw new Refusal(faults);
      }
    },
  };
}

/** The whole compiler as Rollup's options, for `simon build` and `rollup -c` alike. */
export function rollupOptions(
  options: BuildOptions,
  notes: Notes = {},
): RollupOptions & { output: OutputOptions } {
  const input = options.entry ?? FIRMWARE_ENTRY;
  const files = sourceFiles(options);
  const firmware = firmwareWith(MAIN, files.locate(input) ?? input, files);
  return {
    input,
    plugins: [
      sourcesPlugin(options, notes),
      minifyPlugin(options, firmware),
      { name: 'espruino-respell', renderChunk: respell },
      allowListPlugin(),
    ],
    cache: false,
    // To Rollup a pin is an unknown global, which would keep an unused `toy` in the firmware.
    treeshake: { unknownGlobalSideEffects: !firmware },
    preserveEntrySignatures: false,
    output: {
      format: 'iife',
      strict: false,
      freeze: false,
      sourcemap: 'hidden',
      sourcemapExcludeSources: true,
      sourcemapPathTransform: (source, map) => path.resolve(path.dirname(map), source),
    },
  };
}
