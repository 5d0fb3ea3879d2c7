import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  type CustomizeVariantOptions,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { EngineMemory } from './memory.js';
import { engineBytes } from './platform.js';

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

export type Pointer = number;

/**
 * What we need of a context's insides, since the library's handles cost more than most calls do.
 * Its version is therefore pinned.
 */
interface Insides {
  ctx: { value: Pointer };
  module: {
    _malloc(bytes: number): Pointer;
    callbacks: {
      callFunction(_: never, context: Pointer, self: Pointer, n: number, list: Pointer): Pointer;
    };
  };
  memory: {
    consumeJSCharPointer(text: Pointer): string;
    heapValueHandle(value: Pointer): QuickJSHandle;
  };
  ffi: {
    QTS_NewArrayBuffer(context: Pointer, data: Pointer, bytes: number): Pointer;
    QTS_GetString(context: Pointer, value: Pointer): Pointer;
    QTS_Call(context: Pointer, target: Pointer, self: Pointer, n: number, list: Pointer): Pointer;
    QTS_ResolveException(context: Pointer, result: Pointer): Pointer;
    QTS_FreeValuePointer(context: Pointer, value: Pointer): void;
  };
}

export const insidesOf = (context: QuickJSContext) => context as unknown as Insides;

let compiled: object | undefined;

/** QuickJS in a WebAssembly instance of its own, with no files, network or clock. */
export function loadQuickJs(memory: EngineMemory): Promise<QuickJSWASMModule> {
  compiled ??= new WebAssembly.Module(engineBytes());
  // Given a location, the loader does not work one out, which it could not in a page's worker.
  const options = { wasmModule: compiled, wasmMemory: memory.wasm, wasmLocation: 'unused' };
  return newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, options as CustomizeVariantOptions),
  );
}
