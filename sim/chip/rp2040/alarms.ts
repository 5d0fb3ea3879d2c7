import type { RP2040 } from 'rp2040js';

const TIMER = 0x4005_4000;
const NANOS_PER_COUNT = 1000;

interface Timer {
  alarms: { clockAlarm: { schedule(nanos: number): void } }[];
}

/**
 * rp2040js rounds an alarm's wait down to whole microseconds, so it can ring before the counter has
 * reached it. The SDK then takes the spent alarm for one that is still to come, and sleeps for ever.
 */
export function ringAlarmsOnTime(chip: RP2040, clock: { nanos: number }): void {
  for (const { clockAlarm } of (chip.findPeripheral(TIMER) as unknown as Timer).alarms) {
    const schedule = clockAlarm.schedule.bind(clockAlarm);
    clockAlarm.schedule = (nanos) => {
      const nextCount = Math.ceil(clock.nanos / NANOS_PER_COUNT) * NANOS_PER_COUNT;
      schedule(nanos + nextCount - clock.nanos);
    };
  }
}
