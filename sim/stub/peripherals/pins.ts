// The program's side of the pins: `Pin` objects and the functions that take them.
import type { Tone } from '../../wires.js';
import { EspruinoError } from '../errors.js';
import type { Members, Scope } from '../language/scope.js';
import { isObject, itemsOf, toInteger } from '../language/values.js';
import type { Machine } from '../machine.js';
import { readAdc } from './adc.js';
import { type Gpio, isMode } from './gpio.js';
import { startPwm } from './pwm.js';

const PINS_PER_LINE = 9;
const SOFT_PWM_ADVICE =
  'You can also use analogWrite(pin, val, {soft:true}) for Software PWM on this pin\n';

export class Pins {
  readonly #machine: Machine;
  /** By `Pin` object, by name and by number. */
  readonly #gpios = new Map<unknown, Gpio>();
  readonly #objects = new Map<Gpio | undefined, object>();

  constructor(machine: Machine, scope: Scope) {
    this.#machine = machine;
    const objectFor = (pin: unknown): object | undefined => this.objectOf(this.#gpios.get(pin));
    function Pin(pin: unknown): object | undefined {
      return objectFor(pin);
    }
    Pin.prototype = scope.namespace(methodsOf(this));
    scope.refuse('getInfo', Pin.prototype, 'Pin.');
    scope.define({ Pin, HIGH: 1, LOW: 0 });

    const nameOf = (pin: unknown) => this.#gpios.get(pin)?.name;
    const numberOf = (pin: unknown) => machine.gpios.indexOf(this.#gpios.get(pin) as Gpio);
    const conversions: PropertyDescriptorMap = {
      toString: {
        value() {
          return nameOf(this);
        },
      },
      valueOf: {
        value() {
          return numberOf(this);
        },
      },
      [Symbol.toPrimitive]: {
        value(hint: string) {
          return hint === 'number' ? numberOf(this) : nameOf(this);
        },
      },
      [Symbol.toStringTag]: { value: 'Pin' },
    };
    machine.gpios.forEach((gpio, number) => {
      const pin: object = Object.create(Pin.prototype, conversions);
      for (const key of [pin, gpio.name, number]) this.#gpios.set(key, gpio);
      this.#objects.set(gpio, pin);
      scope.define({ [gpio.name]: pin });
    });
    for (const [alias, name] of Object.entries(machine.board.devices)) {
      scope.define({ [alias]: objectFor(name), [alias.replace(/1$/, '')]: objectFor(name) });
    }
  }

  find(pin: unknown): Gpio | undefined {
    const gpio = this.#gpios.get(pin);
    if (gpio) this.#machine.cpu.spend(this.#machine.port.pinMs);
    return gpio;
  }

  objectOf(gpio: Gpio | undefined): object | undefined {
    return this.#objects.get(gpio);
  }

  get(pin: unknown): Gpio {
    const gpio = this.find(pin);
    if (!gpio) throw new EspruinoError('Invalid pin');
    return gpio;
  }

  natives(): Members {
    return {
      pinMode: this.setMode.bind(this),
      getPinMode: (pin: unknown) => this.get(pin).mode,
      digitalRead: (pins: unknown) => {
        if (!Array.isArray(pins)) return Number(this.get(pins).read());
        return pins.reduce((bits: number, pin) => (bits << 1) | Number(this.get(pin).read()), 0);
      },
      digitalWrite: (pins: unknown, value: unknown) => {
        const bits = value === true ? ~0 : toInteger(value);
        if (!Array.isArray(pins)) return this.get(pins).write(bits !== 0);
        for (let bit = 0; bit < pins.length; bit++) {
          this.get(pins[pins.length - 1 - bit]).write(((bits >> bit) & 1) === 1);
        }
      },
      digitalPulse: this.pulse.bind(this),
      analogRead: this.analogRead.bind(this),
      analogWrite: this.analogWrite.bind(this),
    };
  }

  setMode(pin: unknown, mode: unknown, automatic?: unknown): void {
    const gpio = this.get(pin);
    gpio.manual = isMode(mode) && !automatic;
    if (isMode(mode)) gpio.setMode(mode);
    else if (mode !== undefined && mode !== 'auto') throw new EspruinoError('Unknown pin mode');
  }

  pulse(pin: unknown, high: unknown, ms: unknown): void {
    const gpio = this.get(pin);
    if (typeof ms === 'number' && !(ms >= 0)) {
      throw new EspruinoError('Pulse Time is less than 0 or not a number');
    }
    const times = typeof ms === 'number' ? [ms] : itemsOf(ms);
    if (!times) throw new EspruinoError('Expecting Number or Array');
    gpio.pulse(Boolean(high), times.map(Number));
    if (ms === 0) gpio.waitForPulses();
  }

  analogRead(pin: unknown): number {
    const gpio = this.find(pin);
    if (gpio?.spec.adc) return readAdc(this.#machine.cpu, gpio);
    if (this.#machine.board.family !== 'stm32') return NaN;
    this.complain(pin, 'Analog Input', ({ spec }) => spec.adc);
    return 0;
  }

  analogWrite(pin: unknown, duty: unknown, options: unknown): void {
    const { board, gpios } = this.#machine;
    const { freq, soft, forceSoft } = isObject(options) ? options : ({} as Members);
    const hertz = Number.isFinite(Number(freq)) ? Number(freq) : 0;
    const request = { duty: Number(duty), hertz, soft: !!soft, forceSoft: !!forceSoft };
    const gpio = this.find(pin);
    const started = gpio && startPwm(board, gpios, gpio, request);
    if (gpio?.pwm && freq !== undefined && hertz <= 0) this.#warnOfRest(gpio.name, gpio.pwm);
    if (started || board.family !== 'stm32') return;
    this.complain(pin, 'PWM Output', ({ spec }) => spec.pwm);
    if (gpio) this.#machine.terminal.print(SOFT_PWM_ADVICE);
  }

  /** Prints what the STM32 port does when a pin cannot do what it is asked. */
  complain(pin: unknown, ability: string, isAble: (gpio: Gpio) => boolean): void {
    const able = this.#machine.gpios
      .filter(isAble)
      .map(({ name }, index) => `${name} ${(index + 1) % PINS_PER_LINE ? '' : '\n'}`);
    const complaint = `ERROR: Pin ${String(pin)} is not capable of ${ability}`;
    this.#machine.terminal.print(`${complaint}\nSuitable pins are:\n${able.join('')}\n`);
  }

  #warnOfRest(pin: string, { hertz, duty }: Tone): void {
    const { cpu, warnings } = this.#machine;
    if (duty % 1) cpu.book(() => warnings.restSounds(pin, hertz));
  }
}

function methodsOf(pins: Pins): Members {
  const methods: Record<string, (pin: unknown, first?: unknown, second?: unknown) => unknown> = {
    read: (pin) => pins.get(pin).read(),
    set: (pin) => pins.get(pin).write(true),
    reset: (pin) => pins.get(pin).write(false),
    write: (pin, high) => pins.get(pin).write(Boolean(high)),
    toggle(pin) {
      const gpio = pins.get(pin);
      gpio.write(!gpio.latch || /input|analog/.test(gpio.mode));
      return gpio.latch;
    },
    mode: (pin, mode) => pins.setMode(pin, mode),
    getMode: (pin) => pins.get(pin).mode,
    pulse: (pin, high, ms) => pins.pulse(pin, high, ms),
    analog: (pin) => pins.analogRead(pin),
    pwm: (pin, duty, options) => pins.analogWrite(pin, duty, options),
  };
  const withThis = Object.entries(methods).map(([name, method]) => [
    name,
    function (this: unknown, first: unknown, second: unknown) {
      return method(this, first, second);
    },
  ]);
  return Object.fromEntries(withThis);
}
