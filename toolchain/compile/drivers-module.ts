import { partsInPlace } from '../../hardware/netlist.js';
import { kindOf } from '../../hardware/parts/kinds.js';
import { PinSetting, type Setting } from '../../hardware/parts/settings.js';
import type { Toy } from '../../hardware/toy.js';
import { toBytes } from '../../support/console-text.js';
import { path } from '../../support/paths.js';
import { type GeneratedModule, objectText } from './generated-text.js';

function source(setting: Setting): string {
  if (setting instanceof PinSetting) return setting.name;
  if (setting instanceof Uint8Array) return `atob("${btoa(String.fromCharCode(...setting))}")`;
  if (Array.isArray(setting)) return `[${setting.map(source).join(', ')}]`;
  if (typeof setting === 'string') return JSON.stringify(toBytes(setting));
  if (typeof setting !== 'object') return String(setting);
  const given = Object.entries(setting).filter(([, value]) => value !== undefined);
  return objectText(given.map(([key, value]) => [key, source(value)]));
}

/** What firmware/parts/fitted.d.ts declares. It imports the drivers of the toy's parts and no others. */
export function driversModule(toy: Toy, firmware: string): GeneratedModule {
  const drivers = partsInPlace(toy).flatMap(({ part, around }, index) => {
    const { use, settings } = kindOf(part);
    if (!settings) return [];
    const name = `driver${index}`;
    const call = `${name}(${source(settings(part, { ...around, pads: toy.pads }))})`;
    return { use, name, call, file: path.join(firmware, 'parts', `${part.kind}.ts`) };
  });
  const strip = drivers.find(({ use }) => use === 'pixels');
  const others = drivers.filter(({ use }) => use !== 'pixels');
  const lines = [
    ...drivers.map(
      ({ name, file }) => `import { driver as ${name} } from ${JSON.stringify(file)};`,
    ),
    `export var showPads = ${strip?.call};`,
    `export var statusDrivers = [${others.map(({ call }) => call).join(', ')}];`,
  ];
  return { text: lines.join('\n'), files: drivers.map(({ file }) => file) };
}
