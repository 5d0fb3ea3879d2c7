import { describe, expect, test } from 'vitest';
import { boardOf } from '../../../hardware/boards/index.js';
import { loadToy } from '../../../hardware/load-toy.js';
import { flash } from '../../../toolchain/flash/node/flash.js';
import { describeBoards } from '../../support/boards.js';
import { badCable, byLine, fakeDevice, servedBoard } from '../../support/served-board.js';

/** Several pieces long, with every character that a console or a string might trip on. */
const PADDING = `/*${'"\\\'`${}\t<simon 1 [1] simon>\n'.repeat(40)}*/`;
const GOOD = `${PADDING}global.running="new";`;
const OLD = 'global.running="old";';
const OTHERS = { notes: 'keep \x00\xff me', 'simon.a': 'records', '.boot0': 'global.early=1' };

function flasherFor(board: string) {
  const put = (port: string, code = GOOD, timeout = 60, onProgress?: (step: any) => void) =>
    flash({ code, board, connection: { port, timeout } } as any, onProgress);
  async function expectFlashWorks(served: Awaited<ReturnType<typeof servedBoard>>, others = {}) {
    await put(served.port);
    expect(served.bench.board.files()).toEqual({ ...others, '.bootcde': GOOD });
    expect(served.evaluate('global.running')).toBe('new');
  }
  return { put, expectFlashWorks };
}

