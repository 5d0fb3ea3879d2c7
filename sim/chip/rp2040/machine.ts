import { type RP2040, Simulator } from 'rp2040js';
import { UserError } from '../../../support/errors.js';
import type { Machine, Socket } from '../chip.js';
import { ringAlarmsOnTime } from './alarms.js';
import { installBootRom } from './boot-rom.js';
import { connectBuses } from './buses.js';
import { connectPins } from './pins.js';
import { UsbConsole } from './usb-console.js';

const SYSINFO = 0x4000_0000;
/** The B2 stepping. On an older one, the USB library's fix for erratum E5 borrows GPIO 15. */
const CHIP_ID = 0x2000_2927;
const WATCHDOG = 0x4005_8000;
const NANOS_PER_MS = 1e6;
/** The speed that Espruino sets: 125 MHz. */
const NANOS_PER_CYCLE = 8;
/** Moving the clock costs about as much as an instruction, so it moves every half microsecond. */
const CYCLES_PER_TICK = 64;
const RAM_ADDRESS = 0x2000_0000;

/** rp2040js looks for a peripheral before every write, though nearly all of them are to RAM. */
function writeRamFirst(chip: RP2040): void {
  const { sramView } = chip;
  const last = sramView.byteLength - 4;
  chip.core.writeUint32 = (address, value) => {
    const offset = address - RAM_ADDRESS;
    if (offset >= 0 && offset <= last) sramView.setUint32(offset, value, true);
    else chip.writeUint32(address, value);
  };
}

export class Rp2040Machine implements Machine {
  readonly chip: RP2040;
  readonly stoppedMs = 0;
  wantsReset = false;
  readonly #clock: Simulator['clock'];
  readonly #usb: UsbConsole;
  #paused = false;

  constructor(flash: Uint8Array, socket: Socket) {
    ({ rp2040: this.chip, clock: this.#clock } = new Simulator());
    const { chip } = this;
    const ignore = (): void => undefined;
    chip.logger = {
      debug: ignore,
      warn: ignore,
      // rp2040js only logs SEV. The SDK's timed sleep counts on its effect.
      info: (_, message) => (chip.core.eventRegistered ||= message === 'SEV'),
      error: (_, message) => {
        throw new UserError(`The emulated chip crashed: ${message}.`);
      },
    };
    chip.flash.set(flash);
    installBootRom(chip);
    writeRamFirst(chip);
    ringAlarmsOnTime(chip, this.#clock);
    const sysinfo = chip.findPeripheral(SYSINFO);
    const readSysinfo = sysinfo.readUint32.bind(sysinfo);
    sysinfo.readUint32 = (offset) => (offset === 0 ? CHIP_ID : readSysinfo(offset));
    Object.assign(chip.findPeripheral(WATCHDOG), {
      onWatchdogTrigger: () => (this.wantsReset = this.#paused = true),
    });
    this.#usb = new UsbConsole(chip, socket.open, socket.print);
    connectPins(chip, socket.wires);
    connectBuses(chip, socket);
  }

  get elapsedMs(): number {
    return this.#clock.nanos / NANOS_PER_MS;
  }

  /** Espruino sleeps only with the port closed. */
  get asleep(): boolean {
    return this.chip.core.waiting;
  }

  type(text: string): void {
    this.#usb.type(text);
  }

  connect(open: boolean): void {
    this.#usb.connect(open);
  }

  pause(): void {
    this.#paused = true;
  }

  run(ms: number): void {
    const clock = this.#clock;
    const { core } = this.chip;
    const end = clock.nanos + Math.ceil(ms * NANOS_PER_MS);
    this.#paused = false;
    while (clock.nanos < end && !this.#paused) {
      if (core.waiting) {
        // Asleep, time jumps to the next alarm. Zero means none, or one that is due now.
        clock.tick(0);
        if (core.waiting)
          clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, end - clock.nanos));
      } else {
        let cycles = 0;
        do cycles += core.executeInstruction();
        while (cycles < CYCLES_PER_TICK && !core.waiting && !this.#paused);
        clock.tick(cycles * NANOS_PER_CYCLE);
      }
    }
  }
}
