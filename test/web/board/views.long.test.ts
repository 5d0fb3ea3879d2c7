import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { guideFiles } from '../../../hardware/guide/files.js';
import { loadToy, toyFile } from '../../../hardware/load-toy.js';
import { Robot } from '../../../sim/bench/robot.js';
import { packLink } from '../../../web/project/link.js';
import { FILES, paceByLooks, swap } from '../../toolchain/doctor/check-up.js';
import { eventually } from '../../support/served-board.js';
import { CHROMIUM, openTab, phone, saved } from '../browser.js';
import { DONE, openBoard, type Opened } from './open-board.js';

const TOY = saved(
  'pair.yaml',
  `name: pair
board: rpi-pico
pads:
  - { name: green, button: GP2, led: GP10 }
  - { name: "<b>lue", colour: blue, button: GP3, led: GP11 }
`,
);

/** Does as the doctor says, by keyboard alone, until it has finished or asks `last`. */
async function obey({ tab, board: { bench } }: Opened, last?: RegExp) {
  const { page } = tab;
  const key = (...keys: string[]) =>
    keys.reduce((done, each) => done.then(() => page.keyboard.press(each)), Promise.resolve());
  for (let asked = ''; ;) {
    const next = await page.waitForFunction((before) => {
      const question = document.querySelector<HTMLElement>('#board-question')!;
      if (!question.checkVisibility()) return 'end';
      const hasAnswers = document.querySelector('#board-answers button');
      const isNew =
        question.textContent!.startsWith('Press') || question.textContent!.includes('once more');
      return (hasAnswers || (isNew && question.textContent !== before)) && question.textContent;
    }, asked);
    asked = String(await next.jsonValue());
    if (asked === 'end' || last?.test(asked)) return;
    const [, pad] = /Press the "(.+)" button/.exec(asked) ?? [];
    const [, led] = /Is the "(.+)" LED lit/.exec(asked) ?? [];
    if (pad) {
      bench.board.at(bench.now + 100, () => bench.press(pad));
      bench.board.at(bench.now + 200, () => bench.release(pad));
    } else if (asked.startsWith('Which')) {
      for (const { name } of bench.toy.pads)
        await key(...(bench.lit().includes(name) ? [' '] : []), 'Tab');
      await key('Enter');
    } else await key(...(led && bench.lit().join() !== led ? ['Tab'] : []), 'Enter');
  }
}