describeBoards('flash', ({ firmware, kind, board }) => {
  const { put, expectFlashWorks } = flasherFor(board);
  const toy = loadToy(board);
  const { storageBytes } = boardOf(toy);

  test('replaces the program, leaves other files alone, and survives a power cut', async () => {
    const served = await servedBoard({ firmware, files: { ...OTHERS, '.bootcde': OLD } });
    const steps: any[] = [];
    await put(served.port, GOOD, 60, (step) => steps.push(step));
    const stages = [...new Set(steps.map((step) => step.stage))];
    expect(stages).toEqual(['found', 'writing', 'verifying', 'starting']);
    expect(steps.at(-2)).toMatchObject({ done: GOOD.length, total: GOOD.length });
    expect(served.evaluate('[running, typeof simonWitness]')).toEqual(['new', 'undefined']);
    served.replug();
    expect(served.evaluate('[running, early]')).toEqual(['new', 1]);
    expect(served.bench.board.files()).toEqual({ ...OTHERS, '.bootcde': GOOD });
  });

  test('starts the program once, and is not fooled by what it prints', async () => {
    const { port } = await servedBoard({ firmware });
    const output = await put(port, 'console.log("Uncaught Error: only words")');
    expect(output.trim()).toBe('Uncaught Error: only words');
  });

  test.each([
    ['to Espruino', '', 'Uncaught Error: later'],
    ['to its own handler', 'process.on("uncaughtException",e=>print("Mine:",""+e))', 'Mine: Error'],
  ])("leaves a program's later errors %s", async (_, code, printed) => {
    const { bench, port, evaluate } = await servedBoard({ firmware });
    await put(port, `${code};`);
    evaluate('setTimeout(function(){throw new Error("later")},1)');
    bench.waitUntil(() => bench.consoleText.includes(printed), 1000);
    expect(bench.consoleText).toContain(printed);
  });

  test("ends the old program's light and tone", async () => {
    const outputs = [toy.pads[0]!.led!, toy.piezo!];
    const files = {
      '.bootcde': `digitalWrite(${outputs[0]},1);analogWrite(${toy.piezo},0.5,{freq:440})`,
    };
    const { bench, port } = await servedBoard({ firmware, files });
    expect(bench.waitUntil(() => bench.tone() > 0, 1000)).toBe(true);
    await flash({ code: '0', board, outputs, connection: { port } });
    expect([bench.lit(), bench.tone()]).toEqual([[], 0]);
  });

  test('gives what a program throws at boot, and flashing again works', async () => {
    const served = await servedBoard({ firmware });
    for (const [code, cause] of [
      ['throw new Error("no cheese")', /did not start: it threw Error: no cheese/],
      ['setTimeout(function(){throw "late"},100)', /it threw late/],
      ['process.on("uncaughtException",function(){});missing()', /ReferenceError.*missing/],
      [
        'process.removeAllListeners("uncaughtException");throw Error("alone")',
        /threw Error: alone/,
      ],
    ] as const) {
      await expect(put(served.port, code)).rejects.toThrow(cause);
      expect(served.bench.board.files()).toEqual({ '.bootcde': code });
    }
    await expectFlashWorks(served);
  });

  test('reports a program that hangs at boot, and replugging undoes it', async () => {
    const served = await servedBoard({ firmware, files: OTHERS });
    await expect(put(served.port, 'for(;;);', 4)).rejects.toThrow(/hangs[^]*plug it in again/);
    served.replug();
    await expectFlashWorks(served, OTHERS);
  });

  test.runIf(board === 'espruino-pico' || kind === 'stub').each([
    ['on a line of its own', ''],
    ['in the middle of a line', 'USB.print("watching... ");'],
  ])('fails if a watch cannot be set, with the warning %s', async (_, before) => {
    const { port } = await servedBoard({ firmware, toy: loadToy('espruino-pico') });
    const code = `setWatch(print,B4);${before}setWatch(print,A4)`;
    const flashing = flasherFor('espruino-pico').put(port, code);
    await expect(flashing).rejects.toThrow(/unable to set a watch, so a button would be dead/);
  });

  test('finds an error that no listener heard in the middle of a line', async () => {
    const { port } = await servedBoard({ firmware });
    const code =
      'process.removeAllListeners("uncaughtException");USB.print("wait... ");throw Error("alone")';
    await expect(put(port, code)).rejects.toThrow(/threw Error: alone/);
  });

  test.each([
    ['Espruino', '', 'Uncaught Error: '],
    ['its own handler', 'process.on("uncaughtException",e=>print("Mine:",e.message))', 'Mine: '],
  ])("when cut off during the trial, leaves a program's errors to %s", async (_, code, lead) => {
    const { bench, port, evaluate } = await servedBoard({ firmware });
    const toBoard = byLine((line, pass, cut) => (line.includes('getTime()') ? cut() : pass(line)));
    await expect(put(await badCable(port, { toBoard }), `${code};`)).rejects.toThrow(/was cut/);
    for (const message of ['first', 'second']) {
      evaluate(`setTimeout(function(){throw new Error("${message}")},1)`);
      bench.waitUntil(() => bench.consoleText.includes(lead + message), 1000);
      expect(bench.consoleText).toContain(lead + message);
    }
  });

  test.runIf(kind === 'chip').each([
    ['alone', ''],
    ['in the middle of a line', 'USB.print("wait... ");'],
    ['that its own handler hides', 'process.on("uncaughtException",function(){});'],
  ])('gives the stack of an unhandled rejection %s', async (_, before) => {
    const { port } = await servedBoard({ firmware });
    const code = `${before}\nPromise.reject(new Error("two\\nlin\\xe9s"))`;
    await expect(put(port, code)).rejects.toThrow(/rejection: Error: two\nlinés\n.*\.bootcde:2:/);
  });

  test("does not give a later error's stack to one that has none", async () => {
    const { port } = await servedBoard({ firmware });
    const code = 'setTimeout(function(){missing()},50);throw "bare"';
    await expect(put(port, code)).rejects.toThrow(/it threw bare$/);
  });

  test.each([
    ['found', /interrupted\. (Nothing was changed|The old program has been erased)/],
    ['writing', /interrupted\. The old program has been erased.* Flash again/],
    ['starting', /interrupted\. The new program is stored.* will erase it at its next power-on/],
  ])('when stopped at "%s", says what the board holds', async (stage, message) => {
    const served = await servedBoard({ firmware, files: { '.bootcde': OLD } });
    const stop = new AbortController();
    const job = { code: GOOD + PADDING, board, connection: { port: served.port, timeout: 60 } };
    const flashing = flash(job, (step) => step.stage === stage && stop.abort(), stop.signal);
    await expect(flashing).rejects.toThrow(message);
    served.replug();
    if (stage !== 'found') expect(served.evaluate('typeof running')).toBe('undefined');
    await expectFlashWorks(served);
  });

  test('reports a cut connection, and flashing again works', async () => {
    const served = await servedBoard({ firmware, files: OTHERS });
    const toBoard = byLine((line, pass, cut) => {
      if (!line.includes(',768)')) return pass(line);
      pass(line.slice(0, 200));
      setImmediate(cut);
    });
    await expect(put(await badCable(served.port, { toBoard }))).rejects.toThrow(
      /was cut[^]*old program has been erased/,
    );
    expect(served.bench.board.files()['.bootcde']).toMatch(/\xff$/);
    await expectFlashWorks(served, OTHERS);
  });

  test.each([
    ['is busy printing', { '.bootcde': 'setInterval(function(){print("busy > <simon")},2)' }],
    ['throws all the time', { '.bootcde': 'setInterval(function(){missing()},20)' }],
    ['has its echo off', { '.bootcde': 'echo(false)' }],
    ['holds a half-written file', { '.bootcde': `(function(){${'\xff'.repeat(500)}` }],
    ['runs a program even after reset()', { '.bootrst': OLD }],
  ])('works on a board that %s', async (_, files) => {
    await expectFlashWorks(await servedBoard({ firmware, files }));
  });

  test.runIf(board === 'espruino-pico').each([
    ['at boot', 'for(;;);'],
    ["in a timer, where Ctrl-C opens Espruino's debugger", 'setInterval(function(){for(;;);},10)'],
    ['asleep in STOP mode', 'setDeepSleep(1)'],
  ])('works on a board that is stuck %s', async (_, code) => {
    const staysPlugged = !code.includes('Sleep');
    const served = await servedBoard({ firmware, staysPlugged, files: { '.bootcde': code } });
    served.bench.wait(2500);
    await expectFlashWorks(served);
  });

  test.runIf(kind === 'chip')('works on a board that holds a saved image', async () => {
    const served = await servedBoard({ firmware });
    served.evaluate('(global.stale=1, save())');
    served.bench.waitUntil(() => served.bench.consoleText.includes('Compressed'), 60_000);
    expect(served.bench.board.files()).toHaveProperty(['.varimg']);
    served.bench.board.connect(false);
    await expectFlashWorks(served);
    expect(served.evaluate('typeof stale')).toBe('undefined');
  });

  test.runIf(kind === 'chip')('works on a board whose memory is full', async () => {
    const leak = `var a=[];while(process.memory(false).free>150)a.push(new Uint8Array(1500));
      setInterval(function(){a.push("abc"+a.length)},1)`;
    const served = await servedBoard({ firmware, files: { '.bootcde': leak } });
    const { bench } = served;
    bench.board.connect(true);
    expect(bench.waitUntil(() => bench.consoleText.includes('LOW_MEMORY,MEMORY'), 9000)).toBe(true);
    await expectFlashWorks(served);
  });

  test.runIf(kind === 'chip')('reports a program that runs out of memory', async () => {
    const served = await servedBoard({ firmware });
    const hog = '(function(){var a=[];for(;;)a.push(new Uint8Array(4000))})()';
    await expect(put(served.port, hog)).rejects.toThrow(/did not start.*memory/i);
  });

  test('refuses a program that does not fit, with the old one still running', async () => {
    const files = { big: 'x'.repeat(storageBytes - 1144), '.bootcde': OLD };
    const served = await servedBoard({ firmware, files });
    await expect(put(served.port)).rejects.toThrow(/Not enough room: the program needs \d+ bytes/);
    expect(served.bench.board.files()).toEqual(files);
    expect(served.evaluate('running')).toBe('old');
  });

  test('counts the old program as room', async () => {
    const big = 'x'.repeat(storageBytes - 4144);
    const files = { big, '.bootcde': `/*${' '.repeat(3500)}*/` };
    await expectFlashWorks(await servedBoard({ firmware, files }), { big });
  });
});

