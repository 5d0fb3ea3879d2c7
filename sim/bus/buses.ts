import type { Board, BoardEvent } from '../board.js';
import type {
  Device,
  I2cDevice,
  Pulse,
  PulseDevice,
  SpiDevice,
} from '../../hardware/bus-device.js';
import { I2cDecoder } from './i2c-decoder.js';
import { I2cBus } from './i2c.js';
import { PulseDecoder } from './pulses.js';
import { SerialLines } from './serial.js';

/** A peripheral's side of an SPI bus. It need not have been given every pin. */
export interface SpiPort {
  clock?: string;
  data?: string;
  answer?: string;
  hertz: number;
  mode: number;
}

type Pins = Pick<Board, 'now' | 'at' | 'drive' | 'pull' | 'listen' | 'warnings'>;

/**
 * The parts on a board's buses. It decodes what the pins do by itself. A hardware bus moves no
 * pin, and calls `i2c` or `sendSpi` instead.
 */
export class Buses {
  readonly serial: SerialLines;
  readonly #board: Pins;
  readonly #high = new Map<string, boolean>();
  readonly #i2c: { scl: string; sda: string; bus: I2cBus; decoder: I2cDecoder }[] = [];
  /** With the time of each one's last tick. */
  readonly #spi = new Map<SpiDevice, number>();
  readonly #pulses = new Map<PulseDevice, PulseDecoder>();

  constructor(board: Pins) {
    this.#board = board;
    this.serial = new SerialLines(board);
    board.listen((event) => this.#hear(event));
  }

  /** Returns a function that unplugs the part. */
  attach(device: Device): () => void {
    if (device.bus === 'i2c') return this.#attachI2c(device);
    if (device.bus === 'spi') return this.#attachSpi(device);
    if (device.bus === 'serial') {
      this.serial.devices.add(device);
      return () => this.serial.devices.delete(device);
    }
    const decoder = new PulseDecoder(device, this.#board);
    this.#pulses.set(device, decoder);
    return () => {
      decoder.reset();
      this.#pulses.delete(device);
    };
  }

  /** The bus on these two pins, whether or not anything is on it. */
  i2c(scl: string, sda: string): I2cBus {
    return this.#i2cLines(scl, sda).bus;
  }

  /** True if a part may answer on this pin. */
  answersOn(pin: string): boolean {
    for (const { sda, bus } of this.#i2c) if (sda === pin && bus.devices.size > 0) return true;
    for (const { answer } of this.#spi.keys()) if (answer?.pin === pin) return true;
    return false;
  }

  /** A hardware bus begins to send a word. Returns the bits that come back meanwhile. */
  sendSpi({ clock, data, answer, hertz, mode }: SpiPort, bits: number[], start: number): number[] {
    const bitMs = 1000 / hertz;
    for (const decoder of this.#decodersOn(data)) {
      // The line falls when the bus has nothing more to send.
      [...bits, 0].forEach((bit, index) => decoder.level(bit === 1, start + index * bitMs));
    }
    let heard = bits.map(() => Number(answer !== undefined && this.#high.get(answer) === true));
    for (const device of this.#spi.keys()) {
      if (device.clock !== clock) continue;
      const seen = device.data === data ? bits : bits.map(() => Number(this.#isHigh(device.data)));
      const give = (bits: number[], start: number): void =>
        device.receive({ bits, start, end: start + bits.length * bitMs, hertz, mode });
      if (!device.answer || device.answer.pin !== answer) give(seen, start);
      else {
        heard = seen.map((bit, index) => {
          const back = device.answer?.bit() ?? 0;
          give([bit], start + index * bitMs);
          return back;
        });
      }
    }
    return heard;
  }

  /** A peripheral begins to send pulses of its own making. */
  sendPulses(pin: string, pulses: Pulse[]): void {
    for (const decoder of this.#decodersOn(pin)) {
      for (const { start, end } of pulses) {
        decoder.level(true, start);
        decoder.level(false, end);
      }
    }
  }

  #decodersOn(pin: string | undefined): PulseDecoder[] {
    return [...this.#pulses].flatMap(([{ data }, decoder]) => (data === pin ? [decoder] : []));
  }

  #isHigh(pin: string): boolean {
    return this.#high.get(pin) ?? false;
  }

  #i2cLines(scl: string, sda: string): { bus: I2cBus; decoder: I2cDecoder } {
    const known = this.#i2c.find((lines) => lines.scl === scl && lines.sda === sda);
    if (known) return known;
    const bus = new I2cBus();
    const decoder = new I2cDecoder(bus, (low) => this.#board.drive(sda, low ? false : null));
    this.#i2c.push({ scl, sda, bus, decoder });
    return { bus, decoder };
  }

  #attachI2c(device: I2cDevice): () => void {
    const { bus, decoder } = this.#i2cLines(device.scl, device.sda);
    const pull = (): void => {
      for (const pin of [device.scl, device.sda]) {
        const users = this.#i2c.filter(({ scl, sda }) => scl === pin || sda === pin);
        this.#board.pull?.(pin, users.some(({ bus }) => bus.devices.size > 0) || null);
      }
    };
    bus.devices.add(device);
    pull();
    return () => {
      bus.devices.delete(device);
      if (bus.devices.size === 0) decoder.reset();
      pull();
    };
  }

  #attachSpi(device: SpiDevice): () => void {
    this.#spi.set(device, -Infinity);
    this.#showAnswer(device);
    return () => {
      if (this.#spi.delete(device) && device.answer) this.#board.drive(device.answer.pin, null);
    };
  }

  #showAnswer({ answer }: SpiDevice): void {
    if (answer) this.#board.drive(answer.pin, answer.bit() === 1);
  }

  #hear(event: BoardEvent): void {
    if (event.kind === 'level') this.#moved(event.pin, event.high, event.time);
    if (event.kind !== 'power') return;
    this.serial.reset();
    for (const decoder of this.#pulses.values()) decoder.reset();
    for (const { bus, decoder } of this.#i2c) {
      bus.abandon();
      decoder.reset();
    }
  }

  #moved(pin: string, high: boolean, time: number): void {
    this.#high.set(pin, high);
    for (const { scl, sda, decoder } of this.#i2c) {
      if (pin === scl) decoder.clockMoved(high, this.#isHigh(sda), time);
      if (pin === sda) decoder.dataMoved(high, this.#isHigh(scl), time);
    }
    for (const [device, decoder] of this.#pulses)
      if (pin === device.data) decoder.level(high, time);
    for (const [device, tickedAt] of this.#spi) {
      if (pin !== device.clock) continue;
      // As a real part does, it changes its answer on the edge on which it does not read.
      if (high !== (device.edge === 'rising')) this.#showAnswer(device);
      else {
        this.#spi.set(device, time);
        const bits = [Number(this.#isHigh(device.data))];
        device.receive({ bits, start: time, end: time, hertz: 1000 / (time - tickedAt) });
      }
    }
  }
}

const decoded = new WeakMap<Board, Buses>();

/** Wires a part to any board. On one without buses of its own, it sees only what the pins do. */
export function plugIn(board: Board, device: Device): () => void {
  const buses = board.buses ?? decoded.get(board) ?? new Buses(board);
  decoded.set(board, buses);
  return buses.attach(device);
}
