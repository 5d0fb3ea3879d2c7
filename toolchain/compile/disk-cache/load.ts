// Finding, reading and parsing the libraries anew would take a quarter of a build's time.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { LIBRARIES, type Libraries } from '../libraries.js';
import { type Loaded, runCached } from './bytecode.js';
import { runJoined } from './joined.js';
import { LIBRARIES_VERSION } from './versions.js';

const require = createRequire(import.meta.url);
const loaded = new Map<string, Loaded | undefined>();

function once(name: string, load: () => Loaded | undefined): Loaded | undefined {
  if (!loaded.has(name)) loaded.set(name, load());
  return loaded.get(name);
}

/** An `import` has Node scan all 9 MB of it for its exports first, which doubles the wait. */
function loadTypeScript(): Loaded {
  const file = require.resolve('typescript');
  return runCached(`typescript-${LIBRARIES_VERSION}`, fs.readFileSync(file, 'utf8'), file);
}

/** The firmware, which is lowered already, needs only the bundlers. */
const groupOf = (name: string) => (['rollup', 'terser'].includes(name) ? 'bundlers' : 'lowering');

function loadGroup(group: string): Loaded | undefined {
  const lines = Object.keys(LIBRARIES)
    .filter((name) => groupOf(name) === group)
    .map((name) => `exports['${name}'] = () => require('${name}');`);
  // From here, `../native.js` is Rollup's.
  const home = require.resolve('rollup').replace(/rollup\.js$/, `shared/${group}.js`);
  // Rollup's parser is machine code. The others are optional, and never asked for.
  const external = ['../native.js', 'fsevents', '@babel/preset-typescript'];
  return runJoined({ title: group, entry: lines.join('\n'), external, home });
}

export const typescript = (): unknown => once('typescript', loadTypeScript)?.exports;

export function load<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  const group = groupOf(name);
  const joined = once(group, () => loadGroup(group))?.exports as typeof LIBRARIES | undefined;
  return (joined ? joined[name]() : require(name)) as Libraries[Name];
}

/** Makes later processes start sooner. Best called once the compiler has done some work. */
export function keepWarm(): void {
  for (const library of loaded.values()) library?.save();
}