describe('flash, by a bad cable or to the wrong device', () => {
  const { put, expectFlashWorks } = flasherFor('rpi-pico');

  test('refuses a wrong board, and names the toy that would suit it', async () => {
    const files = { '.bootcde': OLD };
    const served = await servedBoard({ toy: loadToy('esp32'), files });
    await expect(put(served.port)).rejects.toThrow(/Wrong board.*ESP32[^]*--toy esp32/);
    expect(served.bench.board.files()).toEqual(files);
  });

  test('with force, goes past a wrong board, but not past a pin that it lacks', async () => {
    const served = await servedBoard({ toy: loadToy('esp32-c3'), files: { '.bootcde': OLD } });
    const job = {
      board: 'rpi-pico',
      force: true,
      outputs: ['D2', 'D22'],
      connection: { port: served.port },
    };
    await expect(flash({ ...job, code: 'D22.set()' })).rejects.toThrow(
      /no pin D22[^]*Nothing was changed/,
    );
    expect(served.bench.board.files()).toEqual({ '.bootcde': OLD });
    const steps: any[] = [];
    await flash({ ...job, code: 'D2.set()' }, (step) => steps.push(step));
    expect(steps[0].board).toMatch(/^ESP32C3_IDF4 instead of the toy's Raspberry Pi Pico/);
    expect(served.bench.board.files()).toEqual({ '.bootcde': 'D2.set()' });
  });

  test("takes a board by any of its ids, and a user's own by its facts", async () => {
    const toy = loadToy('esp32');
    const ownBoard = { ...boardOf(toy), espruinoId: 'ESP32_IDF4' };
    for (const board of ['esp32', ownBoard]) {
      const { port, bench } = await servedBoard({ toy: { ...toy, ownBoard } });
      await flash({ code: '0', board, connection: { port } });
      expect(bench.board.files()).toEqual({ '.bootcde': '0' });
    }
  });

  test.each([
    ['2v24.9', false],
    ['1v99', false],
    ['2v25', true],
    ['2v100', true],
    ['3v01', true],
  ])('takes firmware %s: %s', async (version, isTaken) => {
    const served = await servedBoard({ files: { '.bootcde': OLD } });
    const toHost = byLine((line, pass) => pass(line.replace(/"2v[\d.]+"/, `"${version}"`)));
    const flashing = put(await badCable(served.port, { toHost }));
    if (isTaken) await flashing;
    else await expect(flashing).rejects.toThrow(`too old: it has Espruino ${version}`);
    expect(served.bench.board.files()).toEqual({ '.bootcde': isTaken ? GOOD : OLD });
  });

  test('notices a byte that was spoilt on the way, and does not run the program', async () => {
    const served = await servedBoard();
    const spoil = (line: string) => line.replace(/atob\("./, 'atob("/');
    const toBoard = byLine((line, pass) => pass(line.includes(',384)') ? spoil(line) : line));
    await expect(put(await badCable(served.port, { toBoard }))).rejects.toThrow(
      /read back differs/,
    );
    expect(served.bench.board.files()).toEqual({});
    await expectFlashWorks(served);
  });

  test('waits for a slow board, for longer in all than any one silence may last', async () => {
    const served = await servedBoard();
    const toHost = (text: string, pass: (text: string) => void) => setTimeout(pass, 600, text);
    await put(await badCable(served.port, { toHost }), GOOD, 4);
    expect(served.bench.board.files()).toEqual({ '.bootcde': GOOD });
  });

  test('breaks into a loop with Ctrl-C, as an STM32 allows', async () => {
    const served = await servedBoard();
    let isStuck = true;
    const toBoard = (text: string, pass: (text: string) => void) => {
      if (text.includes('\x03')) isStuck = false;
      if (!isStuck) pass(text);
    };
    await put(await badCable(served.port, { toBoard }));
    expect(served.bench.board.files()).toEqual({ '.bootcde': GOOD });
  });

  test('does not call a program running that has erased itself or reset the board', async () => {
    const { port } = await servedBoard();
    await expect(put(port, 'require("Storage").eraseAll()')).rejects.toThrow(/erased itself/);
    await expect(put(port, 'setTimeout(reset,50)')).rejects.toThrow(/reset the board/);
  });

  test("keeps a .bootPowerOn of the user's own", async () => {
    const files = { '.bootPowerOn': 'global.cold=1' };
    await expectFlashWorks(await servedBoard({ files }), files);
  });

  test('reports a closed port', async () => {
    const { port, server } = await servedBoard();
    await server.close();
    await expect(put(port)).rejects.toThrow(/Cannot connect.*refused/);
  });

  test.each([
    ['is silent', /No answer from/, () => {}],
    ['only echoes', /no answer/i, (socket: any) => socket.pipe(socket)],
    ['hangs up', /was cut/, (socket: any) => socket.destroy()],
    ['wants a password', /password/, (s: any) => s.on('data', () => s.write('\npassword>'))],
    [
      'chatters',
      /no answer/i,
      (socket: any) => {
        const chatter = setInterval(() => socket.write('$GPGGA,1,2\r\n'), 20);
        socket.on('close', () => clearInterval(chatter));
      },
    ],
  ])('reports a device that %s', async (_, cause, behave) => {
    await expect(put(await fakeDevice(behave), GOOD, 1)).rejects.toThrow(cause);
  });
});
