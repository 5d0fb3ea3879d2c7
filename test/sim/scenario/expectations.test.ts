import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../../sim/scenario/read.js';
import { describeFailure } from '../../../sim/scenario/report.js';
import { type RunOptions, runScenario } from '../../../sim/scenario/run.js';
import { describeBoards } from '../../support/boards.js';
import { plainProgram } from '../../support/plain-program.js';
import { PICO_BIN } from '../../support/programs.js';

/** Pads follow their buttons. START plays green, red, red after 200 ms: 100 ms each, 50 ms apart. */
const PROGRAM = `echoPads(); onButton(START, function (down) { if (down) play([0, 1, 1], 100, 50); });`;

/** Runs steps, parted by semicolons, so that the last stands on the file's last line. */
async function run(steps: string, { code = PROGRAM, head = '', board, ...options }: any = {}) {
  const lines = ['wait: 100 ms', ...steps.split('; ')].map((step) => `  - ${step}`);
  const text = ['bounce: off', head, 'steps:', ...lines].join('\n');
  const all: RunOptions = { ...plainProgram(code, board), ...options };
  const outcome = await runScenario(parseScenario(text, 'test.yaml'), all);
  return { ...outcome, lastLine: text.split('\n').length };
}

// Each row: the steps before, a last step that holds, one that does not, and what that one says.
// prettier-ignore
const CASES = [
  ['hold: green', '{ light: green }', '{ light: red }', 'red lit within 50 ms, but saw green lit with 415 Hz'],
  ['hold: [green, red]', '{ light: [red, green] }', '{ light: [red, blue] }', 'saw green and red lit'],
  ['hold: [green, red]; wait: 10', '{ light: any }', '{ light: green }', 'saw green and red lit'],
  ['wait: 0', 'dark', '{ light: any }', 'any pad lit within 50 ms, but saw darkness'],
  ['hold: green; wait: 100; release: green', 'dark', '{ light: green }', 'but saw darkness'],
  ['hold: pad 3', '{ light: pressed }', 'dark', 'Expected darkness'],
  ['hold: green', '{ tone: 414.5 Hz }', '{ tone: 413 Hz }', '413 ± 1 Hz within 50 ms'],
  ['hold: green', '{ tone: 400 Hz +- 5% }', '{ tone: 400 Hz ± 10 }', '400 ± 10 Hz'],
  ['hold: green', '{ tone: green }', '{ tone: red }', '310 ± 1 Hz'],
  ['hold: green', '{ light: green, tone: any }', '{ light: green, tone: none }', 'green lit with silence'],
  ['hold: green', '{ tone: matching }', 'silence', 'Expected silence'],
  ['hold: [green, red]; release: red; wait: 10', 'silence', '{ tone: matching }', "lit pad's tone"],
  ['hold: green; wait: 10; release: green', 'idle', '{ tone: any, for: 20 ms }', 'for at least 20 ms'],
  ['hold: start', '{ light: green, within: 210 ms }', '{ light: green, within: 190 ms }', 'within 190 ms'],
  ['hold: start', '{ light: green, after: 200 ms }', '{ light: green, after: 220 ms }', 'it begin after 20'],
  ['press: start', '{ light: green, after: 200 ms }', '{ light: green, after: 100 ms }', 'it begin after 20'],
  ['hold: start', '{ light: green, after: 0.1 to 0.3 s }', '{ light: green, after: 180 ms }', 'it begin after 20'],
  ['hold: start', '{ light: red, after: 350 ms ± 9 ms }', '{ light: blue, after: 350 ms }', 'blue lit after 350 ± 5 ms'],
  ['hold: green; wait: 10', '{ light: green }', '{ light: green, after: 0 ms }', 'there already'],
  ['hold: start', '{ light: none, for: 190 ms }', '{ light: none, for: 210 ms }', 'for at least 210 ms, but saw green lit'],
  ['hold: start; wait: 250', '{ light: green, duration: 100 ms }', '{ light: green, duration: 50 ms }', 'it last'],
  ['hold: start; wait: 250', '{ tone: any, duration: 110, tolerance: 12 }', '{ tone: any, duration: 110, tolerance: 8 }', '110 ± 8 ms'],
  ['hold: green', '{ light: green, for: 300 ms }', '{ light: green, duration: 300 ms }', 'it go on for over'],
  ['hold: start', '{ signals: 3 }', '{ signals: 2 }', '2 signals, but saw 3: green, red, red'],
  ['hold: start', '{ signals: 3 }', '{ signals: 4 }', '4 signals, but saw 3'],
  ['hold: start', '{ signals: [green, red, red] }', '{ signals: [green, red, blue] }', 'saw 3: green, red, red'],
  ['hold: start', '{ signals: 3, duration: 100 ms }', '{ signals: 3, duration: 110 ms }', 'signal 1 (green) to last'],
  ['hold: start', '{ signals: 3, gap: 50 ms }', '{ signals: 3, gap: 60 ms }', 'the gap before signal 2'],
  ['hold: start', '{ signals: 3, after: 200 ms }', '{ signals: 3, after: 300 ms }', 'to begin after 300 ± 5 ms'],
  ['hold: start', '{ signals: 3, within: 300 ms }', '{ signals: 3, within: 100 ms }', 'within 100 ms'],
  ['hold: start', '{ signals: 3, tone: matching }', '{ signals: 3, tone: green }', 'signal 2 (red) with 415 ± 1 Hz'],
  ['wait: 0', 'idle', '{ signals: 1 }', 'a playback, but saw no signal'],
  ['press: start; hold: right', '{ light: green }', '{ light: last }', 'Expected red lit'],
  ['press: start; repeat: 1; hold: right', '{ light: red }', '{ light: wrong }', 'Expected green lit'],
  ['type: print(6 * 7)', '{ console: 42 }', '{ console: 43, within: 100 }', '"43" on the console within 100 ms, but saw 42'],
  ['type: var secret = 1', '{ console: =1 }', '{ console: secret, within: 100 }', '"secret" on the console'],
  ['type: print("a b"); expect: { console: a }', '{ console: b }', '{ console: a b, within: 100 }', '"a b"'],
  ['type: print(1, "x")', '{ absent: y, for: 100 ms }', '{ absent: x }', 'no "x" on the console, but saw 1 x'],
  ['type: print(JSON.stringify({a:1,b:[2]}))', '{ json: { b: [2] } }', '{ json: { a: 2 }, within: 100 }', '{"a":2} on the console'],
  ['knob: 1.65 V', '{ evaluate: analogRead(KNOB) < 0.6, equals: true }', '{ evaluate: "[1, 2]", equals: [1] }', 'to be [1], but saw [1,2]'],
];

