import { spawn } from 'node:child_process';
import { chmodSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadToy } from '../../../hardware/load-toy.js';
import { flash } from '../../../toolchain/flash/node/flash.js';
import { openLink } from '../../../toolchain/link/node/open-link.js';
import { describeBoards } from '../../support/boards.js';
import { scratchFolder, SIMON, simon } from '../../support/cli.js';
import { plugIn, SOCAT } from '../../support/pseudo-terminal.js';
import { badCable, byLine, eventually, servedBoard } from '../../support/served-board.js';

/** Loaded into each process, it notes every connection and look-up, however it is asked for. */
const SPY = `
import dns from 'node:dns';
import { appendFileSync } from 'node:fs';
import net from 'node:net';
const note = (what) => appendFileSync(process.env.SPY_LOG, what + '\\n');
const { connect } = net.Socket.prototype;
net.Socket.prototype.connect = function (...args) {
  const { host, port } = args.flat()[0];
  note('tcp://' + host + ':' + port);
  return host === '127.0.0.1' ? connect.apply(this, args) : this;
};
dns.lookup = (host) => note('lookup ' + host);
`;

/** Starts `simon` and leaves it running. */
function start(args: string[], cwd?: string) {
  const child = spawn(process.execPath, [SIMON, ...args], { cwd });
  const run = { child, output: '', status: new Promise((done) => child.on('close', done)) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (t) => (run.output += t));
  onTestFinished(() => void child.kill());
  return run;
}

describe('simon flash', () => {
  test('stores what simon build writes, and connects to nothing but the board', async () => {
    const cwd = scratchFolder();
    const [spy, log] = [path.join(cwd, 'spy.mjs'), path.join(cwd, 'spy.log')];
    writeFileSync(spy, SPY);
    writeFileSync(path.join(cwd, 'hi.ts'), 'console.log(\'require("DHT11")\');\n');
    const { port, bench } = await servedBoard();
    const env = { ...process.env, SPY_LOG: log, NODE_OPTIONS: `--import=${pathToFileURL(spy)}` };
    const args = ['hi.ts', '--toy', 'rpi-pico'];
    const result = await simon(['flash', ...args, '--port', port], { cwd, env });
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(result.stdout).toMatch(/Raspberry Pi Pico[^]*100%[^]*\| require\("DHT11"\)\nDone/);
    expect(readFileSync(log, 'utf8')).toBe(`${port}\n`);
    await simon(['build', ...args, '--out', 'hi.js'], { cwd });
    const built = readFileSync(path.join(cwd, 'hi.js'), 'latin1');
    expect(bench.board.files()).toEqual({ '.bootcde': built });
  });

  test.each([[[]], [['--watch']]])('at Ctrl-C, says how it leaves the board %j', async (flags) => {
    const { port } = await servedBoard();
    // The board never hears the command that starts the program.
    const toBoard = byLine((line, pass) => line.includes('load()') || pass(line));
    const cable = await badCable(port, { toBoard });
    const run = start(['flash', '--toy', 'rpi-pico', '--port', cable, ...flags]);
    await eventually(() => expect(run.output).toContain('Starting...'));
    run.child.kill('SIGINT');
    expect(await run.status).toBe(1);
    expect(run.output).toMatch(
      /interrupted.* will erase it at its next power-on\. Flash again\.\n$/,
    );
  });

  test.each([
    ['2v25', /so SELECT \(D33\) would be dead/],
    ['2v26', /so the "green" button (.*?\(D\d+\)){4} and START \(D\d+\) would be dead/],
    ['2v27', /^$/],
  ])('knows which buttons an ESP32 with %s cannot watch', async (version, message) => {
    const { port, bench } = await servedBoard({ toy: loadToy('esp32') });
    const toHost = byLine((line, pass) => pass(line.replace(/"2v[\d.]+"/, `"${version}"`)));
    const cable = await badCable(port, { toHost });
    const { status, stderr } = await simon(['flash', '--toy', 'esp32', '--port', cable]);
    expect(stderr.replace(/^Warning: .*\n/gm, '')).toMatch(message);
    expect('.bootcde' in bench.board.files()).toBe(status === 0);
    expect(status).toBe(version === '2v27' ? 0 : 1);
  });

  test('--watch flashes each save to simon emulate, and waits out mistakes', async () => {
    const cwd = scratchFolder();
    const save = (text: string) => writeFileSync(path.join(cwd, 'main.ts'), text);
    const board = start(['emulate']);
    await eventually(() => expect(board.output).toContain('Type a command'));
    const [port] = /tcp:\S+/.exec(board.output)!;

    save('console.log("first");\n');
    const watch = start(['flash', 'main.ts', '--watch', '--port', port], cwd);
    await eventually(() => expect(watch.output).toMatch(/first[^]*Connected/));
    save('const n: number = "text";\n');
    await eventually(() => expect(watch.output).toMatch(/main\.ts:1[^]*try again/));
    save(`import { toy } from 'espruino-simon/toy';
      const [pad] = toy.pads;
      pinMode(pad.button, 'input_pullup');
      setWatch(() => { digitalWrite(pad.led, 1); console.log('pressed'); }, pad.button);\n`);
    await eventually(() => expect(watch.output).toMatch(/Connected[^]*Connected/));
    board.child.stdin.write('tap Green\ntap gren\n');
    await eventually(() => expect(watch.output).toContain('pressed'));
    await eventually(() => expect(board.output).toMatch(/ s {2}green/));
    expect(board.output).toContain('Did you mean "green"?');
    watch.child.kill('SIGINT');
    board.child.stdin.write('quit\n');
    expect([await watch.status, await board.status]).toEqual([0, 0]);
  });
});

