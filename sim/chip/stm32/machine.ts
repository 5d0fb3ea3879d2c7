import { Core } from '../arm/core.js';
import { SYSTEM_CONTROL_ADDRESS, SystemControl } from '../arm/system-control.js';
import type { Machine, Socket } from '../chip.js';
import { live, row, setting } from '../registers.js';
import { Timeline } from '../timeline.js';
import { type Context, NANOS_PER_MS, NANOS_PER_SECOND, notModelled } from './context.js';
import { Exti, RTC_WAKE_LINE } from './exti.js';
import { FlashController } from './flash.js';
import { IdleLoop } from './idle-loop.js';
import { type Flash, Memory } from './memory.js';
import { addPinPeripherals } from './pin-peripherals.js';
import { Rcc } from './rcc.js';
import { type BackupDomain, type Oscillators, rcHertz, Rtc } from './rtc.js';
import { UsbDevice } from './usb-device.js';
import { UsbHost } from './usb-host.js';
import { watchdog } from './watchdog.js';

/** The board wires this pin to USB's 5 V. */
const VBUS_PIN = 'A9';
/** The datasheet's typical time out of STOP mode, with the regulator and the flash powered down. */
const WAKE_NANOS = 113_000;
const STANDBY = 1 << 1;
/** Keeps a run's cycles a small integer. */
const MOST_CYCLES = 2 ** 29;

export interface Stm32Options extends Oscillators {
  /** The USB cable stays in while the port is closed. Otherwise the board is then on batteries. */
  staysPlugged?: boolean;
}

/** What a machine has of the chip that outlasts it. */
export interface Silicon {
  flash: Flash;
  ramBytes: number;
  /** The address of the first table of vectors: the bootloader's, or the program's own. */
  vectors: number;
  options: Stm32Options;
  backup: BackupDomain;
  noise: () => number;
  onFlashChange(offset: number, bytes: number): void;
}

export class Stm32Machine implements Machine {
  wantsReset = false;
  readonly core: Core;
  readonly #socket: Socket;
  readonly #staysPlugged: boolean;
  readonly #context: Context;
  readonly #system: SystemControl;
  readonly #rtc: Rtc;
  readonly #rcc: Rcc;
  readonly #usb: UsbHost;
  readonly #idle: IdleLoop;
  /** The time is counted from here, in cycles of one length. */
  #origin = { nanos: 0, cycles: 0, cycleNanos: 0 };
  #stoppedNanos = 0;
  #isStopped = false;
  #isPaused = false;
  #failure: { error: unknown } | undefined;

