// The registers, as ST's reference manual RM0368 describes them. The chip runs at 16 MHz from reset.
import { describe, expect, test } from 'vitest';
import { bareChip, RAM } from './rig.js';

const [GPIOB, SYSCFG, EXTI] = [0x4002_0400, 0x4001_3800, 0x4001_3c00];
const [RCC, RTC, FLASH, TIM3, ADC] = [
  0x4002_3800, 0x4000_2800, 0x4002_3c00, 0x4000_0400, 0x4001_2000,
];
const [ENABLE_IRQS, SLEEP_CONTROL] = [0xe000_e100, 0xe000_ed10];
const WATCH_B4: [number, number][] = [
  [GPIOB + 0x0c, 1 << 8],
  [SYSCFG + 0x0c, 1],
  [EXTI + 0x0c, 1 << 4],
  [EXTI, 1 << 4],
];

describe('pins', () => {
  test('an output follows its set and reset bits, and its bit-band alias', () => {
    const { board, write, events } = bareChip();
    write([GPIOB, 1 << 6]);
    board.run(1);
    write([GPIOB + 0x18, 1 << 3], [GPIOB + 0x18, 1 << 19], [0x4240_8280 + 4 * 3, 1]);
    expect(events.map(({ pin, high }) => [pin, high])).toEqual(
      [true, false, true].map((h) => ['B3', h]),
    );
  });

  test('an open drain lets go, and reads what is on the wire', () => {
    const { board, write, read } = bareChip();
    write([GPIOB + 4, 1 << 3], [GPIOB + 0x0c, 1 << 6], [GPIOB, 1 << 6], [GPIOB + 0x14, 1 << 3]);
    expect(read(GPIOB + 0x10)).toBe(1 << 3);
    board.drive('B3', false);
    expect(read(GPIOB + 0x10)).toBe(0);
  });

  test('an edge interrupts only for the port that its line has chosen', () => {
    const { board, write, read, isPending } = bareChip();
    write(...WATCH_B4);
    board.run(1);
    for (const high of [true, false]) board.drive('A4', high);
    expect(isPending(10)).toBe(false);
    board.drive('B4', false);
    expect([isPending(10), read(EXTI + 0x14)]).toEqual([true, 1 << 4]);
  });

  test('the ADC takes its sampling time, and gives twelve bits', () => {
    const { board, write, read } = bareChip();
    board.setVoltage('A5', 0.825);
    write([ADC + 0x10, 7 << 15], [ADC + 0x34, 5], [ADC + 8, 1 | (1 << 30)]);
    board.run(0.06);
    expect(read(ADC)).toBe(0);
    board.run(0.002);
    expect([read(ADC), read(ADC + 0x4c), read(ADC)]).toEqual([2, 1024, 0]);
  });
});

describe('timers', () => {
  test('PWM is one tone, not its edges', () => {
    const { board, write, events } = bareChip();
    write([TIM3 + 0x28, 15], [TIM3 + 0x2c, 1999], [TIM3 + 0x34, 500], [TIM3 + 0x18, 0x60]);
    write([TIM3 + 0x20, 1], [TIM3, 1], [GPIOB + 0x20, 2 << 16], [GPIOB, 2 << 8]);
    board.run(100);
    expect(events).toMatchObject([{ kind: 'tone', pin: 'B4', hertz: 500, duty: 0.25 }]);
  });

  test('one interrupts at the top of its count', () => {
    const chip = bareChip();
    chip.write([TIM3 + 0x28, 159], [TIM3 + 0x2c, 699], [TIM3 + 0x0c, 1], [TIM3, 1]);
    expect(chip.msUntil(29, 0.01)).toBeCloseTo(7, 1);
  });

  test('the watchdog resets the chip unless it is fed', () => {
    const { board, write, read } = bareChip();
    write([RAM, 7], [0x4000_3004, 3], [0x4000_3008, 99], [0x4000_3000, 0xcccc]);
    board.run(90);
    write([0x4000_3000, 0xaaaa]);
    board.run(90);
    expect(read(RAM)).toBe(7);
    board.run(20);
    expect(read(RAM)).toBe(0);
  });
});

