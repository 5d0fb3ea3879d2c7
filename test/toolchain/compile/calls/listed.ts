// The differences that docs/built-ins.md lists, by the first cell of their row there.
import type { Case } from './programs.js';

export interface Difference extends Case {
  right: string;
  given: string;
}

/** Node's own last digits of these differ between its versions. */
export const INEXACT = /^(Math\.(a?(sin|cos|tan)|atan2|exp|log\d*|cbrt|hypot|pow)|a \*\*=? b)$/;

const NUMBER = /-?\d+(\.\d+)?(e[+-]\d+)?/g;
const TINY = /5e-324/;

const apartFrom = ({ right, given }: Difference, pattern: RegExp, instead: string) =>
  right.replace(pattern, instead) === given.replace(pattern, instead);

/** True if the answers differ only in their numbers, and those by less than this share. */
function isClose(difference: Difference, share: number): boolean {
  const [right, given] = [difference.right, difference.given].map((text) =>
    (text.match(NUMBER) ?? []).map(Number),
  );
  const agrees = (x: number, i: number) => Math.abs(x - given[i]) <= share * Math.abs(x);
  return apartFrom(difference, NUMBER, '') && right.every(agrees);
}

const isHuge = (value: string) => /2 \*\* (53|63|64)|deadbeef|1e21|MAX_VALUE/.test(value);

export const LISTED: Record<string, (difference: Difference) => boolean> = {
  'Negative zero': (d) => apartFrom(d, /-0(?![.\d])/g, '0'),
  'Last digits': (d) =>
    (INEXACT.test(d.name) && isClose(d, 1e-15)) || (/parseInt/.test(d.name) && isClose(d, 1e-14)),
  'Huge angles': (d) => /^Math\.(sin|cos|tan)$/.test(d.name) && isHuge(d.values[0]),
  'The ends of the number range': (d) =>
    (d.values.some((value) => TINY.test(value) || /MAX_VALUE/.test(value)) && isClose(d, 0.02)) ||
    (/^Number\.to(Fixed|Precision)$/.test(d.name) &&
      /\d{24}/.test(d.right.replace('.', '')) &&
      d.given === 'throws Error'),
  '`x % -Infinity`': (d) => /^a %=? b$/.test(d.name) && d.values[1] === '-Infinity',
  'The kind of an error': (d) => d.right.startsWith('throws ') && d.given === 'throws Error',
  'Characters past 127': (d) =>
    (/\\xe9|\\u20ac/.test(d.text) &&
      /toUpperCase|trim|localeCompare|URIComponent|JSON\.parse/.test(d.name)) ||
    (d.name === 'String.fromCharCode' && (/\\u(?!00)/.test(d.right) || d.values.some(isHuge))),
  'Array holes': (d) =>
    d.values.includes('withHoles()') && /^Array\.(slice|splice|concat|sort)$/.test(d.name),
  'Odd keys': (d) =>
    (d.name === 'a[b] = 7' &&
      (isHuge(d.values[1]) || /2 \*\* 3|e-|\.\d{4}|^0\.1/.test(d.values[1]))) ||
    (/hasOwn/.test(d.name) && d.values[0].startsWith('new Uint8Array')) ||
    (/^(new )?Array$/.test(d.name) && d.values[0] === 'true') ||
    (d.name === 'Object.assign' && d.values[0] === '[1]' && d.given === 'throws TypeError'),
  'Dates as text': (d) =>
    apartFrom(d, /(Jan )0(1 1970 00:00:00 GMT\+0000) \(Coordinated Universal Time\)/g, '$1$2') ||
    (/^(new Date|Date\.parse)$/.test(d.name) && /^('\d\d?'|\[1\])$/.test(d.values[0])),
  'Members of functions': (d) => /^Function\.(name|prototype)$/.test(d.name),
  'The order of promises': (d) => d.name === 'Promise.race' && d.values[0].includes('reject'),
};

/** The manual's one further difference on the RP2040, whose SDK takes a denormal number for 0. */
export const hasDenormal = ({ values }: Difference): boolean =>
  values.some((value) => TINY.test(value));

/** The row that a difference falls under, if any. */
export const reasonFor = (difference: Difference): string | undefined =>
  Object.keys(LISTED).find((row) => LISTED[row](difference));
