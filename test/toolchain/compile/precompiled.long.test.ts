// Each test runs a copy of the package in new processes, as it changes the package's files.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { TOY_NAMES } from '../../../hardware/load-toy.js';
import { copyOfPackage, NOTING_TYPESCRIPT } from './package-copy.js';

const SCRIPT = `${NOTING_TYPESCRIPT}
  const { loadToy } = await import('./dist/hardware/load-toy.js');
  const { build } = await import('./dist/toolchain/compile/build.js');
  const built = [];
  for (const name of process.argv.slice(1))
    built.push(await build({ toy: loadToy(name) }).catch(({ message }) => ({ message })));
  console.log(JSON.stringify({ built, compiled }));`;

let root: string;
const at = (file: string) => path.join(root, file);

function node(args: string[], env = {}) {
  const options = { cwd: root, env: { ...process.env, SIMON_NO_CACHE: '', ...env } };
  return spawnSync(process.execPath, args, { ...options, encoding: 'utf8', maxBuffer: 1e8 });
}

function run(toys: readonly string[], env = {}) {
  const { stdout, stderr } = node(['--input-type=module', '-e', SCRIPT, ...toys], env);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

function withAdded<T>(file: string, line: string, action: () => T): T {
  const text = fs.readFileSync(at(file), 'utf8');
  fs.writeFileSync(at(file), `${text}\n${line}\n`);
  try {
    return action();
  } finally {
    fs.writeFileSync(at(file), text);
  }
}

beforeAll(() => {
  root = copyOfPackage();
  expect(node(['dist/toolchain/compile/disk-cache/precompile.js']).stderr).toBe('');
  // What is precompiled must hold wherever the package is then installed.
  fs.renameSync(root, `${root} moved`);
  root += ' moved';
});

describe('the precompiled firmware', () => {
  test('gives every toy the bundle that compiling it all does, without TypeScript', () => {
    const { built, compiled } = run(TOY_NAMES);
    expect(compiled).toBe(false);
    expect(built.filter(({ code }: any) => code)).toHaveLength(TOY_NAMES.length);
    expect(run(TOY_NAMES, { SIMON_NO_CACHE: '1' })).toEqual({ built, compiled: true });
  });

  test('is made again after an edit, once for all the toys of a board', () => {
    withAdded('firmware/main.ts', "print('edited');", () => {
      const built = [{ code: expect.stringContaining('"edited"') }];
      expect(run(['rpi-pico'])).toMatchObject({ built, compiled: true });
      expect(run(['pixels'])).toMatchObject({ built, compiled: false });
    });
  });

  test('refuses an edit only for the toys that it does not suit', () => {
    const refused = (text: string) => ({ message: expect.stringContaining(text) });
    const accepted = { code: expect.any(String) };
    const toys = ['espruino-pico', 'pixels'];
    const edits = [
      ['firmware/main.ts', 'digitalWrite(B4, 0);', 'has no pin B4'],
      ['firmware/main.ts', 'print(SPI3);', 'has no SPI3'],
      ['firmware/parts/ws2812.ts', 'print(mistake);', "Cannot find name 'mistake'"],
    ] as const;
    for (const [file, line, text] of edits) {
      expect(withAdded(file, line, () => run(toys)).built).toMatchObject([accepted, refused(text)]);
    }
  });

  test('is passed over if the firmware imports from outside its folder', () => {
    withAdded('firmware/main.ts', "import '../outside.js';", () => {
      for (const word of ['first', 'second']) {
        fs.writeFileSync(at('outside.js'), `print('${word}');`);
        expect(run(['bare']).built[0].code).toContain(`"${word}"`);
      }
    });
  });
});

test('`simon build` joins its own files again when one changes, and does without a cache', () => {
  const simon = () => node(['dist/cli/main.js', 'build', '--toy', 'bare']).stdout;
  const usual = simon();
  expect(usual).toContain('bytes of storage');
  const changed = withAdded('dist/hardware/load-toy.js', "console.log('changed');", simon);
  expect(changed).toBe(`changed\n${usual}`);
  fs.rmSync(at('node_modules/.cache'), { recursive: true });
  fs.writeFileSync(at('node_modules/.cache'), 'not a folder');
  expect(simon()).toBe(usual);
});