describe('clocks', () => {
  const RC_CLOCK: [number, number][] = [
    [RCC + 0x70, 0x8200],
    [RTC + 0x10, 31_999],
  ];

  test('the PLL runs the processor at 84 MHz once the crystal has started', () => {
    const { board, write, read, core } = bareChip();
    write([RCC, 0x0101_0001], [RCC + 4, 8 | (336 << 6) | (1 << 16) | (1 << 22)]);
    expect(read(RCC) & (1 << 17)).toBe(0);
    board.run(3);
    expect(read(RCC)).toBe(0x0303_0003);
    write([RCC + 8, 2]);
    const start = core().cycles;
    board.run(10);
    expect((core().cycles - start) / 840_000).toBeCloseTo(1, 4);
  });

  test.each([
    [0, 0x100],
    [0.1, 0x106],
    [-0.1, 0x54],
  ])('with the RC oscillator off by %d, a minute reads %i', (rcError, time) => {
    const { board, write, read } = bareChip({ rcError });
    write(...RC_CLOCK);
    board.run(60_250);
    expect(read(RTC + 0x28) / 32_000).toBeCloseTo(0.75 - 0.25 * rcError, 3);
    expect([read(RTC), read(RTC + 4)]).toEqual([time, 0xc101]);
  });

  test.each([true, false])('the slow crystal is ready only if it is fitted: %s', (crystal) => {
    const { board, write, read } = bareChip({ crystal });
    write([RCC + 0x70, 1]);
    board.run(2000);
    expect(read(RCC + 0x70)).toBe(crystal ? 3 : 1);
  });

  test('the calendar outlasts a reset, but not a power cut', () => {
    const { board, write, read } = bareChip();
    write(...RC_CLOCK, [RTC + 4, 0x24_0228], [RTC, 0x23_5959]);
    board.run(1500);
    write([0xe000_ed0c, 0x05fa_0004]);
    board.run(1000);
    expect([read(RTC), read(RTC + 4) & ~0xe000]).toEqual([1, 0x24_0229]);
    board.power(false);
    board.power(true);
    expect(read(RTC)).toBe(0);
  });

  test('STOP mode halts the timers, and a pin ends it on the internal oscillator', () => {
    const { board, write, read } = bareChip({ main: [0xb672, 0xbf30, 0xe7fe] }); // cpsid; wfi; stay
    write(...WATCH_B4, [ENABLE_IRQS, 1 << 10], [SLEEP_CONTROL, 4], [RCC + 8, 1], [TIM3, 1]);
    expect(read(GPIOB + 0x10)).toBe(1 << 4);
    board.run(1000);
    expect([board.stoppedMs, read(TIM3 + 0x24) < 100]).toEqual([expect.closeTo(1000, 1), true]);
    board.drive('B4', false);
    board.run(1);
    expect([board.asleep, read(RCC + 8)]).toEqual([false, 0]);
  });

  test("the RTC's wake-up timer counts sixteens of the oscillator", () => {
    const chip = bareChip({ rcError: 0.25 });
    chip.write(
      ...RC_CLOCK,
      [EXTI + 8, 1 << 22],
      [EXTI, 1 << 22],
      [RTC + 0x14, 999],
      [RTC + 8, 0x4400],
    );
    expect(chip.msUntil(3, 0.4)).toBeCloseTo(400, 0);
  });
});

describe('the flash', () => {
  const UNLOCK: [number, number][] = [
    [FLASH + 4, 0x4567_0123],
    [FLASH + 4, 0xcdef_89ab],
  ];

  test('is locked at first, and programming only clears bits', () => {
    const { write, read } = bareChip();
    write([FLASH + 0x10, 1], [0x0800_4000, 0]);
    expect(read(0x4000)).toBe(0xffff_ffff);
    write(...UNLOCK, [FLASH + 0x10, 1], [0x0800_4000, 0b1100], [0x0800_4000, 0b1010]);
    expect(read(0x4000)).toBe(0b1000);
  });

  test.each([
    [1, 0x0800_4000, 250],
    [4, 0x0801_0000, 550],
    [5, 0x0802_0000, 1000],
  ])('erasing sector %i holds the processor up', (sector, address, ms) => {
    const { board, write, read, core } = bareChip({ main: [0x3001, 0xe7fd] }); // count in r0
    write(...UNLOCK, [FLASH + 0x10, 1], [address, 0], [FLASH + 0x10, 0x1_0002 | (sector << 3)]);
    board.run(ms - 1);
    expect([core().r0, read(address)]).toEqual([0, 0]);
    board.run(2);
    expect([core().r0 > 0, read(address)]).toEqual([true, 0xffff_ffff]);
  });

  test('code that is programmed over is run as it now is', () => {
    const { board, write, core } = bareChip({ main: [0x2007, 0xe7fd] }); // movs r0, #7
    board.run(1);
    write(...UNLOCK, [FLASH + 0x10, 1], [0x0800_0200, 0xffff_2005]);
    board.run(1);
    expect(core().r0).toBe(5);
  });
});

test.each([
  [0x4002_6400, 'the register of DMA2 at 0x40026400, which was read'],
  [TIM3 + 0x48, 'the register of TIM3 at 0x40000448, which was read'],
  [0x6000_0000, 'the address 0x60000000, which was read'],
])('what is not modelled stops the run by name: %#', (address, name) => {
  expect(() => bareChip().read(address)).toThrow(`does not model ${name}`);
});

test.each([NaN, -1, 10, '0.1'])('an rcError of %j is refused', (rcError: any) => {
  expect(() => bareChip({ rcError })).toThrow('rcError must be a number from -0.5 to 0.5');
});
