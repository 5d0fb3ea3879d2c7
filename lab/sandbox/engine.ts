import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { BUILT_INS } from '../../sim/stub/evaluator.js';
import { CAUGHT, TICK } from '../../sim/stub/language/meter.js';
import { guest, type GuestSetup } from './guest.js';
import { MOST_STACK_BYTES } from './limits.js';
import { Mailbox, MAILBOX_BYTES } from './mailbox.js';
import type { EngineMemory, Snapshot } from './memory.js';
import { insidesOf, type Pointer } from './quickjs.js';
import { HELD_ANSWER, MAILBOX, NO_FUNCTION, TO_PRIMITIVE } from './wire.js';

/** Whom the program's side talks to. */
export interface Host {
  answer(request: string): string;
  answerMailbox(): void;
  /** Told after every 10,000 jumps and calls. True ends the program. */
  report(): boolean;
}

const SETUP: GuestSetup = {
  builtIns: BUILT_INS,
  tick: TICK,
  caught: CAUGHT,
  noFunction: NO_FUNCTION,
  toPrimitive: TO_PRIMITIVE,
  heldAnswer: HELD_ANSWER,
  mailbox: MAILBOX,
};

const MOST_SNAPSHOTS = 8;
/** Larger than the gaps between a program's values. */
const PROBE_BYTES = 256 * 1024;

/**
 * QuickJS with the program's side of the wall in it. Starting that takes longer than most checks
 * do, so it is done once, and each boot puts back the whole memory as it was before any program.
 */
export class Engine {
  readonly memory: EngineMemory;
  readonly mailbox: Mailbox;
  /** That of the latest boot. */
  host: Host | undefined;
  readonly #context: QuickJSContext;
  readonly #entries: Record<keyof ReturnType<typeof guest>, QuickJSHandle>;
  /** Room for a call's one argument. */
  readonly #argument: Pointer;
  readonly #bare: Snapshot;
  /** By the stub's globals, which differ from board to board. */
  readonly #furnished = new Map<string, Snapshot>();

  constructor(quickJs: QuickJSWASMModule, memory: EngineMemory) {
    const context = quickJs.newContext();
    const insides = insidesOf(context);
    const { ctx, ffi, module } = insides;
    const cells = module._malloc(MAILBOX_BYTES);
    this.memory = memory;
    this.mailbox = new Mailbox(memory, cells);
    this.#context = context;
    this.#argument = module._malloc(Int32Array.BYTES_PER_ELEMENT);
    context.runtime.setMaxStackSize(MOST_STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.host?.report());
    // The program's side has one function of ours, and this answers in its place.
    const send = context.newFunction('send', () => undefined);
    module.callbacks.callFunction = (_async, _context, _self, count, request) =>
      count > 0 ? this.#answer(request) : (this.host?.answerMailbox(), 0);
    const start = context.unwrapResult(context.evalCode(`'use strict';(${guest})`, 'sandbox'));
    const setup = context.newString(JSON.stringify(SETUP));
    const buffer = insides.memory.heapValueHandle(
      ffi.QTS_NewArrayBuffer(ctx.value, cells, MAILBOX_BYTES),
    );
    const side = context.unwrapResult(
      context.callFunction(start, context.undefined, send, setup, buffer),
    );
    this.#entries = {
      install: context.getProp(side, 'install'),
      ring: context.getProp(side, 'ring'),
      call: context.getProp(side, 'call'),
      heldOutcome: context.getProp(side, 'heldOutcome'),
      outcome: context.getProp(side, 'outcome'),
    };
    this.#bare = memory.snapshot();
  }

  /** Makes a new global scope, in which the stub's `globals` are installed. */
  boot(host: Host, globals: string): void {
    const { ctx, module } = insidesOf(this.#context);
    // What a check's earlier boots took stays taken, which stops a program that restarts for ever.
    const takenBytes = this.host ? module._malloc(PROBE_BYTES) - ctx.value : 0;
    this.host = undefined;
    const snapshot = this.#furnished.get(globals);
    this.memory.restore(snapshot ?? this.#bare);
    if (!snapshot) {
      this.call('install', globals);
      if (this.#furnished.size < MOST_SNAPSHOTS)
        this.#furnished.set(globals, this.memory.snapshot());
    }
    module._malloc(takenBytes);
    this.host = host;
  }

  /** Runs a script, and gives its outcome. Like `call`, it gives none if it was cut short. */
  evaluate(code: string, name: string): string | undefined {
    const context = this.#context;
    const result = context.evalCode(code, name, { type: 'global' });
    const threw = result.error ? context.true : context.false;
    const outcome = (result.error ?? result.value).consume((value) =>
      context.callFunction(this.#entries.outcome, context.undefined, threw, value),
    );
    return outcome.error ? undefined : outcome.value.consume((text) => context.getString(text));
  }

  /** Calls the program's side. It gives nothing if it was interrupted, or out of memory. */
  call(entry: 'install' | 'ring' | 'call' | 'heldOutcome', text?: string): string | undefined {
    const context = this.#context;
    const { ctx, ffi } = insidesOf(context);
    const argument = text === undefined ? undefined : context.newString(text);
    if (argument)
      new DataView(this.memory.bytes.buffer).setInt32(this.#argument, argument.value, true);
    const [target, self] = [this.#entries[entry].value, context.undefined.value];
    const result = ffi.QTS_Call(ctx.value, target, self, argument ? 1 : 0, this.#argument);
    argument?.dispose();
    if (ffi.QTS_ResolveException(ctx.value, result)) return undefined;
    const answer = entry === 'ring' ? '' : this.#textOf(result);
    ffi.QTS_FreeValuePointer(ctx.value, result);
    return answer;
  }

  #textOf(value: Pointer): string {
    const { ctx, ffi, memory } = insidesOf(this.#context);
    return memory.consumeJSCharPointer(ffi.QTS_GetString(ctx.value, value));
  }

  /** The engine frees what this returns. */
  #answer(request: Pointer): Pointer {
    try {
      return this.#context.newString(this.host?.answer(this.#textOf(request)) ?? '').value;
    } catch (error) {
      return this.#context.throw(error as Error);
    }
  }
}
