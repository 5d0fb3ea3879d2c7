import { MB, MOST_MEMORY_BYTES } from './limits.js';

/** As much of WebAssembly as this needs. Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

const PAGE_BYTES = 64 * 1024;
/** What this build of QuickJS asks for at the least. */
const FIRST_BYTES = 16 * MB;

/** The pages that are not all zeros, by their addresses. */
export type Snapshot = Map<number, Uint8Array>;

/** An engine's memory, which between two calls holds all of its state. */
export class EngineMemory {
  // With room above the limit, reaching it is seen outside, and no `catch` in the program hides it.
  readonly wasm = new WebAssembly.Memory({
    initial: FIRST_BYTES / PAGE_BYTES,
    maximum: (2 * MOST_MEMORY_BYTES) / PAGE_BYTES,
  });
  #bytes = new Uint8Array();

  /** Memory that grows leaves its old views empty. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.wasm.buffer);
    return this.#bytes;
  }

  get hasGrown(): boolean {
    return this.bytes.length > FIRST_BYTES;
  }

  snapshot(): Snapshot {
    const words = new Int32Array(this.wasm.buffer);
    const pages: Snapshot = new Map();
    for (let i = 0; i < words.length; i++) {
      if (words[i] === 0) continue;
      const at = PAGE_BYTES * Math.floor((i * words.BYTES_PER_ELEMENT) / PAGE_BYTES);
      if (!pages.has(at)) pages.set(at, this.bytes.slice(at, at + PAGE_BYTES));
    }
    return pages;
  }

  /** Makes every byte what it was at the snapshot. */
  restore(snapshot: Snapshot): void {
    const bytes = this.bytes.fill(0);
    for (const [at, page] of snapshot) bytes.set(page, at);
  }
}
