// Each test runs a copy of the package in new processes, as it changes the package's files.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyOfPackage, NOTING_TYPESCRIPT } from './package-copy.js';

/** Prints the bundle, and then whether TypeScript had to be loaded for it. */
const SCRIPT = `${NOTING_TYPESCRIPT}
  const { loadToy } = await import('./dist/hardware/load-toy.js');
  const { build } = await import('./dist/toolchain/compile/build.js');
  const built = await build({ toy: loadToy('./toy.yaml') }).catch(({ message }) => ({ message }));
  console.log(JSON.stringify({ ...built, compiled }));`;

let root: string;
const at = (file: string) => path.join(root, file);
const cache = (...parts: string[]) =>
  path.join(root, 'node_modules/.cache/espruino-simon', ...parts);

function run(env = {}) {
  const options = {
    cwd: root,
    encoding: 'utf8',
    env: { ...process.env, SIMON_NO_CACHE: '', ...env },
  } as const;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--no-opt', '--input-type=module', '-e', SCRIPT],
    options,
  );
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** Builds with one file changed, and puts it back. */
function runWith(file: string, change: (text: string) => string) {
  const text = fs.readFileSync(at(file), 'utf8');
  expect(change(text)).not.toBe(text);
  fs.writeFileSync(at(file), change(text));
  const result = run();
  fs.writeFileSync(at(file), text);
  return result;
}

describe('what is kept on disk', () => {
  let first: any;

  beforeAll(() => {
    root = copyOfPackage();
    const toy = fs.readFileSync(at('hardware/toys/rpi-pico.yaml'), 'utf8');
    fs.writeFileSync(at('toy.yaml'), `${toy}games: [./classic.ts]\n`);
    const game = fs.readFileSync(at('firmware/games/classic.ts'), 'utf8');
    fs.writeFileSync(at('classic.ts'), `import './extra';\n${game}`);
    fs.writeFileSync(at('extra.js'), "print('script');");
    first = run();
  });

  test('gives the same bundle again without the compiler, unless it is turned off', () => {
    expect(first).toMatchObject({ code: expect.stringContaining('"script"'), compiled: true });
    expect(run()).toEqual({ ...first, compiled: false });
    expect(run({ SIMON_NO_CACHE: '1' })).toEqual(first);
  });

  test('is passed over for a change of the same length, and for a file that appears', () => {
    const { code } = runWith('extra.js', (text) => text.replace('script', 'SCRIPT'));
    expect(code).toBe(first.code.replace('"script"', '"SCRIPT"'));
    fs.writeFileSync(at('extra.ts'), "print('typed');");
    expect(run().code).toContain('"typed"');
    fs.rmSync(at('extra.ts'));
  });

  test('is passed over for an unchanged file whose types have changed', () => {
    const { message } = runWith('firmware/types/espruino/timers.d.ts', (text) =>
      text.replaceAll('getTime(', 'getEmit('),
    );
    expect(message).toContain("Cannot find name 'getTime'");
  });

  test('is passed over when the compiler changes', () => {
    const { code } = runWith('dist/toolchain/compile/lower/lower.js', (text) =>
      text.replace("code: result?.code ?? ''", "code: result.code + ';print(987)'"),
    );
    expect(code.split('print(987)').length).toBeGreaterThan(10);
  });

  test('is made again if it is damaged', () => {
    const kept = fs
      .readdirSync(cache(), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(\.json|-\d+)$/.test(name));
    for (const name of kept) fs.writeFileSync(cache(name), '{"');
    expect(run()).toEqual(first);
    expect(
      kept.filter((name) => /-\d+$/.test(name) && fs.statSync(cache(name)).size < 1000),
    ).toEqual([]);
  });

  test('is made again if only its middle is damaged', () => {
    const kept = fs.readdirSync(cache(), { recursive: true, encoding: 'utf8' });
    for (const file of kept.map((name) => cache(name)).filter((at) => fs.statSync(at).isFile())) {
      const bytes = fs.readFileSync(file);
      // Bytecode loses a stretch, and text stays valid.
      if (/-\d+$/.test(file)) bytes.fill(0, bytes.length >> 2, bytes.length >> 1);
      fs.writeFileSync(file, bytes.toString('latin1').replaceAll('script', 'scrapt'), 'latin1');
    }
    expect(run()).toEqual(first);
  });

  test('is done without where it cannot be written', () => {
    fs.rmSync(cache(), { recursive: true });
    fs.writeFileSync(cache(), 'not a folder');
    expect(run()).toEqual(first);
  });
});
