import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { boardOf } from '../../hardware/boards/index.js';
import { loadToy } from '../../hardware/load-toy.js';
import { judge } from '../../lab/grader/judge.js';
import { Judges } from '../../lab/grader/judges.js';
import { EngineMemory } from '../../lab/sandbox/memory.js';
import { Sandbox } from '../../lab/sandbox/sandbox.js';
import { Wall } from '../../lab/sandbox/wall.js';
import { Bench } from '../../sim/bench/bench.js';
import { BOOT_FILE } from '../../sim/board.js';
import { nodeEvaluator } from '../../sim/node-evaluator.js';
import type { Evaluator } from '../../sim/stub/evaluator.js';
import { StubBoard } from '../../sim/stub/stub.js';
import { writeWhole } from '../../support/files.js';
import { scratchFolder } from '../support/cli.js';
import { jobFor, judgeText, solutionOf, studentWith } from './support.js';

const toy = loadToy();
const LIGHT = solutionOf('light');

/** Runs plain JavaScript, which no compiler has had a chance to refuse. */
function run(code: string, evaluator: Evaluator) {
  const bench = new Bench(
    new StubBoard({ board: boardOf(toy), files: { [BOOT_FILE]: code }, evaluator }),
    toy,
  );
  bench.powerOn();
  bench.wait(100);
  bench.tap('green');
  bench.wait(100);
  return bench;
}

const printed = async (code: string) => run(code, (await Sandbox.open()).evaluator).consoleText;

test('a program does in the sandbox what it does on the plain stub, at the same times', async () => {
  const code = `
    const storage = require('Storage'), held = { count: 0 };
    pinMode(B4, 'input_pullup');
    setWatch((e) => { B13.write(!e.state); print(e.pin === B4, '' + e.pin); }, B4, { repeat: true, debounce: 10 });
    setTimeout((same) => print(same === held, Date.now() > 0, new Date().getTime() > 0), 5, held);
    setTimeout('print("text")', 6);
    storage.write('bytes', new Uint8Array([1, 2, 255]));
    storage.writeJSON('json', { list: [1, null, 'x'] });
    print(new Uint8Array(storage.readArrayBuffer('bytes')), storage.readJSON('json'), storage.list(/^j/));
    Promise.resolve(held).then((value) => print(value === held, NaN, -Infinity, undefined));
    try { pinMode(B4, 'nonsense'); } catch (error) { print(error instanceof Error, error.message); }
    try { JSON.parse('{'); } catch (error) { print(error instanceof SyntaxError, '' + error); }
    digitalWrite([B14, B15], 2);
    analogWrite(B1, 0.5, { freq: 440 });
    print(Math.random(), E.hwRand(), eval('1 + 1'), B4 instanceof Pin, new Pin('B5') === B5);
    setTimeout(() => (print(digitalRead(B4), B4.read(), getPinMode(B4)), held), 99);
    setTimeout(() => print(Math.max(1, 2, 3, 4, 5), Math.min(-0, NaN), Math.abs(true)), 7);
    process.on('uncaughtException', (error) => print('heard', error.message));
    setTimeout(() => { throw new Error('from a timer'); }, 8);
    global.shiftOut = 5;
    print(shiftOut, 'digitalPulse' in global, typeof analogRead);
    global.onInit = () => print('init');`;
  const [plain, boxed] = [nodeEvaluator, (await Sandbox.open()).evaluator].map((evaluator) =>
    run(code, evaluator).events.map((event) => ({ ...event, time: event.time.toFixed(3) })),
  );
  expect(JSON.stringify(plain)).toMatch(/init.*true B4/);
  expect(JSON.stringify(plain)).not.toContain('Uncaught');
  expect(boxed).toEqual(plain);
});

