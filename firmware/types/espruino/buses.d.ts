/** What Espruino can send: a byte, a character for each byte, a list of these, or a repetition. */
type Bytes =
  | number
  | string
  | ArrayBuffer
  | ArrayLike<number>
  | readonly Bytes[]
  | { data: Bytes; count: number }
  | { callback: () => Bytes };

/** Seven bits. With `stop: false` the bus is kept, for a repeated start. */
type I2CAddress = number | { address: number; stop?: boolean };

interface I2C {
  /** `bitrate` is 100,000 unless given. */
  setup(options?: { scl?: Pin; sda?: Pin; bitrate?: number }): void;
  /** Waits until all is sent. A hardware bus throws if no device answers. */
  writeTo(address: I2CAddress, ...data: Bytes[]): void;
  readFrom(address: I2CAddress, count: number): Uint8Array;
  /** Writes the register's number, and then reads. */
  readReg(address: number, register: number, count: number): Uint8Array;
}
declare const I2C: {
  /** A bus in software, which works on any two pins. */
  new (): I2C;
  /** The hardware bus that can use this pin. */
  find(pin: Pin): I2C | undefined;
  readonly prototype: I2C;
};
declare const I2C1: I2C, I2C2: I2C;
/** @only stm32 */
declare const I2C3: I2C;

interface SPIOptions {
  sck?: Pin;
  miso?: Pin;
  mosi?: Pin;
  /** Bits a second. A bus in software goes as fast as it can. */
  baud?: number;
  /** 0 to 3: the clock's level at rest is the high bit, and its phase the low one. */
  mode?: number;
  order?: 'msb' | 'lsb';
  bits?: number;
}

interface SPI {
  setup(options?: SPIOptions): void;
  /** Gives what came back meanwhile. `select` is held low during the exchange. */
  send(data: number, select?: Pin): number;
  send(data: string, select?: Pin): string;
  send(data: Bytes, select?: Pin): Uint8Array;
  /** Faster than `send`, as it reads nothing. A pin at the end is held low meanwhile. */
  write(...data: (Bytes | Pin)[]): void;
  /** Sends a pattern of four bits for each bit of the data. Not on an ESP32 or an ESP32-C3. */
  send4bit(data: Bytes, forZero: number, forOne: number, select?: Pin): void;
  send8bit(data: Bytes, forZero: number, forOne: number, select?: Pin): void;
}
declare const SPI: {
  /** A bus in software, which works on any pins. */
  new (): SPI;
  /** The hardware bus that can use this pin. */
  find(pin: Pin): SPI | undefined;
  readonly prototype: SPI;
};
declare const SPI1: SPI, SPI2: SPI;
/** @only stm32 */
declare const SPI3: SPI;

interface SerialOptions {
  rx?: Pin;
  tx?: Pin;
  ck?: Pin;
  cts?: Pin;
  bytesize?: number;
  parity?: 'none' | 'odd' | 'even' | 'o' | 'e' | null;
  stopbits?: number;
  flow?: 'none' | 'xon' | null;
  /** Turns on the events `framing` and `parity`. */
  errors?: boolean;
}

interface PipeDestination {
  write(data: string): unknown;
}

interface PipeOptions {
  chunkSize?: number;
  /** Whether the destination is closed at the end. */
  end?: boolean;
  complete?: () => void;
}

interface Serial {
  /** `baud` is 9,600 unless given. */
  setup(baud?: number, options?: SerialOptions): void;
  unsetup(): void;
  print(value: unknown): void;
  /** Adds `\r\n`. */
  println(value: unknown): void;
  write(...data: Bytes[]): void;
  /** Waits until all is sent. */
  flush(): void;
  /** The bytes that wait for `read`. None do while there is a handler for `data`. */
  available(): number;
  read(count?: number): string;
  /** Acts as if the data had been received. */
  inject(...data: Bytes[]): void;
  pipe(destination: PipeDestination, options?: PipeOptions): void;
  isConnected(): boolean;
  /** Moves the console here. With `force`, plugging in USB does not move it back. */
  setConsole(force?: boolean): void;
  on(event: 'data', handler: (text: string) => void): void;
  on(event: 'framing' | 'parity', handler: () => void): void;
  removeListener(event: 'data' | 'framing' | 'parity', handler: (text: string) => void): void;
  removeAllListeners(event?: 'data' | 'framing' | 'parity'): void;
}
declare const Serial: {
  /** A port in software, for low speeds on any pins. */
  new (): Serial;
  /** The hardware port that can use this pin. */
  find(pin: Pin): Serial | undefined;
  readonly prototype: Serial;
};
declare const Serial1: Serial, Serial2: Serial;
/** @only stm32 esp32 */
declare const Serial3: Serial;
/** @only stm32 */
declare const Serial4: Serial, Serial5: Serial, Serial6: Serial;
/** @only stm32 rp2040 */
declare const USB: Serial;
/** What is written to one of these two is received by the other. */
declare const LoopbackA: Serial, LoopbackB: Serial;

interface OneWire {
  /** True if a device answered. */
  reset(): boolean;
  select(address: string): void;
  /** Addresses every device. */
  skip(): void;
  /** With `power`, the pin stays driven high afterwards. */
  write(data: Bytes, power?: boolean): void;
  read(): number;
  read(count: number): Uint8Array;
  /** The addresses of the devices. */
  search(command?: number): string[];
}
declare const OneWire: new (pin: Pin) => OneWire;

/** Plays or records samples in the background. */
interface Waveform {
  readonly buffer: Uint8Array | Uint16Array;
  startOutput(pin: Pin, hertz: number, options?: { time?: number; repeat?: boolean }): void;
  startInput(pin: Pin, hertz: number, options?: { time?: number; repeat?: boolean }): void;
  stop(): void;
  on(event: 'finish' | 'buffer', handler: (samples: Uint8Array | Uint16Array) => void): void;
}
declare const Waveform: new (
  samples: number,
  options?: { doubleBuffer?: boolean; bits?: 8 | 16 },
) => Waveform;
