import type { Answer, Inward, MAILBOX, Member, CallResult, Outward, Request } from './wire.js';

export interface GuestSetup {
  /** The engine's globals that the program may keep. */
  builtIns: string[];
  /** The names under which metered code reports its time, and a caught value. */
  tick: string;
  caught: string;
  noFunction: number;
  toPrimitive: string;
  heldAnswer: string;
  mailbox: typeof MAILBOX;
}

/**
 * The program's side of the wall. Its text is evaluated inside QuickJS, so it may use nothing from
 * outside itself. The host trusts none of it: a program that tampers with it harms only itself.
 * QuickJS is slow at iterators, spreads and closures, so the busy paths do without them.
 */
export function guest(send: (request?: string) => string, setupText: string, mailbox: ArrayBuffer) {
  type Callable = (...args: unknown[]) => unknown;
  /** Time is reported with each call, and this often in between. */
  const REPORT_EVERY_MS = 50;
  const MOST_COPIED = 20_000;
  const DEEPEST_COPY = 16;
  const NOTHING: unknown[] = [];
  const { parse, stringify } = JSON;
  const { apply, defineProperty, deleteProperty, getPrototypeOf } = Reflect;
  const { toPrimitive } = Symbol;
  const setup = parse(setupText) as GuestSetup;
  const global = globalThis as Record<string, unknown>;
  const prototypes = { Object: Object.prototype, Function: Function.prototype };
  const errorTypes: Record<string, ErrorConstructor> = { SyntaxError, TypeError, ReferenceError };
  const hostThings: unknown[] = [];
  const ownThings: unknown[] = [];
  const hostIds = new Map<unknown, number>();
  const functionIds = new Map<unknown, number>();
  const cells = new Float64Array(mailbox);
  const {
    spentMs: SPENT,
    target: TARGET,
    self: SELF,
    count: COUNT,
    values: VALUES,
  } = setup.mailbox.cell;
  const { number: NUMBER, boolean: BOOLEAN, undefined: UNDEFINED, host: HOST } = setup.mailbox.kind;
  const { function: FUNCTION } = setup.mailbox.kind;
  const { mostValues, asText } = setup.mailbox;
  let heldOutcome = '';
  let spentMs = 0;
  let leftToCopy = 0;

  function takeSpent(): number {
    const ms = spentMs;
    spentMs = 0;
    return ms;
  }

  function idOf(fn: unknown): number {
    if (!functionIds.has(fn)) functionIds.set(fn, ownThings.push(fn) - 1);
    return functionIds.get(fn) as number;
  }

  function copyOut(value: unknown, depth: number): Outward {
    const type = typeof value;
    if (type === 'number')
      return isFinite(value as number) ? (value as number) : ['number', `${value}`];
    if (type === 'string' || type === 'boolean' || value === null) return value as string;
    if (type !== 'object' && type !== 'function') return ['undefined'];
    const hostId = hostIds.get(value);
    if (hostId !== undefined) return ['host', hostId];
    if (type === 'function') return ['function', idOf(value)];
    if (depth === 0) leftToCopy = MOST_COPIED;
    const copy = copyObject(value as object, depth);
    return depth === 0 ? ['original', ownThings.push(value) - 1, copy] : copy;
  }

  function copyObject(value: object, depth: number): Outward {
    if (depth > DEEPEST_COPY || --leftToCopy < 0) return ['undefined'];
    if (Array.isArray(value)) return ['array', Array.from(value, (v) => copyOut(v, depth + 1))];
    if (value instanceof Error)
      return ['error', `${value.name}`, `${value.message}`, `${value.stack}`];
    if (value instanceof RegExp) return ['regexp', value.source, value.flags];
    if (value instanceof ArrayBuffer) return ['typed', 'ArrayBuffer', [...new Uint8Array(value)]];
    if (ArrayBuffer.isView(value)) {
      return ['typed', value.constructor.name, Array.from(value as Uint8Array)];
    }
    const members = Object.entries(value);
    for (let i = 0, member; (member = members[i]); i++) member[1] = copyOut(member[1], depth + 1);
    return ['object', members];
  }

  const put = (target: object, key: PropertyKey, value: unknown, enumerable = false): boolean =>
    defineProperty(target, key, { value, writable: true, configurable: true, enumerable });

  function defineGetter(target: object, key: PropertyKey, get: Callable): void {
    defineProperty(target, key, { configurable: true, get, set: (own) => put(target, key, own) });
  }

  function define(target: object, members: Member[]): object {
    for (let i = 0, member; (member = members[i]); i++) {
      const key = member[0] === setup.toPrimitive ? toPrimitive : member[0];
      const value = copyIn(member[1]);
      if (member[2] === 'getter') defineGetter(target, key, value as Callable);
      else if (!put(target, key, value, member[2] === 'shown'))
        defineProperty(target, key, { value });
    }
    return target;
  }

  function remember<Thing>(id: number, thing: Thing): Thing {
    hostIds.set((hostThings[id] = thing), id);
    return thing;
  }

  function copyIn(wire: Inward): unknown {
    if (typeof wire !== 'object' || wire === null) return wire;
    switch (wire[0]) {
      case 'undefined':
        return undefined;
      case 'number':
        return Number(wire[1]);
      case 'host':
        return hostThings[wire[1]];
      case 'guest':
        return ownThings[wire[1]];
      case 'prototype':
        return prototypes[wire[1]];
      case 'array':
        return wire[1].map(copyIn);
      case 'typed':
        return wire[1] === 'ArrayBuffer' ? new Uint8Array(wire[2]).buffer : new Uint8Array(wire[2]);
      case 'error':
        return Object.assign(new (errorTypes[wire[1]] ?? Error)(wire[2]), { type: wire[1] });
      case 'data': {
        const data: Record<string, unknown> = wire[1];
        for (let i = 0, key; (key = wire[2][i]) !== undefined; i++)
          data[key] = copyIn(data[key] as Inward);
        return data;
      }
      case 'object':
        return define(remember(wire[1], Object.create(copyIn(wire[2]) as object)), wire[3]);
      case 'function':
        return define(standIn(wire[1]), wire[2]);
    }
  }

  function standIn(id: number): Callable {
    const native = function (this: unknown, ...args: unknown[]) {
      if (new.target) return ask(id, ['new'], args);
      // The stub has no use for a `this` that is an object of the program's.
      const self = hostIds.get(this) ?? -1;
      if (!post(args)) return ask(id, self < 0 ? null : ['host', self], args);
      cells[TARGET] = id;
      cells[SELF] = self;
      send();
      if (cells[COUNT] === asText) return take(send(setup.heldAnswer));
      const kind = cells[VALUES];
      if (kind === NUMBER) return cells[VALUES + 1];
      return kind === BOOLEAN ? cells[VALUES + 1] !== 0 : undefined;
    };
    return remember(id, native);
  }

  function ask(id: number, self: Request[2], args: unknown[]): unknown {
    const copies = args as Outward[];
    for (let i = 0; i < args.length; i++) copies[i] = copyOut(args[i], 0);
    return take(send(stringify([takeSpent(), id, self, copies])));
  }

  function take(text: string): unknown {
    const answer = parse(text) as Answer;
    if (answer[0]) throw copyIn(answer[1]);
    return copyIn(answer[1]);
  }

  /** Writes values and the time spent into the mailbox. False if they need JSON. */
  function post(values: unknown[]): boolean {
    const count = values.length;
    if (count > mostValues) return false;
    for (let i = 0, at = VALUES; i < count; i++) {
      let value = values[i];
      if (typeof value === 'number') cells[at++] = NUMBER;
      else if (typeof value === 'boolean') cells[at++] = BOOLEAN;
      else if (value === undefined) cells[at++] = UNDEFINED;
      else if ((value = hostIds.get(value)) !== undefined) cells[at++] = HOST;
      else if (typeof values[i] !== 'function') return false;
      else {
        cells[at++] = FUNCTION;
        value = idOf(values[i]);
      }
      cells[at++] = value as number;
    }
    cells[SPENT] = spentMs;
    spentMs = 0;
    cells[COUNT] = count;
    return true;
  }

  const reportTime = () => ask(setup.noFunction, null, []);
  const outcome = (threw: boolean, value: unknown): string =>
    stringify([takeSpent(), threw, copyOut(value, 0)] satisfies CallResult);

  // Code that is made from text must go through the stub's `eval`, which meters it.
  for (const sample of [function () {}, function* () {}, async () => {}, async function* () {}]) {
    deleteProperty(getPrototypeOf(sample) as object, 'constructor');
  }
  for (const name of Object.getOwnPropertyNames(global)) {
    if (!setup.builtIns.includes(name)) deleteProperty(global, name);
  }
  Object.defineProperties(global, {
    global: { value: global, writable: true },
    globalThis: { value: global, writable: true },
    [setup.caught]: { value: reportTime },
    [setup.tick]: {
      value: (ms: number) => ms > 0 && (spentMs += ms) > REPORT_EVERY_MS && reportTime(),
    },
  });

  return {
    outcome,
    /** Takes the stub's globals, each at its first use, and puts `Date` on the board's clock. */
    install(text: string): void {
      const [names, fetcher, clock] = parse(text) as [[string, boolean][], Inward, Inward];
      const membersOf = copyIn(fetcher) as (name: string) => string;
      const now = copyIn(clock) as () => number;
      for (const [name, enumerable] of names) {
        const fetch = () => define(global, parse(membersOf(name)) as Member[]);
        const get = () => (fetch(), global[name]);
        const set = (value: unknown) => (fetch(), (global[name] = value));
        defineProperty(global, name, { configurable: true, enumerable, get, set });
      }
      global.Date = class extends Date {
        static override now = now;
        constructor(...parts: [] | [number]) {
          super(...((parts.length > 0 ? parts : [now()]) as [number]));
        }
      };
    },
    /** Calls the function that the mailbox names, with no arguments, as a timer does. */
    ring(): void {
      const target = ownThings[cells[TARGET] as number] as Callable;
      try {
        const result = target();
        if (post(result === undefined ? NOTHING : [result])) return;
        heldOutcome = outcome(false, result);
      } catch (thrown) {
        heldOutcome = outcome(true, thrown);
      }
      cells[COUNT] = asText;
    },
    heldOutcome: () => heldOutcome,
    /** Calls one of the program's functions. */
    call(text: string): string {
      const call = parse(text) as [id: number, self: Inward, args: Inward[]];
      try {
        const target = ownThings[call[0]] as Callable;
        return outcome(false, apply(target, copyIn(call[1]), call[2].map(copyIn)));
      } catch (thrown) {
        return outcome(true, thrown);
      }
    },
  };
}