  constructor(silicon: Silicon, socket: Socket) {
    const memory = new Memory(silicon.flash, silicon.ramBytes);
    const core = new Core(memory);
    const pause = (): void => core.pause();
    const context: Context = {
      nanos: new Timeline(() => this.#nanos, pause),
      cycles: new Timeline(() => core.cycles, pause),
      request: (irq, isUp) => core.interrupts.request(irq, isUp),
    };
    const exti = new Exti(context);
    const device = new UsbDevice(context);
    this.core = core;
    this.#socket = socket;
    this.#staysPlugged = silicon.options.staysPlugged ?? false;
    this.#context = context;
    this.#system = new SystemControl(core, context.cycles, () => this.#reset());
    this.#rtc = new Rtc(context, silicon.options, silicon.backup, () =>
      exti.edge(RTC_WAKE_LINE, true),
    );
    this.#rcc = new Rcc(context, this.#rtc, () => this.#followSpeed());
    this.#usb = new UsbHost(context, device, socket.print, () => this.#idle.watchAfresh());
    this.#followSpeed();

    memory.add('the core', SYSTEM_CONTROL_ADDRESS, this.#system.registers);
    memory.add('RTC', 0x4000_2800, this.#rtc.registers);
    memory.add('RCC', 0x4002_3800, this.#rcc.registers);
    memory.add('USB', 0x5000_0000, device.registers);
    this.#addSystem(memory, silicon);
    addPinPeripherals(memory, { context, rcc: this.#rcc, exti, socket, noise: silicon.noise });
    core.reset(silicon.vectors);
    this.#idle = new IdleLoop(core, memory);
    this.connect(socket.open);
  }

  get elapsedMs(): number {
    return this.#nanos / NANOS_PER_MS;
  }

  get asleep(): boolean {
    return this.core.asleep;
  }

  get stoppedMs(): number {
    return this.#stoppedNanos / NANOS_PER_MS;
  }

  /** An error leaves the core halfway through a block. It cannot go on, and throws the same again. */
  run(ms: number): void {
    if (this.#failure) throw this.#failure.error;
    try {
      this.#run(ms);
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
  }

  #run(ms: number): void {
    const { core } = this;
    const { nanos, cycles } = this.#context;
    const end = this.#nanos + Math.ceil(ms * NANOS_PER_MS);
    this.#isPaused = this.wantsReset;
    while (this.#nanos < end && !this.#isPaused) {
      if (this.#checkStop()) {
        const span = Math.ceil(this.#freeNanos(end));
        this.#origin.nanos += span;
        this.#stoppedNanos += span;
      } else {
        this.#usb.whileQuiet(() => this.#idle.leap(this.#freeCycles(end)));
        core.run(this.#freeCycles(end));
      }
      cycles.ringDue();
      nanos.ringDue();
    }
  }

  pause(): void {
    this.#isPaused = true;
    this.core.pause();
  }

  type(text: string): void {
    this.#usb.type(text);
  }

  connect(open: boolean): void {
    const isPlugged = open || this.#staysPlugged;
    this.#socket.wires.drive(VBUS_PIN, isPlugged);
    this.#usb.plug(isPlugged);
    this.#usb.isOpen = open;
  }

  get #nanos(): number {
    const { nanos, cycles, cycleNanos } = this.#origin;
    return nanos + (this.core.cycles - cycles) * cycleNanos;
  }

  /** The time until `end` or the next alarm. */
  #freeNanos(end: number): number {
    return Math.max(0, Math.min(end, this.#context.nanos.nextDue) - this.#nanos);
  }

  #freeCycles(end: number): number {
    const toAlarm = this.#context.cycles.nextDue - this.core.cycles;
    const count = Math.min(this.#freeNanos(end) / this.#origin.cycleNanos, toAlarm, MOST_CYCLES);
    return Math.max(1, Math.ceil(count)) | 0;
  }

  #followSpeed(): void {
    const cycleNanos = NANOS_PER_SECOND / this.#rcc.hertz;
    this.#origin = { nanos: this.#nanos, cycles: this.core.cycles, cycleNanos };
    this.core.pause();
  }

  #stall(nanos: number): void {
    this.core.stall(nanos / this.#origin.cycleNanos);
  }

  /** Goes into STOP mode or comes out, as is due. True while the chip is in it. */
  #checkStop(): boolean {
    const { core } = this;
    const wasStopped = this.#isStopped;
    this.#isStopped = core.asleep && this.#system.sleepsDeeply && !core.interrupts.isWaiting;
    if (wasStopped && !this.#isStopped) {
      this.#rcc.wakeUp();
      this.#stall(WAKE_NANOS);
    }
    return this.#isStopped;
  }

  #reset(): void {
    this.#rtc.catchUp();
    this.wantsReset = true;
    this.pause();
  }

  #addSystem(memory: Memory, silicon: Silicon): void {
    const context = this.#context;
    const flash = new FlashController(context, silicon.flash.bytes, {
      stall: (nanos) => this.#stall(nanos),
      changed: silicon.onFlashChange,
    });
    memory.program = (offset, bytes, value) => flash.write(offset, bytes, value);
    memory.add("the flash's controller", 0x4002_3c00, flash.registers);
    const power = setting(0, (bits) => bits & STANDBY && notModelled('STANDBY mode'));
    memory.add('PWR', 0x4000_7000, { 0x00: power, 0x04: setting() });
    const dog = watchdog(context, rcHertz(silicon.options), () => this.#reset());
    memory.add('IWDG', 0x4000_3000, dog);
    const serialNumber = row(0, 3, (i) => live(() => i + 1));
    memory.add("the chip's identity", 0x1fff_7a10, serialNumber);
  }
}