describeBoards('expectations', ({ firmware, kind, board }) => {
  // The chip is slow to wait out a playback that never comes with its console open.
  const options = { firmware, board, fast: kind === 'chip' };
  test.each(CASES)('after %s: %s, and not %s', async (before, holds, fails, says) => {
    expect((await run(`${before}; expect: ${holds}`, options)).failure).toBeUndefined();
    const { failure, lastLine } = await run(`${before}; expect: ${fails}`, options);
    expect(failure?.message).toContain(says);
    expect(failure?.line).toBe(lastLine);
  });

  test('an uncaught error fails the run, unless errors are ignored', async () => {
    const code = 'setTimeout(function () { throw new Error("boom"); }, 200)';
    const { failure } = await run('wait: 200 ms; expect: idle', { code, firmware, board });
    expect(failure?.message).toMatch(/no uncaught error, but saw Uncaught Error: boom/);
    const head = 'errors: ignore';
    expect(
      (await run('expect: { console: boom }', { code, firmware, board, head })).failure,
    ).toBeUndefined();
  });

  test('so does one that follows half a line, but not a mention of the word', async () => {
    // An Espruino Pico's console is not on USB at first.
    const ms = board === 'espruino-pico' ? 1500 : 200;
    const after = async (then: string) => {
      const code = `setTimeout(function () { print(1); USB.print("wait... "); ${then} }, ${ms})`;
      return (await run(`wait: ${ms} ms`, { code, firmware, board })).failure?.message;
    };
    expect(await after('missing();')).toMatch(/but saw wait\.\.\. Uncaught ReferenceError/);
    expect(await after('print("Uncaught fish: 3");')).toBeUndefined();
  });

  test('so does an error at boot, before USB is up', async () => {
    const { failure } = await run('expect: idle', { code: 'missing();', firmware, board });
    expect(failure?.message).toMatch(/but saw Uncaught ReferenceError/);
  });

  test('and one at boot, after more text than the board can hold back', async () => {
    const code = 'for (var i = 0; i < 40; i++) print("a line of text, number", i); missing();';
    const { failure } = await run('expect: idle', { code, firmware, board });
    expect(failure?.message).toMatch(/but saw Uncaught ReferenceError/);
  });

  test('an endless program is stopped', async () => {
    const { failure } = await run('expect: idle', {
      code: 'while (true) getTime();',
      firmware,
      board,
    });
    expect(failure?.message).toMatch(/endless|never returns/i);
  });

  test('a program that sleeps on a long timer is not taken for endless', async () => {
    const code = 'setInterval(function () {}, 60000)';
    expect(
      (await run('expect: idle', { code, firmware, board, fast: true })).failure,
    ).toBeUndefined();
  });
});

