type Advice = readonly (readonly [names: string, instead: string])[];

/** What no board has. */
const GLOBALS: Advice = [
  ['WeakMap', 'Use a Map, and delete what you no longer need.'],
  ['WeakSet', 'Use a Set, and delete what you no longer need.'],
  ['Symbol', 'Use a string for a key, and an array for something to loop over.'],
  ['BigInt BigInt64Array BigUint64Array', 'Use numbers, which are exact up to 2 ** 53.'],
  ['Proxy Reflect', 'Use getters, setters and plain property access.'],
  ['WeakRef FinalizationRegistry', 'Keep an ordinary reference.'],
  ['Generator IterableIterator AsyncGenerator', 'Return an array, or take a callback.'],
  ['Intl', 'Build the text with toFixed() and padStart().'],
  ['structuredClone', 'Use { ...object }, [...array] or JSON.parse(JSON.stringify(value)).'],
  ['queueMicrotask setImmediate requestAnimationFrame', 'Use setTimeout(callback, 0).'],
  ['performance', 'Use getTime(), which counts seconds, or Date.now().'],
  ['TextEncoder TextDecoder Buffer', 'Use a Uint8Array, charCodeAt() and String.fromCharCode().'],
  ['window document alert fetch localStorage', "Use pins, console.log and require('Storage')."],
  ['EvalError URIError AggregateError', 'Use Error, or a class that extends it.'],
  ['encodeURI decodeURI', 'Use encodeURIComponent() or decodeURIComponent().'],
];

const MEMBERS: Advice = [
  ['freeze seal preventExtensions isFrozen isSealed', 'Use `as const` or Readonly<T>.'],
  ['groupBy', 'Fill a Record<string, T[]> in a loop.'],
  ['toSpliced copyWithin', 'Use slice() and splice().'],
  ['toLocaleString toLocaleDateString toLocaleTimeString', 'Use toFixed() or toISOString().'],
  ['toLocaleUpperCase toLocaleLowerCase normalize', 'Use toUpperCase() or toLowerCase().'],
  ['toExponential', 'Use toPrecision().'],
  ['fromCodePoint', 'Use String.fromCharCode(), with codes up to 255.'],
  ['allSettled any withResolvers', 'Use Promise.all() and new Promise().'],
  ['sinh cosh tanh asinh acosh atanh expm1 log1p', 'Build it from Math.exp() and Math.log().'],
  ['captureStackTrace cause', 'Keep what you need in a field of your own error class.'],
  ['table assert dir group time timeEnd', 'Use console.log().'],
  ['next', 'Loop with for (const item of list).'],
];

/** What Espruino has, but in a form that cannot be made to agree with Node. */
const WITHHELD: Advice = [
  ['arguments', 'Use a rest parameter: (...values).'],
  ['eval Function', 'Write the code as a function: a bundle has other names for its variables.'],
  ['RegExp', 'Write the pattern as a literal, /like this/, or use indexOf() and split().'],
  ['defineProperty defineProperties', 'Assign the property, or write a get and a set.'],
  ['getOwnPropertyNames getOwnPropertyDescriptor', 'Use Object.keys().'],
];

export const LACKING = [...GLOBALS, ...MEMBERS].flatMap(([names]) => names.split(' '));

function find(advice: Advice, name: string): string | undefined {
  return advice.find(([names]) => names.includes(name) && names.split(' ').includes(name))?.[1];
}

function explain(lacking: Advice, name: string): string | undefined {
  const [instead, rather] = [find(lacking, name), find(WITHHELD, name)];
  if (instead) return `${name} is not available on Espruino. ${instead}`;
  return rather && `Espruino's ${name} is not Node's, so only a .js file may use it. ${rather}`;
}

/** Why a global that Node has is refused, and what to write instead. */
export const adviceForGlobal = (name: string): string | undefined => explain(GLOBALS, name);

/** The same for a member of a built-in. */
export const adviceForMember = (name: string): string | undefined => explain(MEMBERS, name);

export const UNKNOWN_MEMBER_HINT =
  "Check the name. If it is right, the compiler's types do not offer it: write it as a function " +
  "of your own, or use Espruino's own from a .js file if it has one.";

export const NO_GENERATORS =
  'Espruino has no generators. Return an array, take a callback, or, to pause, use async and await.';

/** What to do about beginners' type errors, by TypeScript's words for them. */
const HINTS: readonly (readonly [message: RegExp, hint: string])[] = [
  [
    /^Cannot find name '(delay|sleep|wait)'\.$/,
    'Write const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms)), and await it.',
  ],
  [/^Cannot find name 'toy'/, "Begin the file with: import { toy } from 'espruino-simon/toy';"],
  [/^Argument of type 'string' .* type 'Pin\b/, 'Name a pin without quotes, as in D2.'],
  [/^Argument of type 'Pad' .* type 'Pin\b/, "Use the pad's .led or .button."],
  [
    /^Argument of type 'void' .* type '\(.*\) => /,
    'Pass a function, not the result of calling one: put () => before the call.',
  ],
  [/parameter of type 'PinMode\b/, "The usual modes are 'output', 'input' and 'input_pullup'."],
  [/^Parameter '.*' implicitly has an 'any' type/, 'Give it one, as in (count: number).'],
];

/** A sentence to follow a type error. `callee` is the function that the faulty value is passed to. */
export function hintFor(message: string, callee = ''): string | undefined {
  if (callee === 'clearWatch' && /'undefined'|'null'/.test(message)) {
    const nothing = message.includes("'null'") ? 'null' : 'undefined';
    return `Espruino needs a real id: write if (id !== ${nothing}) ${callee}(id).`;
  }
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
