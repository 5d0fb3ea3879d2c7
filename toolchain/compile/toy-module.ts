import { boardOf } from '../../hardware/boards/index.js';
import { kindOf } from '../../hardware/parts/kinds.js';
import { canStop } from '../../hardware/sleep.js';
import { partsOfKind } from '../../hardware/toy-parts.js';
import type { Toy } from '../../hardware/toy.js';
import { toBytes } from '../../support/console-text.js';

export const TOY_MODULE = 'espruino-simon/toy';

/** The parts of which a toy has one or none, each a pin of `toy`. */
export const SINGLE_PARTS = ['piezo', 'knob', 'start', 'select'] as const;

const text = (value: string): string => JSON.stringify(toBytes(value));
const list = (items: unknown[]): string => `[${items.map(String).join(', ')}]`;
const mask = (bits: boolean[]): number => bits.reduce((sum, bit, i) => sum + (+bit << i), 0);

/** An object's text, without the keys that have no value. */
function object(entries: Record<string, unknown>): string {
  const given = Object.entries(entries).filter(([, value]) => value !== undefined);
  return `{ ${given.map(([key, value]) => `${key}: ${String(value)}`).join(', ')} }`;
}

function toyObject(toy: Toy): string {
  const pads = toy.pads.map(({ name, button, led, pixels, hertz }) =>
    object({ name: text(name), button, led, pixels: pixels && list(pixels), hertz }),
  );
  return object({
    name: text(toy.name),
    board: text(toy.board),
    pads: list(pads),
    ...Object.fromEntries(SINGLE_PARTS.map((part) => [part, toy[part]])),
    game: text(toy.game),
  });
}

/** What firmware/types/toy.d.ts declares beside `toy`. A constant that is not used costs nothing. */
function constants(toy: Toy): Record<string, unknown> {
  const has = (use: string): boolean => (toy.parts ?? []).some((part) => kindOf(part).use === use);
  const buttons = partsOfKind(toy, 'button');
  const leds = partsOfKind(toy, 'led');
  const { family } = boardOf(toy);
  return {
    ...Object.fromEntries(
      SINGLE_PARTS.flatMap((part) => [
        [`HAS_${part.toUpperCase()}`, toy[part] !== undefined],
        [part.toUpperCase(), toy[part]],
      ]),
    ),
    HAS_LEDS: leds.length > 0,
    EVERY_PAD_HAS_LED: leds.length === toy.pads.length,
    HAS_PIXELS: has('pixels'),
    HAS_DISPLAY: has('display'),
    HAS_OUTPUT: has('output'),
    SOFT_TONE: toy.piezo !== undefined && !boardOf(toy).pins[toy.piezo]?.pwm,
    BUTTON_PINS: list(buttons.map(({ pin }) => pin)),
    PULLED_BUTTONS: mask(buttons.map(({ pull }) => pull !== 'internal')),
    HIGH_BUTTONS: mask(buttons.map(({ active }) => active === 'high')),
    LED_PINS: list(toy.pads.map((pad) => pad.led)),
    LOW_LEDS: mask(
      toy.pads.map((pad) => leds.find((led) => led.name === pad.name)?.active === 'low'),
    ),
    PAD_COUNT: toy.pads.length,
    PAD_HERTZ: list(toy.pads.map((pad) => pad.hertz)),
    PAD_PIXELS: list(toy.pads.map((pad) => list(pad.pixels ?? []))),
    PAD_COLOURS: list(toy.pads.map((pad) => parseInt(pad.colour.slice(1), 16))),
    IS_STM32: family === 'stm32',
    IS_ESP32: family === 'esp32',
    CAN_STOP: canStop(toy),
    GAME: text(toy.game),
    GOAL: JSON.stringify(toy.goal),
    SPEED_MS: toy.speed,
  };
}

/** The text of `espruino-simon/toy`, which needs no lowering. Pins are Espruino's own globals, so they go unquoted. */
export function toyModule(toy: Toy): string {
  return Object.entries({ toy: toyObject(toy), ...constants(toy) })
    .map(([name, value]) => `export var ${name} = ${String(value)};\n`)
    .concat('export { toy as default };\n')
    .join('');
}
