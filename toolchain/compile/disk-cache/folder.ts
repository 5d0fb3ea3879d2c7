// What is kept here only saves time. Each file is named by a hash of all that it was made from.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { writeWhole } from '../../../support/files.js';
import { packagePath } from '../../../support/paths.js';

export const CACHE_FOLDER = packagePath('node_modules/.cache/espruino-simon');

export const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

/** A folder that cannot be read or written is no fault. */
export function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Each file ends with a sum of the rest, since V8 would crash on bytecode that is damaged. */
const SUM_BYTES = 4;

function withSum(content: string | Uint8Array): Buffer {
  const file = Buffer.concat([Buffer.from(content), Buffer.alloc(SUM_BYTES)]);
  file.writeUInt32LE(crc32(content), file.length - SUM_BYTES);
  return file;
}

export const readKept = (name: string): Buffer | undefined =>
  ifPossible(() => {
    const file = fs.readFileSync(path.join(CACHE_FOLDER, name));
    const content = file.subarray(0, -SUM_BYTES);
    return crc32(content) === file.readUInt32LE(content.length) ? content : undefined;
  });

/** `make` is not called if what it makes could not be kept. */
export function keep(name: string, make: () => string | Uint8Array): void {
  const file = path.join(CACHE_FOLDER, name);
  ifPossible(() => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    writeWhole(file, withSum(make()));
  });
}
