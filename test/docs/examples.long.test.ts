import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadToy } from '../../hardware/load-toy.js';
import { openBench, Robot } from '../../sim/index.js';
import { packagePath } from '../../support/paths.js';
import { execute, scratchFolder, simon } from '../support/cli.js';
import { running } from '../support/running.js';
import { servedBoard } from '../support/served-board.js';
import { linkPackages } from '../support/user-project.js';
import { examplesOf } from './pages.js';

/** Writes an example to the file that its paragraph names, if it names one. */
function save(folder: string, { lead, code }: { lead: string; code: string }) {
  const [, name] = /Save (?:this|it) as `(.+?)`/.exec(lead) ?? [];
  if (name) fs.writeFileSync(path.join(folder, name), code);
  return name;
}

test('the tutorial leads from a clone to a game of your own on a board', async () => {
  // The clone is this checkout, and what lies beside it is in a scratch folder.
  let cwd = packagePath();
  const beside = (line: string) => line.replace(/\.\.\/my-game/, `'${project}'`);
  const project = path.join(scratchFolder(), 'my-game');
  const { bench, port } = await servedBoard({ toy: loadToy() });
  const printed: Record<string, string> = {};
  // Any free port stands in for the page's.
  let emulatorPort = '0';

  async function run(shown: string) {
    const line = beside(shown)
      .replace('npx simon', `node '${packagePath('bin/simon.js')}'`)
      .replace('2323', emulatorPort);
    if (shown === 'cd ../my-game') cwd = project;
    else if (shown === 'npm install') linkPackages(cwd);
    else if (shown === 'npm start') {
      const command = `${line} -- --no-open --port 0`;
      const [url] = await running('sh', ['-c', command], /http:\S+(?=\s)/, { cwd });
      expect(await (await fetch(url)).text()).toContain('<title>');
    } else if (shown.includes('emulate')) {
      [, emulatorPort] = await running('sh', ['-c', line], /127\.0\.0\.1:(\d+)\s/, { cwd });
    } else if (shown.endsWith('doctor')) {
      // The doctor goes on to ask for presses, so it gets a board of its own.
      const command = `${line} --port ${(await servedBoard({ toy: loadToy() })).port}`;
      await running('sh', ['-c', command], /Take your hands off the buttons/, { cwd });
    } else {
      const flags = {
        'npm run flash': ` -- --port ${port}`,
        'npx simon records': ` --port ${port}`,
      };
      const result = await execute('sh', ['-c', line + (flags[shown] ?? '')], { cwd });
      expect(result.status, `${shown}\n${result.stdout}${result.stderr}`).toBe(0);
      printed[shown] = result.stdout;
    }
  }

  function playTwoRounds() {
    bench.powerOff();
    bench.powerOn();
    bench.wait(2000);
    const robot = new Robot(bench);
    robot.start();
    for (const round of [1, 2]) robot.tap(robot.watch(round).flatMap((signal) => [signal, signal]));
    bench.wait(10_000);
  }

  for (const example of examplesOf('docs/tutorial.md')) {
    if (example.language === 'sh') {
      if (example.lead.startsWith('Press START')) playTwoRounds();
      for (const line of example.code.trim().split('\n')) await run(line);
    } else if (!save(cwd, example)) {
      expect(example.lead).toMatch('Replace the last two lines of `toy.yaml`');
      const file = path.join(cwd, 'toy.yaml');
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/(.*\n){2}$/, example.code));
    }
  }
  expect(printed['npx simon run scenarios/twice.yaml']).toMatch(/^pass/m);
  expect(fs.readdirSync(path.join(project, 'build/guide')).join()).toContain('guide.html');
  expect(printed['npx simon records']).toMatch(/twice +2/);
});

test("own-game.md's game scores hits, and ends when one is late", async () => {
  const folder = scratchFolder();
  const [game, lines] = examplesOf('docs/own-game.md');
  fs.mkdirSync(path.join(folder, 'games'));
  save(folder, game);
  const toy = path.join(folder, 'toy.yaml');
  fs.writeFileSync(toy, examplesOf('docs/toys.md')[0].code + lines.code);

  const bench = await openBench({ toy });
  bench.wait(2000);
  new Robot(bench).start();
  bench.wait(100);
  for (let hit = 0; hit < 3; hit++) {
    bench.waitUntil(() => bench.lit().length > 0, 2000);
    bench.wait(200);
    bench.tap(bench.lit()[0]);
    bench.wait(200);
  }
  expect(bench.waitUntil(() => Math.round(bench.tone()) === 42, 2000)).toBe(true);
  expect(bench.evaluate('simon.records().best')).toEqual({ whack: 3 });
});

test.each(['docs/compiler.md', 'docs/scenarios.md'])(
  'the first example of %s works',
  async (page) => {
    const cwd = scratchFolder();
    const [file, commands] = examplesOf(page);
    save(cwd, file);
    const [, ...args] = commands.code.split(/\s*[#\n]/)[0].split(' ');
    const { status, stdout, stderr } = await simon(args, { cwd });
    expect(status, stdout + stderr).toBe(0);
  },
);