describe('steps', () => {
  const movesOf = async (steps: string) =>
    (await run(steps)).bench.actions
      .slice(1)
      .map(({ time, ...action }) => `${Math.round(time - 100)} ${Object.values(action).join(' ')}`);

  test('presses take their time, and rest between each other', async () => {
    expect(await movesOf('press: RED; { press: [red, blue], for: 20, rest: 25 }')).toEqual([
      ...['0 press red', '100 release red', '125 press red', '145 release red'],
      ...['170 press blue', '190 release blue'],
    ]);
    expect(await movesOf('{ hold: [red, select], for: 1 s }; { at: 2 s, knob: 25% }')).toEqual([
      ...['0 press red', '0 press select', '1000 release red', '1000 release select'],
      '1900 knob 0.25',
    ]);
  });

  test('loops, power cycles and repeats', async () => {
    expect(await movesOf('{ times: 2, steps: [power: cycle] }')).toEqual([
      ...['0 power false', '100 power true', '100 power false', '200 power true'],
    ]);
    const presses = (await movesOf('press: start; repeat')).filter((move) =>
      move.includes('press'),
    );
    expect(presses.map((move) => move.split(' ')[2])).toEqual(['start', 'green', 'red', 'red']);
  });

  test('Storage is there at boot, byte for byte', async () => {
    const head = 'storage: { Data: "\\x00\\xffA" }';
    const { bench } = await run('wait: 0', { head });
    expect(bench.board.files().Data).toBe('\x00\xffA');
  });

  test.each([
    ['press: red; release: red', '"red" is not held'],
    ['hold: red; hold: red', 'held already'],
    ['at: 50 ms', 'due at 50 ms, but it is 100 ms already'],
    ['expect: { light: right }', 'no playback to answer'],
    ['press: start; repeat: 4', '4 signals to repeat, but saw only 3'],
    ['press: start; play: 2', 'a playback, but saw no signal'],
    ['wait: 1000 h', 'Stopped after 3600 s of board time'],
    ['{ times: 1000000, steps: [{ times: 1000000, steps: [wait: 0] }] }', 'after 1000000 steps'],
  ])('%s fails on its line', async (steps, says) => {
    const { failure, lastLine } = await run(steps);
    expect(failure?.message).toContain(says);
    expect(failure?.line).toBe(lastLine);
  });

  test('a run is stopped at its timeout', async () => {
    expect((await run('wait: 1 s', { timeoutMs: -1 })).failure?.message).toContain('--timeout');
  });

  test('a name that the toy lacks is refused before anything runs', async () => {
    await expect(run('press: gren')).rejects.toThrow(/^test.yaml:5: .*Did you mean "green"/);
    await expect(run('expect: { light: start }')).rejects.toThrow('has no "start"');
  });
});

test('a failure gives its line, both sides and a timing diagram', async () => {
  const text = describeFailure(await run('press: start; expect: { light: blue, within: 300 ms }'));
  expect(text).toMatch(
    /^test.yaml:6: Expected blue lit within 300 ms, but saw red lit with 310 Hz/,
  );
  expect(text).toContain('6 | - expect: { light: blue, within: 300 ms }');
  expect(text).toMatch(/green LED +_+#+_+\n +red LED +_+#+_+#+_+\n +piezo +_+~415/);
  expect(text).toContain('^ 500 ms');
});

describe.skipIf(!PICO_BIN)('on the STM32', () => {
  const options = { firmware: PICO_BIN, board: 'espruino-pico' };

  test.each(['expect: idle', 'wait: 3 s'])('a register that it lacks fails %s', async (step) => {
    const code = 'setTimeout(function () { peek32(0x40026000); }, 500)';
    const { failure } = await run(step, { ...options, code });
    expect(failure?.message).toContain('the register of DMA1 at 0x40026000');
  });

  test('running out of memory in a timer is called that', async () => {
    const code = 'var all = []; setTimeout(function () { for (;;) all.push({ a: 1.5 }); }, 9)';
    const { failure } = await run('wait: 3 s', { ...options, code });
    expect(failure?.message).toContain('OUT OF MEMORY');
  });
});
