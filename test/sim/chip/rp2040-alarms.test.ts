import { Simulator } from 'rp2040js';
import { expect, test } from 'vitest';
import { ringAlarmsOnTime } from '../../../sim/chip/rp2040/alarms.js';

const [ALARM, COUNT, RUNG] = [0x4005_4010, 0x4005_4028, 0x4005_4034];

test.each([0, 8, 504, 992])('an alarm set %i ns into a count rings at its own count', (nanos) => {
  const { rp2040: chip, clock } = new Simulator();
  ringAlarmsOnTime(chip, clock);
  clock.tick(5000 + nanos);
  chip.writeUint32(ALARM, 20);
  while (!chip.readUint32(RUNG)) clock.tick(8);
  expect([chip.readUint32(COUNT), clock.nanos]).toEqual([20, 20_000]);
});