describe('nothing of Node is in reach', () => {
  test.each([
    'digitalWrite.constructor',
    'B4.toString.constructor',
    'Object.getPrototypeOf(print).constructor',
    'Promise.resolve().then.constructor',
    '(() => { try { pinMode(); } catch (error) { return error.constructor.constructor; } })()',
    "require('Storage').list().constructor.constructor",
    'Function',
  ])('by way of %s', async (route) => {
    const folder = scratchFolder();
    const canary = path.join(folder, 'canary.txt');
    const attempt = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(canary)}, '')`;
    expect(await printed(`(${route})(${JSON.stringify(attempt)})(); print('after');`)).toMatch(
      /Uncaught/,
    );
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test("the engine's own functions never cross, even if the stub were to hand one over", () => {
    const wall = new Wall(() => undefined);
    for (const value of [Function, eval, Object.getPrototypeOf, Reflect.get]) {
      expect(wall.write(value)).toEqual(['undefined']);
    }
    expect(wall.write(Object.prototype)).toEqual(['prototype', 'Object']);
    expect(wall.read(['host', 'constructor' as any])).toBeUndefined();
  });

  test("changed prototypes are the program's own", async () => {
    await printed(`Object.prototype.forged = Array.prototype.push = () => 1;
      print(JSON.parse('{"__proto__":{"forged":1}}'));`);
    expect(({} as any).forged).toBeUndefined();
  });

  test('time cannot be turned back', async () => {
    const code = 'const before = getTime(); __tick(-50); __tick(NaN); print(getTime() > before);';
    expect(await printed(code)).toContain('true');
  });

  test('asking for the file system gets a reason', async () => {
    const verdict: any = await judgeText(
      'light',
      `${LIGHT}\ntry { (require as any)('fs'); } catch {}`,
    );
    expect(verdict.misses.lit.message).toMatch(/the module fs\. The exercise can be done/);
  });

  test('printing a verdict earns nothing', async () => {
    const verdict = await judgeText('light', `console.log('{"misses":{}}');`);
    expect(Object.keys((verdict as any).misses)).toEqual(['lit', 'alone']);
  });
});

describe('an engine that is used again', () => {
  async function inSandbox(code: string) {
    const sandbox = await Sandbox.open();
    const { consoleText } = run(code, sandbox.evaluator);
    sandbox.finish();
    return consoleText;
  }

  test('keeps nothing of the program before', async () => {
    const look = "print(typeof left, [].left, B4.left, Math.left, 'a'.trim(), E.hwRand());";
    const first = await inSandbox(look);
    await inSandbox(
      'left = Array.prototype.left = B4.left = Math.left = 1; String.prototype.trim = 0;',
    );
    expect(first).toContain('undefined undefined undefined undefined a');
    expect(await inSandbox(look)).toBe(first);
  });

  test('has every byte of its memory put back', () => {
    const memory = new EngineMemory();
    memory.bytes.fill(7, 70_000, 70_010);
    const [before, snapshot] = [Buffer.from(memory.bytes), memory.snapshot()];
    memory.bytes.fill(1);
    memory.restore(snapshot);
    expect(before.equals(memory.bytes)).toBe(true);
  });

  test("gives a program all of its memory, whatever the last one's was", async () => {
    const hog = "var held = new Uint8Array(12e6); print('fits');";
    for (let i = 0; i < 3; i++) expect(await inSandbox(hog)).toContain('fits');
  });

  test("never runs a check's functions after its end", async () => {
    const sandbox = await Sandbox.open();
    const bench = run("setInterval(() => print('old'), 150);", sandbox.evaluator);
    sandbox.finish();
    const next = run("setInterval(() => print('new'), 150);", (await Sandbox.open()).evaluator);
    bench.wait(200);
    expect(bench.consoleText).toContain('has been replaced');
    expect(next.consoleText.match(/new|old/g)).toEqual(['new']);
  });
});

describe('a limit costs the exercise, with a reason', () => {
  test.each([
    ['an endless loop', 'for (;;) {}', /endless loop/],
    ['one that catches its stop', 'for (;;) try { for (;;) {} } catch {}', /endless loop/],
    ['one in a timer', 'setTimeout(() => { for (;;) {} }, 1000);', /endless loop/],
    ['a memory hog', 'const all = []; for (;;) all.push(new Uint8Array(60000));', /over 32 MB/],
    [
      'one that catches',
      'const all = []; for (;;) try { all.push(new Uint8Array(60000)); } catch {}',
      /over 32 MB/,
    ],
    ['restarts without end', 'load();', /over 32 MB/],
    ['a flood of output', "setInterval(() => print('x'.repeat(2e6)), 10);", /printed over|output/],
    ['a flood of timers', 'for (;;) setInterval(() => {}, 1000);', /timers at once/],
    ['a syntax error', 'const = ;', /01-light\.ts:\d+:\d+: /],
    ['a huge file', `// ${'x'.repeat(600_000)}`, /over the limit/],
    ['an import of Node', "import fs from 'node:fs'; print(fs);", /Cannot import 'node:fs'/],
  ])('%s', async (_, code, reason) => {
    expect((await judgeText('light', `${LIGHT}\n${code}`)).fault).toMatch(reason);
  });

  test('endless recursion is a crash, and not the end of the grader', async () => {
    const verdict: any = await judgeText(
      'light',
      `${LIGHT}\nconst down = (n: number): number => 1 + down(n); down(0);`,
    );
    expect(verdict.fault ?? verdict.misses.lit.message).toMatch(/stack overflow|nest too deeply/);
  });
});

