import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { execute, scratchFolder, SIMON } from '../../support/cli.js';
import { stubWith } from './stub-board.js';

const HOGS = {
  'a loop': 'var all = []; for (;;) all.push(new Array(50000).fill(1));',
  'a timer': 'var all = []; setInterval(function () { all.push(new Array(50000).fill(1)); }, 1);',
  buffers: 'var all = []; for (;;) try { all.push(new Uint8Array(900000)); } catch (e) {}',
  doubling: 'var all = [1]; for (;;) all = [...all, ...all];',
};

test('simon run stops each program that allocates for ever, even with little memory', async () => {
  const cwd = scratchFolder();
  for (const [name, code] of Object.entries(HOGS)) {
    const scenario = { storage: { '.bootcde': code }, steps: [{ wait: '60 s' }] };
    writeFileSync(path.join(cwd, `${name}.yaml`), JSON.stringify(scenario));
  }
  const args = ['--max-old-space-size=200', SIMON, 'run', '.'];
  const { status, stdout, stderr } = await execute(process.execPath, args, { cwd });
  expect(stderr.match(/far more memory than a board has/g), stderr).toHaveLength(4);
  expect(stdout).toContain('0 of 4 scenarios passed');
  expect(status).toBe(1);
}, 240_000);

test("a long game's signals, notes and presses are not held against the program", async () => {
  const bench = new URL('../dist/sim/index.js', pathToFileURL(SIMON));
  const script = `
    const { openBench, Robot } = await import(${JSON.stringify(bench)});
    const bench = await openBench({ consoleOpen: false, eventLimit: 1000 });
    bench.wait(2000);
    bench.evaluate('simon.start({ game: "classic", goal: "endless", seed: 1 })');
    new Robot(bench).play(500);
    console.log(bench.evaluate('simon.records().best.classic'));`;
  const args = ['--max-old-space-size=200', '--input-type=module', '--eval', script];
  const { stdout, stderr } = await execute(process.execPath, args);
  expect([stdout, stderr]).toEqual(['500\n', '']);
}, 240_000);

test.each([
  'new Array(4e9).fill(0)',
  'Array.from({ length: 1e9 })',
  '"x".repeat(5e8).split("")',
  'print(new Array(1e9))',
  'var a = [1]; for (var i = 0; i < 40; i++) a = [a, a]; JSON.stringify(a)',
  'E.toUint8Array({ data: 0, count: 2e9 })',
])('%s is an error in the program', (code) => {
  const { board, text } = stubWith(code);
  board.run(100);
  expect(text()).toMatch(/^Uncaught Error: Not enough memory/);
});

test('one call that would move a pin for ever is stopped', () => {
  const { board } = stubWith('shiftOut(D2, { clk: D3, repeat: 2e9 }, 1);');
  expect(() => board.run(30_000)).toThrow('over 500000 edges');
});
