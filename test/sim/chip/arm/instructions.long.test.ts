// Each instruction, with random fields and operands, on our core and on Unicorn's.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { RAM_ADDRESS } from '../../../../sim/chip/arm/access.js';
import { Core } from '../../../../sim/chip/arm/core.js';
import { NARROW } from '../../../../sim/chip/arm/narrow.js';
import { hex, translate, WIDE } from '../../../../sim/chip/arm/translate.js';
import { seededRandom } from '../../../../support/random.js';
import { findPythonWith } from '../../../support/programs.js';

const PYTHON = findPythonWith('unicorn');
const SCRIPT = fileURLToPath(new URL('reference.py', import.meta.url));
const CASES = Number(process.env.SIMON_INSTRUCTION_CASES ?? 150);
const RAM_BYTES = 8192;
/** Each case has this much flash to itself, after a margin that literals may be read from. */
const [SLOT_BYTES, MARGIN_BYTES] = [16, 8192];
const EDGES = [0, 1, 2, 31, 32, 33, 255, 256, 0x7fff, 0x8000, 2 ** 31 - 1, 2 ** 31, -2, -1];
/** These change what no register shows, and have tests of their own in core.test.ts. */
const ELSEWHERE = ['it', 'hint', 'hint.w'];
/** These may not stand in an IT block. */
const UNCONDITIONAL = /^(cbz|cpsie)|on a condition/;

const random = seededRandom(1);
const below = (limit: number) => Math.floor(random() * limit);
const word = () => below(2 ** 32);
const pointer = () => RAM_ADDRESS + 1024 + 4 * below(512);
const operand = () => (random() < 0.5 ? word() : EDGES[below(EDGES.length)]! >>> 0);
const bytes = (count: number) => Uint8Array.from({ length: count }, () => below(256));

/** Half of the cases have addresses and small offsets in their registers, and half any numbers. */
function registers() {
  const value = random() < 0.5 ? operand : () => (random() < 0.7 ? pointer() : below(64));
  return Array.from({ length: 15 }, (_, number) => (number === 13 ? pointer() : value()));
}

function caseOf({ name, pattern }: (typeof WIDE)[number], index: number, flash: DataView) {
  // Fields of all zeros or all ones often mean something else, so they must not be rare.
  const odds = Object.fromEntries([...pattern].map((f) => [f, [0, 1, 0.5, 0.5, 0.5][below(5)]!]));
  const bits = pattern.replace(/[a-z]/g, (letter) => (random() < odds[letter]! ? '1' : '0'));
  const halfwords = bits.match(/.{16}/g)!.map((half) => parseInt(half, 2));
  const isInIt = !UNCONDITIONAL.test(name) && random() < 0.2;
  if (isInIt) halfwords.unshift(0xbf08 | (below(14) << 4));
  const start = MARGIN_BYTES + SLOT_BYTES * index + 2 * below(2);
  halfwords.forEach((half, i) => flash.setUint16(start + 2 * i, half, true));
  return {
    text: `${name}: ${halfwords.map((half) => hex(half, 4)).join(' ')}`,
    start,
    end: start + 2 * halfwords.length,
    count: isInIt ? 2 : 1,
    registers: registers(),
    floats: Array.from({ length: 32 }, word),
    flags: (word() & 0xf80f_0000) >>> 0,
  };
}

/** Nothing, if the core refuses the instruction or it leaves the memory. */
function runOurs(given: ReturnType<typeof caseOf>, flash: DataView, firstRam: Uint8Array) {
  const ram = firstRam.slice();
  const outside = () => {
    throw new Error('outside');
  };
  const memory = { ram: new DataView(ram.buffer), flash, read: outside, write: outside };
  // In half of the cases the literals may change, and so are read as the code runs.
  const bus = { ...memory, blocks: [], keepsBlock: () => given.start % 4 === 0 };
  const core: any = new Core(bus);
  given.registers.forEach((value, number) => (core[`r${number}`] = value | 0));
  core.floats.set(given.floats);
  core.flags = given.flags | 0;
  try {
    const pc = translate(given.start, core, bus, 1).block(core, 0) >>> 0;
    const values = given.registers.map((_, number) => core[`r${number}`]);
    // The engine keeps a register small and quick only while it is a signed integer.
    expect(
      values.map((value) => value | 0),
      given.text,
    ).toEqual(values);
    return {
      registers: values.map((value) => value >>> 0),
      floats: [...new Uint32Array(core.floats.buffer)],
      pc,
      flags: core.flags >>> 0,
      written: Buffer.compare(ram, firstRam)
        ? [...ram.entries()].filter(([i, b]) => b !== firstRam[i])
        : [],
    };
  } catch (error: any) {
    if (/^outside|does not model/.test(error.message)) return undefined;
    throw error;
  }
}

describe.skipIf(!PYTHON)('the core against Unicorn', () => {
  const encodings = [...NARROW, ...WIDE].filter(({ name }) => !ELSEWHERE.includes(name));

  test(`${encodings.length} encodings, ${CASES} times each`, () => {
    const size = 2 * MARGIN_BYTES + SLOT_BYTES * CASES * encodings.length;
    const [code, ram] = [bytes(Math.ceil(size / 4096) * 4096), bytes(RAM_BYTES)];
    const flash = new DataView(code.buffer);
    const cases = encodings.flatMap((encoding, i) =>
      Array.from({ length: CASES }, (_, j) => caseOf(encoding, i * CASES + j, flash)),
    );
    const ours = cases.map((given) => runOurs(given, flash, ram));
    const taken = cases.filter((_, i) => ours[i]);
    const job = { flash: [...code], ram: [...ram], ramAddress: RAM_ADDRESS, cases: taken };
    const run = spawnSync(PYTHON!, [SCRIPT], { input: JSON.stringify(job), maxBuffer: 2 ** 30 });
    expect(String(run.stderr)).toBe('');
    const theirs = JSON.parse(String(run.stdout));

    const compared = new Map(encodings.map(({ name }) => [name, 0]));
    const differences = ours.filter(Boolean).flatMap((state, i) => {
      const { text } = taken[i]!;
      // Unicorn faults on an unaligned transfer of several words, and on a jump out of Thumb.
      if (!theirs[i]) return [];
      const name = text.split(':')[0]!;
      compared.set(name, compared.get(name)! + 1);
      // The stack pointer has no lowest two bits, though Unicorn lets MSR set them.
      if (name === 'msr') theirs[i].registers[13] = (theirs[i].registers[13] & ~3) >>> 0;
      const keys = Object.keys(theirs[i]).filter(
        (key) => `${theirs[i][key]}` !== `${(state as any)[key]}`,
      );
      return keys.map((key) => `${text}: ${key} is ${(state as any)[key]}, not ${theirs[i][key]}`);
    });
    expect(differences.slice(0, 20)).toEqual([]);
    expect([...compared].filter(([, count]) => count < CASES / 30)).toEqual([]);
  });
});

test('every pattern is as wide as its instructions', () => {
  expect(NARROW.filter(({ pattern }) => pattern.length !== 16)).toEqual([]);
  expect(WIDE.filter(({ pattern }) => pattern.length !== 32)).toEqual([]);
});
