import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDERS = [
  'support',
  'firmware/shared',
  'hardware',
  'toolchain',
  'sim',
  'lab',
  'web',
  'cli',
  'benchmarks',
];
/** Programs for the board lie among the source, but are not Node's to run. */
const FOR_THE_BOARD = ['course', 'programs', 'runtime', 'template'];

/** @param {string} file */
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Every command waits for this, and `path.join` or a recursive listing would double the wait.
 * @param {string} folder
 * @returns {{ source: string, output: string }[]}
 */
function modulesIn(folder) {
  return fs.readdirSync(ROOT + folder, { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return FOR_THE_BOARD.includes(entry.name) ? [] : modulesIn(file);
    if (!file.endsWith('.ts') || file.endsWith('.d.ts')) return [];
    return { source: ROOT + file, output: `${ROOT}dist/${file.slice(0, -2)}js` };
  });
}

/** Strips the types from every source file that is newer than its copy in dist/. */
export async function refreshDist() {
  const stale = FOLDERS.filter((folder) => fs.existsSync(ROOT + folder))
    .flatMap(modulesIn)
    .filter((m) => changedAt(m.source) > changedAt(m.output));
  if (stale.length === 0) return;
  const { default: ts } = await import('typescript');
  const compilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    verbatimModuleSyntax: true,
  };
  for (const { source, output } of stale) {
    const text = fs.readFileSync(source, 'utf8');
    const { outputText } = ts.transpileModule(text, { fileName: source, compilerOptions });
    // Two commands may refresh at once; neither may see half a file.
    const draft = `${output}.${process.pid}`;
    fs.mkdirSync(path.dirname(output), { recursive: true });
    fs.writeFileSync(draft, outputText);
    fs.renameSync(draft, output);
  }
}