describe.skipIf(!CHROMIUM)('the Board tab', () => {
  test('has a doctor that points at the wrong wires, and writes a report', async () => {
    const wired = loadToy(TOY);
    swap(wired.pads[0], 'led', wired.pads[1]);
    const opened = await openBoard({ toy: TOY }, { toy: wired, files: FILES });
    const { tab, board, go, shows } = opened;
    paceByLooks(board.bench);
    await go('Doctor');

    await tab.click('Check the wiring');
    await obey(opened, /hands off/);
    await tab.click('Flash');
    await shows('#board-problem', /Checking the wiring is under way/);
    expect(await tab.violations()).toEqual([]);
    await tab.click('Stop');
    await shows('#board-problem', /Stopped before the end/);
    expect(board.evaluate('[running, typeof doctor]')).toEqual([true, 'undefined']);

    await tab.click('Check the wiring');
    await obey(opened, /hands off/);
    board.powerCut();
    await shows('#board-problem', /unplugged|was cut/);

    await tab.click('Check the wiring');
    await obey(opened);
    await shows(
      '#board-findings',
      /Found 1 fault[^]*"green" LED and the "<b>lue" LED are swapped[^]*GP10 and GP11/,
    );
    const pointedAt = await tab.page.$$eval('#board-picture [data-fault-pin]', (marks) =>
      marks.map((mark) => mark.getAttribute('data-fault-pin')),
    );
    expect(pointedAt).toEqual(['D10', 'D11']);
    expect(board.bench.board.files()).toEqual(FILES);
    expect(await tab.violations()).toEqual([]);

    await tab.field('Your name').fill('<Ada>');
    const report = String(await tab.download('Download the report'));
    expect(report).toMatch(/&#60;Ada&#62;[^]*are swapped[^]*data-fault-pin="D10"/);
  });

  test("follows a real game's score, and shows, downloads and clears its records", async () => {
    const { tab, board, flash, go, shows } = await openBoard({ toy: 'rpi-pico' }, {}, phone());
    const { bench } = board;
    expect(await flash()).toMatch(DONE);
    await tab.button('Real toy').waitFor();
    // The robot plays on the board's own clock.
    const robot = new Robot(bench);
    bench.wait(1000);
    robot.start();
    robot.play(2);
    bench.wait(10_000);
    await shows('#message', /Score: 2/);
    expect(await tab.text('#best')).toBe('2');
    await tab.click('Real toy');
    await tab.boot();
    expect(await tab.text('#best')).toBe('0');

    await go('Records');
    await shows('#board-record-tables', /With 4 pads[^]*classic\s+2[^]*Longest sequence \(2\)/);
    expect(String(await tab.download('CSV'))).toContain('4,classic,,best,2');
    expect(await tab.violations()).toEqual([]);
    expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(390);

    tab.page.once('dialog', (dialog) => dialog.dismiss());
    await tab.click('Clear');
    expect(Object.keys(bench.board.files())).toContain('simon.a');
    tab.page.once('dialog', (dialog) => dialog.accept());
    await tab.click('Clear');
    await shows('#board-record-tables', /No scores yet/);
    expect(Object.keys(bench.board.files())).toEqual(['.bootcde']);

    await tab.button('Real toy').waitFor();
    await tab.click('Disconnect');
    await eventually(() => expect(board.isOpen()).toBe(false));
    expect(board.written).toMatch(/simon.report\(false\)\n$/);
  });

  test("is one click from the running toy's build guide, which keeps each toy's ticks", async () => {
    const tab = await openTab({ toy: 'rpi-pico' });
    await tab.boot();
    await tab.page.getByRole('link', { name: 'Build guide' }).click();
    const guide = tab.page.frameLocator('iframe[title="Build guide"]');
    const firstTick = guide.locator('.tasks input').first();
    await firstTick.check();
    const [written] = Object.values(guideFiles(loadToy('rpi-pico'), toyFile('rpi-pico')));
    expect(String(await tab.download('Download'))).toBe(written);
    expect(await tab.violations()).toEqual([]);

    await tab.page.locator('#toy').selectOption('bare');
    await guide.getByRole('heading', { name: 'Build a Simon toy: bare' }).waitFor();
    expect(await firstTick.isChecked()).toBe(false);
    await tab.page.locator('#toy').selectOption('rpi-pico');
    await guide.locator('.tasks input:checked').waitFor();
  });

  test("stores a link's project only after Run and Flash, and then points into its code", async () => {
    const { tab, board, flash, go, shows } = await openBoard({ toy: 'rpi-pico' }, { files: FILES });
    const { page } = tab;
    await go('Console');
    await tab.click('Connect');
    await shows('#board-log', /another program/);

    const files = {
      'toy.yaml': readFileSync(TOY, 'utf8'),
      'main.ts': "global.theirs = () => {\n  throw new Error('no cheese');\n};\n",
    };
    await page.evaluate(
      `location.hash = '#code=${packLink({ name: 'gift', files, entry: 'main.ts' })}'`,
    );
    await shows('#code-note', /came from a link/);
    await tab.click('Run');
    await shows('#code-status', /^Running/);
    await go('Build guide');
    const guide = page.frameLocator('iframe[title="Build guide"]');
    await guide.getByRole('heading', { name: 'Build a Simon toy: pair' }).waitFor();
    expect(await guide.locator('main').innerText()).toContain('<b>lue');
    expect(board.bench.board.files()).toEqual(FILES);

    expect(await flash()).toMatch(DONE);
    await tab.field('Type to the board').fill('theirs()');
    await tab.field('Type to the board').press('Enter');
    await page.getByRole('button', { name: /at main.ts:2/ }).click();
    await shows('#code-panel .cm-activeLine', /no cheese/);
    expect(await page.locator('#code-panel').isVisible()).toBe(true);

    // This error comes before the board has said which program it holds.
    await go('Console');
    await tab.click('Disconnect');
    board.onWrite = (text) => {
      if (!text.includes('E.CRC32')) return text;
      board.onWrite = (later) => later;
      return `console.log("early")\n\x10theirs()\n${text}`;
    };
    await tab.click('Connect');
    await shows('#board-log', /early[^]*no cheese\s+at main.ts:2/);
    expect(await tab.text('#board-log')).not.toContain('bootcde');
  });
});