describeBoards('simon flash', ({ firmware, board }) => {
  test('fails with the thrown message and its TypeScript line', async () => {
    const cwd = scratchFolder();
    const source = 'function boil(): void {\n  throw new Error("no water");\n}\nboil();\n';
    writeFileSync(path.join(cwd, 'tea.ts'), source);
    const { port } = await servedBoard({ firmware });
    const result = await simon(['flash', 'tea.ts', '--toy', board, '--port', port], { cwd });
    expect(result.status).toBe(1);
    expect(result.stderr).toMatch(/^.*it threw Error: no water\n {4}at tea\.ts:2:\d+: throw.*\n$/);
  });

  test('gives the TypeScript line of an unhandled rejection', async () => {
    const cwd = scratchFolder();
    const source = 'async function boil() {\n  await 0;\n  throw new Error("dry");\n}\nboil();\n';
    writeFileSync(path.join(cwd, 'tea.ts'), source);
    const { port } = await servedBoard({ firmware });
    const result = await simon(['flash', 'tea.ts', '--toy', board, '--port', port], { cwd });
    expect(result.stderr).toMatch(/^.*rejection: Error: dry\n {4}at tea\.ts:3:\d+: throw.*\n$/);
  });

  test.skipIf(!SOCAT)('works over a serial port, also after it was pulled out', async () => {
    const served = await servedBoard({ firmware });
    const port = path.join(scratchFolder(), 'tty');
    const code = `/*${'-'.repeat(3000)}*/global.running=1;`;
    const job = { code, board, connection: { port, timeout: 60 } } as const;
    const unplug = await plugIn(port, served.port);
    const pulled = flash(job, ({ stage }) => stage === 'writing' && unplug());
    await expect(pulled).rejects.toThrow(/was cut/);
    await plugIn(port, served.port);
    await flash(job);
    expect(served.bench.board.files()).toEqual({ '.bootcde': code });
  });
});

describe.skipIf(!SOCAT)('a serial port', () => {
  const pseudoTerminal = async () => {
    const port = path.join(scratchFolder(), 'tty');
    await plugIn(port, (await servedBoard()).port);
    return port;
  };

  test('that is in use says so', async () => {
    const port = await pseudoTerminal();
    const first = await openLink({ port });
    await expect(openLink({ port })).rejects.toThrow(/another program has it open/);
    await first.close();
  });

  // Nothing is denied to root.
  test.skipIf(process.getuid?.() === 0)('that is denied gets the fix', async () => {
    const port = await pseudoTerminal();
    chmodSync(realpathSync(port), 0);
    await expect(openLink({ port })).rejects.toThrow(/permission denied\.\n\w+/);
  });
});
