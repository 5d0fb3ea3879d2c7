import { isError, kindOf } from '../../sim/stub/language/values.js';
import { type Inward, type Member, type Outward, TO_PRIMITIVE } from './wire.js';

type Callable = (...args: unknown[]) => unknown;
type TypedArrayType = new (items: number[]) => object;

const TYPED_ARRAYS = new Map<string, TypedArrayType>(
  [Uint8Array, Uint8ClampedArray, Int8Array, Uint16Array, Int16Array]
    .concat([Uint32Array, Int32Array, Float32Array, Float64Array] as never[])
    .map((type) => [type.name, type as TypedArrayType]),
);

/** The engine's own functions lead to `Function`, and so to all of Node. None may cross. */
const isEngines = (value: Callable): boolean =>
  /\{\s*\[native code\]\s*\}$/.test(Function.prototype.toString.call(value));

/**
 * The host's side of the wall. The program gets copies of the stub's data, and can call the
 * functions that the stub hands it, by number. It can read and write no property of the host's.
 */
export class Wall {
  readonly #things: object[] = [];
  /** How to write each thing that the program already has, or that came from it. */
  readonly #written = new WeakMap<object, Inward>();
  readonly #guestFunctions = new Map<number, Callable>();
  readonly #callGuest: (id: number, self: unknown, args: unknown[]) => unknown;

  constructor(callGuest: (id: number, self: unknown, args: unknown[]) => unknown) {
    this.#callGuest = callGuest;
    this.#written.set(Object.prototype, ['prototype', 'Object']);
    this.#written.set(Function.prototype, ['prototype', 'Function']);
  }

  /** What the program was given under this number. */
  thing(id: number): object | undefined {
    return Number.isInteger(id) ? this.#things[id] : undefined;
  }

  /** A value of the stub's, written for the program. */
  write(value: unknown): Inward {
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', `${value}`];
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (typeof value !== 'object' && typeof value !== 'function') return ['undefined'];
    return this.#written.get(value) ?? this.#writeNew(value);
  }

  members(value: object, names = Reflect.ownKeys(value)): Member[] {
    const members: Member[] = [];
    for (const key of names) {
      const name = key === Symbol.toPrimitive ? TO_PRIMITIVE : key;
      const property = Object.getOwnPropertyDescriptor(value, key);
      if (typeof name !== 'string' || !property) continue;
      const kind = property.get ? 'getter' : property.enumerable ? 'shown' : 'hidden';
      members.push([name, this.write(property.get ?? property.value), kind]);
    }
    return members;
  }

  /** A value that the program wrote. It may be any JSON at all. */
  read(wire: Outward): unknown {
    if (!Array.isArray(wire)) return typeof wire === 'object' ? null : wire;
    switch (wire[0]) {
      case 'number':
        return Number(wire[1]);
      case 'host':
        return this.thing(wire[1]);
      case 'array':
        return wire[1].map((item) => this.read(item));
      case 'object':
        return Object.fromEntries(wire[1].map(([key, item]) => [`${key}`, this.read(item)]));
      case 'typed':
        return readTyped(wire[1], wire[2].map(Number));
      case 'regexp':
        return new RegExp(`${wire[1]}`, `${wire[2]}`);
      case 'error':
        return Object.assign(new Error(`${wire[2]}`), { name: `${wire[1]}`, stack: `${wire[3]}` });
      case 'function':
        return this.#guestFunction(Number(wire[1]));
      case 'original': {
        const copy = this.read(wire[2]);
        const isNew = typeof copy === 'object' && copy !== null && !this.#written.has(copy);
        if (isNew) this.#written.set(copy, ['guest', Number(wire[1])]);
        return copy;
      }
      default:
        return undefined;
    }
  }

  #writeNew(value: object): Inward {
    if (typeof value === 'function') {
      if (isEngines(value as Callable)) return ['undefined'];
      const id = this.#keep(value);
      const names = Reflect.ownKeys(value).filter((key) => key !== 'length' && key !== 'name');
      // Every plain function has an empty prototype, which would only slow each boot.
      const isPlain = names.length === 1 && Reflect.ownKeys(value.prototype ?? {}).length <= 1;
      const isFunction = value.prototype === Function.prototype;
      return ['function', id, isPlain && !isFunction ? [] : this.members(value, names)];
    }
    if (Array.isArray(value)) return ['array', value.map((item) => this.write(item))];
    if (isError(value)) return ['error', value.name, value.message];
    if (value instanceof Uint8Array || value instanceof ArrayBuffer) {
      return ['typed', kindOf(value), [...new Uint8Array(value)]];
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    const written = this.write(prototype);
    const names = Reflect.ownKeys(value);
    const isData = prototype === Object.prototype && Object.keys(value).length === names.length;
    if (!isData) return ['object', this.#keep(value), written, this.members(value, names)];
    const data: Record<string, Inward> = { ...value };
    const nested = (names as string[]).filter((name) =>
      Array.isArray((data[name] = this.write(data[name]))),
    );
    return ['data', data, nested];
  }

  #keep(value: object): number {
    const id = this.#things.push(value) - 1;
    this.#written.set(value, ['host', id]);
    return id;
  }

  #guestFunction(id: number): Callable {
    const known = this.#guestFunctions.get(id);
    if (known) return known;
    const callGuest = this.#callGuest;
    function stand(this: unknown, ...args: unknown[]): unknown {
      return callGuest(id, this, args);
    }
    this.#guestFunctions.set(id, stand);
    this.#written.set(stand, ['guest', id]);
    return stand;
  }
}

function readTyped(kind: string, items: number[]): object | undefined {
  if (kind === 'ArrayBuffer') return new Uint8Array(items).buffer;
  const Type = TYPED_ARRAYS.get(kind);
  return Type && new Type(items);
}
