import { describe, expect, test } from 'vitest';
import { BOARD_NAMES, specOf } from '../../../hardware/boards/index.js';
import { loadToy } from '../../../hardware/load-toy.js';
import { build } from '../../../toolchain/compile/build.js';
import { sourceFiles } from '../../../toolchain/compile/sources/files.js';
import { sourceHelp } from '../../../toolchain/compile/typescript/language-service.js';
import { CHIPS } from '../../support/boards.js';
import { boot } from './printed.js';
import { project } from './project.js';

const STM32 = ['espruino-pico', 'espruino-wifi'];
const ESP32 = ['esp32', 'esp32-c3'];
const PICTURE = 'Graphics.createArrayBuffer(8, 8, 1)';

/** Each use, with the boards that refuse it. */
const USES: [use: string, boards: readonly string[]][] = [
  ["E.asUTF8('a')", BOARD_NAMES],
  ["E.fromUTF8('a')", BOARD_NAMES],
  [`${PICTURE}.setFontPBF('a')`, BOARD_NAMES],
  ['Serial3.setup(9600)', [...STM32, 'rpi-pico', 'esp32-c3']],
  ['Serial4.setup(9600)', BOARD_NAMES],
  ['Serial5.setup(9600)', BOARD_NAMES],
  ['Serial6.available()', [...ESP32, 'rpi-pico']],
  ['SPI2.setup()', ['esp32-c3']],
  ['I2C2.setup()', ['esp32-c3']],
  ['E.getTemperature()', ['esp32-c3']],
  ['E.getAnalogVRef()', ESP32],
  ['E.setClock(80)', ESP32],
  ['SPI1.send4bit(1, 1, 3)', ESP32],
  ['SPI1.send8bit(1, 1, 3)', ESP32],
  ["E.isUTF8('a')", []],
];

const entryOf = (text: string) => project({ 'main.ts': text }).entry;
const buildFor = (board: string, text: string) =>
  build({ entry: entryOf(text), toy: loadToy(board) });

test.each(BOARD_NAMES)('%s refuses just what does not work on it', async (board) => {
  const { faults } = await buildFor(board, USES.map(([use]) => `${use};`).join('\n')).catch(
    (error) => error,
  );
  const refused = faults.map(({ line }: { line: number }) => USES[line - 1][0]);
  const expected = USES.filter(([, boards]) => boards.includes(board)).map(([use]) => use);
  expect(refused.sort()).toEqual(expected.sort());
});

test.each([
  ["E.fromUTF8('a');", /E\.fromUTF8 does not work on the Espruino Pico: .* without Unicode/],
  [`${PICTURE}['setFontPBF']('a');`, /Graphics\.setFontPBF does not work .* without PBF fonts/],
  ["if (typeof Serial3 !== 'undefined') Serial3.setup();", /only the ports Serial1, Serial2 and/],
])('%s is refused with the reason', async (text, message) => {
  await expect(buildFor('espruino-pico', text)).rejects.toThrow(message);
});

test.each([
  ['espruino-pico', "if (process.env.BOARD === 'ESP32') Serial3.setup();"],
  ['espruino-pico', 'const own = { asUTF8: 1 }; print(own.asUTF8, typeof E.asUTF8);'],
  ['esp32-c3', "if (typeof SPI2 !== 'undefined') SPI2.setup();"],
  ['esp32', "try { require('neopixel'); } catch { SPI1.send4bit(1, 1, 3); }"],
])('%s builds %s', async (board, text) => {
  await expect(buildFor(board, text)).resolves.toHaveProperty('code');
});

test("a user's board has the gaps of its build of Espruino, not of its family", async () => {
  const buildAs = (espruinoId: string) => {
    const toy = {
      ...loadToy('espruino-pico'),
      ownBoard: { ...specOf('espruino-pico'), espruinoId },
    };
    return build({ entry: entryOf('Serial4.setup();'), toy });
  };
  await buildAs('STM32F4DISCOVERY');
  await expect(buildAs('PICO_R1_3')).rejects.toThrow('Serial4 does not work');
});

test('completion leaves out what a build would refuse', () => {
  const help = sourceHelp(entryOf('Seri'), sourceFiles(), specOf('espruino-pico'));
  const labels = help.complete(4)?.options.map(({ label }) => label) ?? [];
  expect(labels.filter((label) => /^Serial\d/.test(label))).toEqual([
    'Serial1',
    'Serial2',
    'Serial6',
  ]);
});

describe.each(CHIPS)('Espruino on the $chip', (on) => {
  test.skipIf(!on.firmware)('fails at the text, fonts and ports that are refused', () => {
    const { until, ask } = boot('setTimeout(()=>print("ready"),1500)', on);
    until(/ready/);
    const outcome = (use: string) => ask(`(()=>{try{return typeof ${use}}catch(e){return 0}})()`);
    const outcomes = USES.slice(0, 6).map(([use]) => outcome(use));
    expect(outcomes).toEqual([0, 'undefined', 0, 0, 0, 0]);
  });
});
