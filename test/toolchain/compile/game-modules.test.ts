import path from 'node:path';
import { expect, test } from 'vitest';
import { loadToy } from '../../../hardware/load-toy.js';
import { packageText, writeWhole } from '../../../support/files.js';
import { build } from '../../../toolchain/compile/build.js';
import { compilerCalls } from '../../../web/page/compiler/calls.js';
import { project } from './project.js';

const toyWith = (games: string) =>
  `${packageText('hardware/toys/rpi-pico.yaml')}games: [${games}]\n`;
const game = (name: string, first = "print(require('word'));") =>
  `${first}
  import { defineGame } from 'espruino-simon/game';
  export default defineGame({ name: '${name}', rule: 'Wait.', goal: false, play() {} });`;
const giving = (word: string) => `module.exports = '${word}';`;
const ONE_GAME = { 'toy.yaml': toyWith('./games/a.ts'), 'games/a.ts': game('a') };

function projectWith(files: Record<string, string>) {
  const { folder } = project({ ...ONE_GAME, ...files });
  const at = (file: string) => path.join(folder, file);
  return { at, toy: loadToy(at('toy.yaml')) };
}

test.each<[string, Record<string, string>]>([
  ["at its project's root", { 'modules/word.js': giving('found') }],
  [
    'beside it, before the root',
    { 'games/modules/word.js': giving('found'), 'modules/word.js': giving('hidden') },
  ],
  [
    'through a file that it imports, and through another module',
    {
      'games/a.ts': game('a', "import '../lib/say';"),
      'lib/say.ts': "print(require('outer'));",
      'modules/outer.js': "module.exports = require('word');",
      'games/modules/word.js': giving('found'),
    },
  ],
])('a game finds a module %s', async (_, files) => {
  const { code } = await build({ toy: projectWith(files).toy });
  expect(code).toContain('"found"');
  expect(code).not.toContain('"hidden"');
});

test('two games may each have a module of one name', async () => {
  const { toy } = projectWith({
    'toy.yaml': toyWith('./games/a.ts, ./more/b.ts'),
    'more/b.ts': game('b'),
    'games/modules/word.js': giving('first'),
    'more/modules/word.js': giving('second'),
  });
  const { code } = await build({ toy });
  for (const word of ['"first"', '"second"']) expect(code).toContain(word);
});

test("the page's compiler finds a game's module", async () => {
  const files = { ...ONE_GAME, 'modules/word.js': giving('found') };
  expect(await compilerCalls.build({ files })).toHaveProperty(
    'program.code',
    expect.stringContaining('"found"'),
  );
});

test('a saved bundle is made again when a module is edited, or a nearer one appears', async () => {
  const { at, toy } = projectWith({});
  await expect(build({ toy })).rejects.toThrow('There is no modules/word.js');
  for (const [folder, word] of [
    ['modules', 'first'],
    ['modules', 'other'],
    ['games/modules', 'nearer'],
  ]) {
    writeWhole(at(`${folder}/word.js`), giving(word));
    expect((await build({ toy })).code).toContain(`"${word}"`);
  }
});

test('a watcher is told where a nearer module would appear', async () => {
  const { at, toy } = projectWith({ 'modules/word.js': giving('found') });
  const watched: string[] = [];
  await build({ toy, onRead: (file) => watched.push(file) });
  expect(watched).toContain(at('games/modules/word.js'));
});

test("a program does not reach the modules of the toy's games", async () => {
  const { at, toy } = projectWith({
    'own/main.ts': "print(require('word'));",
    'games/modules/word.js': giving('hidden'),
  });
  for (const confineTo of [undefined, at('own')]) {
    await expect(build({ entry: at('own/main.ts'), toy, confineTo })).rejects.toThrow(
      'There is no modules/word.js',
    );
  }
});
