import fs from 'node:fs';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { loadToy } from '../../hardware/load-toy.js';
import { loadRubric } from '../../lab/grader/rubric.js';
import * as benchEntry from '../../sim/index.js';
import { SavedStorage } from '../../sim/terminal/saved-storage.js';
import { packagePath } from '../../support/paths.js';
import { simon } from '../support/cli.js';
import { sample, sampleJson, sampleText } from './release.js';

const { assertScenario, openBench, Robot, toVcd } = benchEntry;
const released = sampleJson('interface.json');
const game = sampleJson('game.json');

describe('what programs rely on', () => {
  test.each<[string, any]>(Object.entries(released.commands))('simon %s', async (name, old) => {
    const words = name.split(' ');
    let command = new Command();
    (await import(`../../cli/commands/${words[0]}.ts`)).register(command);
    for (const word of words) command = command.commands.find((each) => each.name() === word)!;

    const flags = command.options.flatMap(({ short, long, required, argChoices }) =>
      [short, long].flatMap(
        (flag) =>
          argChoices?.map((choice) => `${flag} ${choice}`) ?? (required ? `${flag} VALUE` : flag),
      ),
    );
    expect(flags).toEqual(expect.arrayContaining(old.flags.split(', ').filter(Boolean)));

    // An argument may become optional, or a list. A new one must be optional.
    const before: string[] = old.arguments.split(', ').filter(Boolean);
    const now = command.registeredArguments;
    expect(now.length).toBeGreaterThanOrEqual(before.length);
    now.forEach(({ required, variadic }, i) => {
      if (required) expect(before[i]).toMatch('required');
      if (before[i]?.includes('list')) expect(variadic).toBe(true);
    });
  });

  test('simon offers each of those commands', async () => {
    const { stdout } = await simon(['--help']);
    for (const name of Object.keys(released.commands))
      expect(stdout).toContain(`\n  ${name.split(' ')[0]} `);
  });

  test("the package's entries, and the bench's functions and classes", () => {
    const { exports } = JSON.parse(fs.readFileSync(packagePath('package.json'), 'utf8'));
    expect(Object.keys(exports)).toEqual(expect.arrayContaining(released.entries));
    expect(Object.keys(benchEntry)).toEqual(expect.arrayContaining(released.values.split(' ')));
  });

  test('a seed gives the same game, reports and VCD signals', async () => {
    const bench = await openBench({ toy: 'rpi-pico' });
    bench.wait(2000);
    bench.type('simon.report(true)');
    bench.type('simon.start({goal:14,seed:7})');
    bench.wait(50);
    const pads = (rounds: { pad: string }[][]) =>
      rounds.map((round) => round.map(({ pad }) => pad));
    expect(pads(new Robot(bench).play(3))).toEqual(pads(game.rounds));
    bench.wait(9000);

    const reportsIn = (text: string) =>
      text.match(/\{"event".*\}/g)!.map((line) => JSON.parse(line));
    const old = reportsIn(sampleText('reports.jsonl'));
    const isKnown = ({ event }: { event: string }) => old.some((each) => each.event === event);
    expect(reportsIn(bench.consoleText).filter(isKnown)).toMatchObject(old);

    const signals = [...toVcd(bench).matchAll(/\$var \S+ \d+ \S+ (\S+)/g)].map(([, name]) => name);
    expect(signals).toEqual(expect.arrayContaining(game.signals.split(' ')));
  });
});

describe('what users stored', () => {
  test.each<[string, any]>(Object.entries(sampleJson('toys.json')))('the toy %s', (name, toy) => {
    expect(loadToy(sample(`toys/${name}.yaml`))).toMatchObject(toy);
    expect(loadToy(name)).toMatchObject(toy);
  });

  test.each(fs.readdirSync(sample('scenarios')))('the scenario %s', (name) =>
    assertScenario(sample(`scenarios/${name}`)),
  );

  // A recording holds the moments of one build, down to how long it took to boot.
  test('a recorded scenario replays with the bundle that it recorded', () =>
    assertScenario(sample('recorded.yaml'), {
      files: { '.bootcde': sampleJson('board.json')['.bootcde'] },
    }));

  test("and with today's firmware, which boots later, though a wrong greeting still fails", async () => {
    await assertScenario(sample('recorded.yaml'));
    const wrong = sampleText('recorded.yaml').replace('light: green', 'light: blue');
    const { failure } = await benchEntry.runScenario(benchEntry.parseScenario(wrong, 'wrong.yaml'));
    expect(failure?.line).toBe(10);
  });

  test("games that START began on the default toy have the recording's colours", () =>
    assertScenario(sample('recorded-unseeded.yaml')));

  test('a rubric keeps its checks and their points', () => {
    const { exercises } = loadRubric({ rubric: sample('rubric.yaml') });
    expect(
      exercises.flatMap(({ items }) => items.map(({ name, points }) => [name, points])),
    ).toEqual(
      sampleJson('results.json').tests.map((old: any) => [old.name.split(': ')[1], old.max_score]),
    );
  });

  test("a board's records, under today's firmware", async () => {
    const files = sampleJson('board.json');
    delete files['.bootcde'];
    const bench = await openBench({ toy: 'rpi-pico', files });
    bench.wait(2000);
    expect(bench.evaluate('simon.records()')).toMatchObject(game.records);
  });

  test("the terminal's records", async () => {
    const bench = await openBench({ files: new SavedStorage(sample('terminal.json')).files });
    bench.wait(2000);
    expect(bench.evaluate('simon.records()')).toMatchObject({ best: { classic: 1 }, longest: '0' });
  });
});
