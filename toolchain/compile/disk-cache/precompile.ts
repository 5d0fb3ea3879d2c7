// Run when the package is built. It compiles the firmware and the helpers into dist/, for no toy in
// particular.
import fs from 'node:fs';
import path from 'node:path';
import { BOARD_NAMES, specOf } from '../../../hardware/boards/index.js';
import { readText } from '../../../support/files.js';
import { RUNTIME_FOLDER } from '../helpers.js';
import { compiledFirmware } from '../precompiled/firmware.js';
import { compiledHelper } from '../precompiled/helpers.js';
import { saveForPackage } from './results.js';

saveForPackage();
for (const name of BOARD_NAMES) await compiledFirmware(specOf(name));
for (const name of fs.readdirSync(RUNTIME_FOLDER).filter((each) => /(?<!\.d)\.ts$/.test(each))) {
  const file = path.join(RUNTIME_FOLDER, name);
  await compiledHelper(file, readText(file, Infinity));
}
