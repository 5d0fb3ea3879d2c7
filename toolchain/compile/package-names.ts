// The package's own files go by names that are the same wherever it is installed.
import { packagePath, path } from '../../support/paths.js';

const TOP = packagePath(path.sep);

/** Such as `./firmware/main.ts`. Any other file keeps its name. */
export function portableName(file: string): string {
  const whole = path.normalize(file);
  return whole.startsWith(TOP) ? `./${whole.slice(TOP.length).replaceAll(path.sep, '/')}` : file;
}

export const fileNamed = (name: string): string =>
  name.startsWith('./') ? TOP + name.slice(2).replaceAll('/', path.sep) : name;
