// How Espruino's functions read their arguments. Values may come from another realm, where
// `instanceof` would fail.
import { EspruinoError } from '../errors.js';

/** More than any board's memory or Storage holds. */
export const MOST_ITEMS = 1_000_000;

export function checkSize(count: number): void {
  if (count > MOST_ITEMS) throw new EspruinoError(`Not enough memory for ${count} items`);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `Array`, `Uint8Array`, `Error`, `Date` and so on. */
export const kindOf = (value: unknown): string =>
  Object.prototype.toString.call(value).slice('[object '.length, -1);

export const isError = (value: unknown): value is Error => kindOf(value) === 'Error';

export const toInteger = (value: unknown): number => Number(value) | 0;

/** The items of an array, a typed array or a buffer; otherwise nothing. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (kindOf(value) === 'ArrayBuffer') return itemsOf(new Uint8Array(value as ArrayBuffer));
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  if (!isList) return undefined;
  checkSize((value as ArrayLike<unknown>).length);
  return Array.from(value as ArrayLike<unknown>);
}

/** Espruino's word for a value's type, in its messages. */
export const typeName = (value: unknown): string =>
  value === undefined || value === null ? `${value}` : kindOf(value);

/** Flattens strings, numbers, arrays, `{ data, count }` and `{ callback }`. */
export function toIntegers(value: unknown, into: number[] = []): number[] {
  checkSize(into.length + (typeof value === 'string' ? value.length : 0));
  const items = itemsOf(value);
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) into.push(value.charCodeAt(index) & 0xff);
  } else if (items) for (const item of items) toIntegers(item, into);
  else if (!isObject(value) || kindOf(value) === 'Pin') into.push(toInteger(value));
  else if (typeof value.callback === 'function') toIntegers(value.callback() ?? [], into);
  else {
    const once = toIntegers(value.data);
    for (let left = once.length && toInteger(value.count); left > 0; left--) toIntegers(once, into);
  }
  return into;
}

export const toBytes = (value: unknown): number[] => toIntegers(value).map((item) => item & 0xff);

export function bytesToText(bytes: ArrayLike<number>): string {
  let text = '';
  for (let i = 0; i < bytes.length; i++) text += String.fromCharCode(bytes[i] as number);
  return text;
}

/** What a timer or a watch calls: a function, or code in a string. */
export type Callback = string | ((...args: unknown[]) => unknown);

export function toCallback(value: unknown): Callback {
  if (typeof value === 'function' || typeof value === 'string') return value as Callback;
  throw new EspruinoError('Function or String not supplied!');
}

/** Runs a callback and reports what it throws. False if it was cut short, as by Ctrl-C. */
export type Invoke = (callback: Callback, args?: unknown[]) => boolean;

/** Runs a callback once the current handler has ended. */
export type Defer = (callback: Callback, args?: unknown[]) => void;
