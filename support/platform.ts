// What portable code needs from Node. A bundle for a browser gets platform.browser.ts instead.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { FileSystem } from './file-system.js';

export { path };

export const PACKAGE_ROOT = path.dirname(
  createRequire(import.meta.url).resolve('espruino-simon/package.json'),
);

function write(file: string, content: string | Uint8Array): void {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  // A rename would replace a device or a pipe, rather than write to it.
  if (existing && !existing.isFile()) return fs.writeFileSync(file, content);
  const target = existing ? fs.realpathSync(file) : file;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, content, { mode: existing?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}

/** What cannot be reached counts as not there. */
function factsOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The disk. */
export const platformFiles: FileSystem = {
  stat(file) {
    const facts = factsOf(file);
    if (!facts) return undefined;
    const kind = facts.isFile() ? 'file' : facts.isDirectory() ? 'folder' : 'other';
    return { kind, size: facts.size };
  },
  read: (file) => fs.readFileSync(file),
  write,
  list: (folder) => fs.readdirSync(folder),
  realPath: (file) => fs.realpathSync(file),
};
