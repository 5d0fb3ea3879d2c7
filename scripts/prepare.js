// Builds dist/ afresh: the JavaScript, the types of the package's entry, and the compiled firmware.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { refreshDist } from './refresh-dist.js';

// `npx simon` in a checkout asks for this too, but there the command keeps dist/ fresh by itself.
if (process.env.npm_command === 'exec') process.exit();

const root = new URL('..', import.meta.url);
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync(new URL('dist', root), { recursive: true, force: true });
await refreshDist();
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { cwd: root, stdio: 'inherit' });
execFileSync(process.execPath, ['dist/toolchain/compile/disk-cache/precompile.js'], {
  cwd: root,
  stdio: 'inherit',
});