describe("only the student's own folder is read", () => {
  const outside = scratchFolder();
  const folder = path.join(outside, 'student');
  const canary = path.join(outside, 'canary.ts');
  writeWhole(canary, `${LIGHT}\nexport const secret = 'CANARY';`);

  test.each([
    "import '../../canary.js';",
    `import ${JSON.stringify(canary)};`,
    '/// <reference path="../../canary.ts" />',
  ])('%s', async (code) => {
    const { fault } = await judge(jobFor('light', studentWith({ light: code }, folder)));
    expect(fault).toMatch(/Cannot (import|refer to)/);
    expect(fault).not.toContain('CANARY');
  });

  test.skipIf(process.platform === 'win32')('a link does not lead out of it', async () => {
    studentWith({ light: "import './link.js';" }, folder);
    for (const name of ['link.ts', '02-blink.ts'])
      fs.symlinkSync(canary, path.join(folder, 'exercises', name));
    expect((await judge(jobFor('light', folder))).fault).toMatch(/its own folder/);
    expect((await judge(jobFor('blink', folder))).fault).toMatch(/lies outside/);
  });
});

describe('in processes of their own', () => {
  const judges = new Judges(1);
  afterAll(() => judges.close());

  test('what no counter can stop ends that one exercise, and settings in the folder do nothing', async () => {
    const folder = studentWith({
      blink: "const text = 'a'.repeat(4e6); for (let at = 0; at < 1; ) at = text.indexOf('ab');",
      button: `type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;\n${Array.from(
        { length: 2500 },
        (_, i) =>
          `export let a${i}: \`${i}-\${Digit}\${Digit}\${Digit}\${Digit}\${0 | 1 | 2 | 3 | 4}\`;`,
      ).join('\n')}`,
      light: LIGHT,
    });
    const canary = path.join(folder, 'canary.txt');
    const script = `require('fs').writeFileSync(${JSON.stringify(canary)}, '')`;
    for (const name of ['babel.config.cjs', 'rollup.config.cjs', '.babelrc.cjs']) {
      writeWhole(path.join(folder, name), script);
    }
    for (const name of [
      'tsconfig.json',
      'package.json',
      '.browserslistrc',
      'exercises/package.json',
    ]) {
      writeWhole(path.join(folder, name), '{ "broken');
    }
    const verdicts = await judges.judgeAll(
      ['blink', 'button', 'light'].map((name) => jobFor(name, folder)),
    );
    expect(verdicts).toEqual([
      { fault: expect.stringMatching(/check ran out of time/), cause: 'grader' },
      expect.objectContaining({
        fault: expect.stringMatching(/build ran out of time|too much memory/),
      }),
      { misses: {} },
    ]);
    expect(fs.existsSync(canary)).toBe(false);
  });
});
