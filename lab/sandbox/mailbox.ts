// A program that polls makes a million calls with a pin and a number. Those skip JSON, and the
// library's handles: both sides write them as numbers into a few cells of the engine's memory.
import type { EngineMemory } from './memory.js';
import type { Pointer } from './quickjs.js';
import type { Wall } from './wall.js';
import { MAILBOX } from './wire.js';

const { cell, kind, mostValues } = MAILBOX;
const CELLS = cell.values + 2 * mostValues;
export const MAILBOX_BYTES = CELLS * Float64Array.BYTES_PER_ELEMENT;

/** The host's side of the cells. The program may write any numbers at all into them. */
export class Mailbox {
  readonly #memory: EngineMemory;
  readonly #address: Pointer;
  #view: Float64Array = new Float64Array();

  constructor(memory: EngineMemory, address: Pointer) {
    this.#memory = memory;
    this.#address = address;
  }

  /** Memory that grows leaves its old views empty. */
  get #cells(): Float64Array {
    if (this.#view.length === 0)
      this.#view = new Float64Array(this.#memory.bytes.buffer, this.#address, CELLS);
    return this.#view;
  }

  get(index: number): number {
    return this.#cells[index] ?? NaN;
  }

  set(index: number, value: number): void {
    this.#cells[index] = value;
  }

  read(wall: Wall): unknown[] {
    const cells = this.#cells;
    const values: unknown[] = [];
    const count = Math.min(cells[cell.count] ?? 0, mostValues);
    for (let i = 0; i < count; i++) {
      const its = cells[cell.values + 2 * i];
      const number = cells[cell.values + 2 * i + 1] ?? NaN;
      if (its === kind.number) values.push(number);
      else if (its === kind.boolean) values.push(number !== 0);
      else if (its === kind.function) values.push(wall.read(['function', number]));
      else values.push(its === kind.host ? wall.thing(number) : undefined);
    }
    return values;
  }

  /** Leaves a call's result. False if it is of a kind that needs JSON. */
  write(value: unknown): boolean {
    const type = typeof value;
    if (type !== 'number' && type !== 'boolean' && type !== 'undefined') return false;
    const cells = this.#cells;
    cells[cell.count] = 1;
    cells[cell.values] =
      type === 'number' ? kind.number : type === 'boolean' ? kind.boolean : kind.undefined;
    cells[cell.values + 1] = Number(value);
    return true;
  }
}
