// What one instruction cannot show: IT blocks, exceptions, sleep, and code in RAM.
import { expect, test } from 'vitest';
import { bareChip, MAIN, RAM, STACK } from '../stm32/rig.js';

const [ENABLE, PEND, PRIORITIES, SYSTICK] = [0xe000_e100, 0xe000_e200, 0xe000_e400, 0xe000_e010];
const [STAY, RETURN, WFI] = [0xe7fe, 0x4770, 0xbf30];
const COUNT_IN_R4 = [0x3401, RETURN];

test('an IT block takes each of its four conditions, and sets no flags', () => {
  // cmp r0, #0; itete eq; adds r1..r4, #1 each
  const { board, core } = bareChip({
    main: [0x2800, 0xbf0b, 0x3101, 0x3201, 0x3301, 0x3401, STAY],
  });
  board.run(0.1);
  expect([core().r1, core().r2, core().r3, core().r4]).toEqual([1, 0, 1, 0]);
});

test('an instruction that is not modelled stops the run by name, once it is reached', () => {
  const addFloats = [0xee30, 0x0a00];
  expect(() => bareChip({ main: [0x2800, 0xd0fe, ...addFloats] }).board.run(1)).not.toThrow();
  expect(() => bareChip({ main: [0x2801, 0xd0fe, ...addFloats] }).board.run(1)).toThrow(
    'does not model the instruction 0xee300a00 at 0x00000204',
  );
});

test('a handler leaves the registers, flags, floats and a crooked stack as they were', () => {
  // sub sp, #4; movs r0, #5; vmov s1, r0; cmp r0, #5. The handler spoils all three.
  const main = [0xb081, 0x2005, 0xee00, 0x0a90, 0x2805, STAY];
  const { board, core, write } = bareChip({
    main,
    handler: [0x2009, 0xee00, 0x0a90, ...COUNT_IN_R4],
  });
  board.run(0.1);
  write([ENABLE, 1], [PEND, 1]);
  board.run(0.1);
  const { r0, r4, r13, flags, floats, pc } = core();
  expect([r0, r4, r13, flags, floats[1], pc]).toEqual([5, 1, STACK - 4, 0x6000_0000, 5, MAIN + 10]);
});

test('only a more urgent interrupt breaks into a handler', () => {
  const { board, core, write } = bareChip({ handler: [STAY] });
  const afterPending = (irq: number) => {
    write([PEND, 1 << irq]);
    board.run(0.1);
    return core().interrupts.current - 16;
  };
  write([PRIORITIES, 0x20_70_70], [ENABLE, 0b111]);
  expect([1, 0, 2].map(afterPending)).toEqual([1, 1, 2]);
});

test('a masked interrupt ends a sleep, and is taken once it is unmasked', () => {
  // cpsid; wfi; mov r5, r4; cpsie
  const { board, core, write } = bareChip({
    main: [0xb672, WFI, 0x4625, 0xb662, STAY],
    handler: COUNT_IN_R4,
  });
  board.run(1);
  expect(board.asleep).toBe(true);
  write([ENABLE, 1], [PEND, 1]);
  board.run(1);
  expect([board.asleep, core().r5, core().r4]).toEqual([false, 0, 1]);
});

test('SysTick counts down, and interrupts once a period', () => {
  const { board, core, write, read } = bareChip({ handler: COUNT_IN_R4 });
  write([SYSTICK + 4, 15_999], [SYSTICK + 8, 0], [SYSTICK, 7]);
  board.run(10.25);
  expect([core().r4, read(SYSTICK + 8)]).toEqual([10, expect.closeTo(12_000, -1)]);
});

test('code in RAM is run as it stands at each call', () => {
  const { board, core, write } = bareChip({ main: [0x4788, 0xe7fd] }); // blx r1, for ever
  core().r1 = RAM | 1;
  const results = [3, 8].map((value) => {
    write([RAM, (RETURN << 16) | 0x2000 | value]);
    board.run(0.1);
    return core().r0;
  });
  expect(results).toEqual([3, 8]);
});

test('a peripheral sees the cycle of each access, though a block pays at its end', () => {
  // ldr r1, [r0]; nop; nop; nop; ldr r2, [r0]; and again
  const { board, core, write } = bareChip({
    main: [0x6801, 0xbf00, 0xbf00, 0xbf00, 0x6802, 0xe7f9],
  });
  core().r0 = (SYSTICK + 8) | 0;
  write([SYSTICK + 4, 0xff_ffff], [SYSTICK + 8, 0], [SYSTICK, 5]);
  board.run(0.1);
  expect(core().r1 - core().r2).toBe(5);
});

test('a literal in RAM is read as it stands at each call', () => {
  const { board, core, write } = bareChip({ main: [0x4788, 0xe7fd] }); // blx r1, for ever
  core().r1 = RAM | 1;
  write([RAM, (RETURN << 16) | 0x4800]); // ldr r0, [pc, #0]
  const results = [3, 8].map((value) => {
    write([RAM + 4, value]);
    board.run(0.1);
    return core().r0;
  });
  expect(results).toEqual([3, 8]);
});

test('a push that runs off the end of RAM stops the run by its address', () => {
  // add sp, #4; push {r0, r1}
  expect(() => bareChip({ main: [0xb001, 0xb403, STAY] }).board.run(1)).toThrow(
    'the address 0x20018000, which was written',
  );
});

test('a core that has been stopped says why again, until its power is cut', () => {
  const { board, core } = bareChip({ main: [0x6801, STAY] }); // ldr r1, [r0]
  core().r0 = 0x4002_6000;
  expect(() => board.run(1)).toThrow('DMA1');
  core().r0 = RAM;
  expect(() => board.run(1)).toThrow('DMA1');
  board.power(false);
  board.power(true);
  expect(() => board.run(1)).not.toThrow();
});
