import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { writeWhole } from '../../support/files.js';
import { makeCatalogue } from '../../web/catalogue.js';
import { KEY_PREFIX } from '../../web/project/store.js';
import { starters } from '../../web/starters.js';
import { scratchFolder, simon } from '../support/cli.js';
import { eventually } from '../support/served-board.js';
import { CHROMIUM, openTab, phone, saved } from './browser.js';
import { lighting, openCode } from './code-tab.js';

describe.skipIf(!CHROMIUM)('the Code tab in Chromium', () => {
  test('comes only when asked for, runs an edit, and points at refusals and errors', async () => {
    const tab = await openTab();
    const { page } = tab;
    await tab.boot();
    const loaded = await page.evaluate(
      "performance.getEntriesByType('resource').map((e) => e.name).join()",
    );
    expect(loaded).toContain('toy-0.js');
    expect(loaded).not.toMatch(/code|compiler|board|starters/);

    const code = await openCode(tab);
    await code.write(lighting(2));
    expect(await code.run()).toMatch(/^Running/);
    expect(await tab.lit()).toEqual(['blue']);

    await code.write(lighting('nothing'));
    await code.shows('.cm-lintRange-error', /^nothing$/);
    expect(await code.run()).toBe('Not run: 1 error.');
    expect(await tab.text('.cm-fault-line')).toContain('pads[nothing]');
    expect(await tab.lit()).toEqual(['blue']);
    expect(await tab.violations()).toEqual([]);

    await code.write(`import { fail } from './fail.js';\nsetTimeout(fail, 100);\n`);
    await code.answer('Add a file', 'Add', 'src/fail.ts');
    await code.write(`export function fail() {\n  print('<b>');\n  throw new Error('<i>no');\n}\n`);
    await tab.button('src/main.ts').click();
    await code.run();
    await page.getByRole('button', { name: /^src\/fail\.ts:3 Uncaught Error: <i>no/ }).click();
    expect(await tab.text('.cm-fault-line')).toContain('throw new Error');
    expect(await tab.text('.cm-activeLine')).toContain('throw new Error');
    await code.shows('#code-panel #console-log', /<b>/);

    await tab.button('toy.yaml').click();
    await code.write(
      'board: espruino-pico\npads:\n  - { name: a, button: B4, led: B13 }\n  - { name: b, button: B5, led: Q9 }\n',
    );
    await code.shows('.cm-lintRange-error', /Q9/);
    await code.run();
    expect(await tab.text('#faults')).toMatch(/^toy\.yaml:4/);
    await tab.field('Replace with a ready-made toy').selectOption('dial');
    await code.run();
    expect(await page.locator('#toy-body').getAttribute('data-face')).toBe('dial');

    await tab.field('Toy').selectOption('espruino-pico');
    await tab.boot();
    expect(await tab.field('Game').inputValue()).toBe('classic');
  });

  test('completes, explains, and is worked by keyboard alone', async () => {
    const tab = await openTab();
    const { page } = tab;
    const { keyboard } = page;
    const focused = () => page.evaluate('document.activeElement.id');
    await tab.boot();
    await page.getByRole('tab', { name: 'Toy' }).focus();
    await keyboard.press('ArrowRight');
    await page.getByRole('tab', { name: 'Code', selected: true }).waitFor();
    const code = await openCode(tab);

    await code.write(`import { toy } from 'espruino-simon/toy';\n`);
    // Q would cut the toy's power, and S and 1 press its buttons.
    await keyboard.type('// q s 1\ntoy.pie');
    await page.getByRole('option', { name: 'piezo' }).waitFor();
    expect([await page.locator('#power').getAttribute('aria-pressed'), await tab.seen()]).toEqual([
      'true',
      [],
    ]);
    await keyboard.press('Escape');

    await code.write(lighting(3));
    await keyboard.press('ArrowUp');
    await keyboard.press('ArrowRight');
    await keyboard.press('F1');
    await code.shows('.cm-tooltip-hover', /function digitalWrite\(pin/);
    await keyboard.press('ControlOrMeta+Enter');
    await code.shows('#code-status', /^Running/);
    await tab.run(400);
    expect(await tab.lit()).toEqual(['yellow']);

    await keyboard.press('Escape');
    await keyboard.press('Tab');
    expect(await focused()).toBe('show-reports');
  });

  test('runs every example and game, and a changed game plays', async () => {
    const tab = await openTab();
    await tab.boot();
    const code = await openCode(tab);
    for (const { name, kind } of starters(makeCatalogue()).examples) {
      await code.choose(name);
      expect(await code.run(), name).toMatch(/^Running/);
      await tab.run(1500);
      expect([await tab.text('#notice-text'), await tab.text('#faults')], name).toEqual(['', '']);
      if (kind === 'game') expect(await tab.field('Game').inputValue()).toBe(name);
    }
    await tab.field('Toy').selectOption('rpi-pico');
    await tab.button('toy.yaml').click();
    expect(await code.editor.innerText()).toContain('board: rpi-pico');

    await code.choose('classic');
    const classic = readFileSync('firmware/games/classic.ts', 'utf8');
    await code.write(
      classic.replace('toy.randomPad()', '1').replace('Watch the lights', 'All red'),
    );
    await code.run();
    await tab.boot();
    expect(await tab.text('#rules')).toMatch(/^All red/);
    await tab.click('Start');
    expect([await tab.playRound(), await tab.playRound()]).toEqual([['red'], ['red', 'red']]);
  });

  test('keeps work across a reload and two tabs, and tells when it cannot', async () => {
    const tab = await openTab({}, phone());
    const { page } = tab;
    const code = await openCode(tab);
    await code.write('// one');
    await code.answer('Rename the project', 'Rename', '<b>Mine');
    await code.answer('Rename this file', 'Rename', '../up.ts');
    await code.shows('dialog [role=alert]', /begin with a dot/);
    expect(await tab.violations()).toEqual([]);
    await tab.field('Name').fill('src/go.ts');
    await page.keyboard.press('Enter');
    await page.reload();
    await code.shows('#editor .cm-content', /^\/\/ one$/);
    expect([await tab.text('#project option:checked'), await tab.text('#files')]).toEqual([
      '<b>Mine',
      'src/go.ts\ntoy.yaml',
    ]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);

    const twin = await tab.twin();
    const other = await openCode(twin);
    await other.write('// two');
    await code.shows('#editor .cm-content', /^\/\/ two$/);
    await other.answer('Add a file', 'Add', 'spare.ts');
    await tab.button('spare.ts').click();
    await code.answer('Delete this file', 'Delete');
    await other.shows('#files', /^src\/go\.ts\stoy\.yaml$/);

    const later = JSON.stringify([`${KEY_PREFIX}later`, '{"version":2}']);
    await twin.page.evaluate(`localStorage.setItem(...${later})`);
    await code.choose('(cannot be opened)');
    await code.shows('dialog', /in format 2/);
    await tab.button('Close').click();

    await page.evaluate(() => {
      for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
        try {
          for (;;) localStorage.setItem(`filler ${n++}`, 'x'.repeat(size));
        } catch {
          // Smaller pieces fill what is left.
        }
      }
    });
    await code.write(`// ${'three '.repeat(20)}`);
    await code.shows('#code-note', /not saved.*storage is full/);
    expect(await page.evaluate(`localStorage.getItem(${later}[0])`)).toBe('{"version":2}');
  });

  test.each([
    ['A tune, in two files', 'a-tune-in-two-files', 'src/main.ts'],
    ['reverse', 'reverse', 'the Simon firmware'],
  ])(
    'downloads %s as a project that simon build takes, and opens it again',
    async (name, folder, program) => {
      const tab = await openTab();
      const code = await openCode(tab);
      await code.choose(name);
      const [said, files] = [await code.run(), await tab.text('#files')];
      const buffer = await tab.download('Download');
      const scratch = scratchFolder();
      for (const [file, bytes] of Object.entries(unzipSync(buffer)))
        writeWhole(path.join(scratch, file), bytes);
      const built = await simon(['build', '--out', 'out.js'], { cwd: path.join(scratch, folder) });
      expect(built).toMatchObject({ status: 0, stdout: expect.stringContaining(program) });
      const { length } = readFileSync(path.join(scratch, folder, 'out.js'), 'utf8');
      expect(said).toBe(`Running: ${length.toLocaleString('en')} bytes.`);

      await code.choose('Blink');
      await tab.page.locator('#open-files').setInputFiles({ name: 'a.zip', mimeType: '', buffer });
      await code.shows('#project [label="Your projects"] :checked', new RegExp(name));
      expect(await tab.text('#files')).toBe(files);
    },
  );

  test('shows the files on disk, follows them, and never writes to them', async () => {
    const entry = saved('lamp.ts', lighting(0));
    const tab = await openTab({ entry });
    const code = await openCode(tab);
    await code.shows('#code-note', /on your disk/);
    writeFileSync(entry, lighting(1));
    await code.shows('#editor .cm-content', /pads\[1\]/);

    await code.write(lighting(2));
    await code.run();
    expect(await tab.lit()).toEqual(['blue']);
    expect(await tab.text('#code-note')).toMatch(/files on disk are unchanged/);
    expect(readFileSync(entry, 'utf8')).toBe(lighting(1));

    writeFileSync(entry, lighting(3));
    await eventually(async () => expect((await tab.run(40), await tab.lit())).toEqual(['yellow']));
    expect(await code.editor.innerText()).toContain('pads[2]');
  });
});
