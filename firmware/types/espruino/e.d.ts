interface EspruinoFlags {
  deepSleep: boolean | number;
  pretokenise: boolean | number;
  unsafeFlash: boolean | number;
  unsyncFiles: boolean | number;
}

/** A file on an SD card. */
interface EspruinoFile {
  read(length: number): string | undefined;
  write(data: string): number;
  seek(position: number): void;
  skip(count: number): void;
  pipe(destination: PipeDestination, options?: PipeOptions): void;
  close(): void;
}

/** Espruino's utilities. */
declare const E: {
  clip(value: number, min: number, max: number): number;
  sum(values: ArrayLike<number>): number;
  /** The sum of the squared differences from `mean`. */
  variance(values: ArrayLike<number>, mean: number): number;
  /** The sum of `a[i] * b[i + offset]`, going round `b`. */
  convolve(a: ArrayLike<number>, b: ArrayLike<number>, offset: number): number;
  /** In place. Without `imaginary`, `real` is left with the magnitudes. */
  FFT(real: ArrayLike<number>, imaginary?: ArrayLike<number>, inverse?: boolean): void;
  /** From 0 up to 2³² − 1. */
  CRC32(data: string | ArrayLike<number>): number;
  reverseByte(byte: number): number;
  /** Each from 0 to 1. Gives `0xBBGGRR`, or with 16 a colour of 16 bits. */
  HSBtoRGB(
    hue: number,
    saturation: number,
    brightness: number,
    format?: false | 0 | 16 | 24,
  ): number;
  HSBtoRGB(
    hue: number,
    saturation: number,
    brightness: number,
    asArray: true | 1,
  ): [number, number, number];
  /** Fills `to` from `from`, `bits` at a time, through a function or a table. */
  mapInPlace(
    from: ArrayBufferView,
    to: ArrayBufferView,
    map?: ((value: number, index: number) => number) | ArrayLike<number>,
    bits?: number,
  ): void;
  lookupNoCase(object: object, key: string, returnKey?: boolean): unknown;
  /** Seeds `Math.random`. A seed of 0 gives only zeros. */
  srand(seed: number): void;
  /** A signed 32-bit number from the hardware's noise, where the board has any. */
  hwRand(): number;

  /** Joins strings, bytes and arrays of bytes into a string. */
  toString(...data: Bytes[]): string;
  /** The same in one piece of memory, or `undefined` if there is none so large. */
  toFlatString(...data: Bytes[]): string | undefined;
  toUint8Array(...data: Bytes[]): Uint8Array;
  toArrayBuffer(text: string): ArrayBuffer;
  /** A value as JavaScript source. */
  toJS(value: unknown): string;
  /** Needs an Espruino with Unicode, which no built-in board has. */
  asUTF8(bytes: string): string;
  /** Needs an Espruino with Unicode, which no built-in board has. */
  fromUTF8(text: string): string;
  isUTF8(text: string): boolean;
  /** UTF-8 as a byte for each character. `lookup` and `otherwise` give those past 255. */
  decodeUTF8(
    bytes: string,
    lookup?: Record<number, string>,
    otherwise?: string | ((code: number) => string),
  ): string;
  pipe(
    source: string | { read(length: number): string | undefined },
    destination: PipeDestination,
    options?: PipeOptions,
  ): void;

  /** The chip's own, in degrees Celsius. It can be several degrees out. Not on an ESP32-C3. */
  getTemperature(): number;
  /** In volts. Not on an ESP32 or an ESP32-C3. */
  getAnalogVRef(): number;
  /** An estimate, in microamps. */
  getPowerUsage(): { total: number; device: Record<string, number> };
  getClock(): Record<string, unknown> | undefined;
  /** Gives the new speed in hertz, or 0 where it cannot be set. Not on an ESP32 or an ESP32-C3. */
  setClock(options: number | object): number;
  /**
   * The ticks of the slow oscillator that count as a second. With `measured`, the ticks that a
   * second really has by the main crystal, which is known a few seconds after boot.
   * @only stm32
   */
  getRTCPrescaler(measured?: boolean): number;
  /**
   * Throws above 32767.
   * @only stm32
   */
  setRTCPrescaler(ticks: number): void;
  /** In hours east of Greenwich. */
  setTimeZone(hours: number): void;
  /** Twelve numbers: the two offsets in minutes, then five each for summer time's start and end. */
  setDST(...rule: number[]): void;

  /** Restarts the chip if it hangs. With `automatic` false, it is for `kickWatchdog` to prevent. */
  enableWatchdog(seconds: number, automatic?: boolean): void;
  kickWatchdog(): void;
  /** Restarts the chip at once. */
  reboot(): void;
  /** @only stm32 */
  rebootToDFU(): void;
  /** Replaces the stored program. */
  setBootCode(code?: string, always?: boolean): void;
  getErrorFlags(): string[];
  getFlags(): EspruinoFlags;
  setFlags(flags: Partial<EspruinoFlags>): void;
  /** `init` comes after boot; `kill` comes before `reset()` or `load()`, but not a power cut. */
  on(event: 'init' | 'kill', handler: () => void): void;
  on(event: 'errorFlag', handler: (flags: string[]) => void): void;
  removeListener(event: 'init' | 'kill' | 'errorFlag', handler: (flags: string[]) => void): void;
  removeAllListeners(event?: 'init' | 'kill' | 'errorFlag'): void;
  /** Keeps the present event from the handlers that have not had it yet. */
  stopEventPropagation(): void;

  getConsole(): string | null;
  setConsole(device: Serial | string | null, options?: { force?: boolean }): void;
  setPassword(password: string | undefined): void;
  lockConsole(): void;

  /** In blocks. With a depth, a list of the parts. */
  getSizeOf(value: unknown): number;
  getSizeOf(value: unknown, depth: number): { name: string; size: number }[];
  getAddressOf(value: unknown, ofItsData?: boolean): number;
  /** Memory as a string, without a copy. */
  memoryArea(address: number, length: number): string;
  /** An object whose members read and write the registers at these offsets. */
  memoryMap<Name extends string>(base: number, offsets: Record<Name, number>): Record<Name, number>;
  /** Machine code as a function. A signature is such as `'int(int,int)'`. */
  nativeCall(address: number, signature: string, code?: string): (...values: unknown[]) => unknown;
  defrag(): void;
  dumpStr(): string;
  dumpFragmentation(): void;
  dumpVariables(): void;
  /** The interpreter's hidden variables. Since 2v28. */
  readonly internal: Record<string, unknown>;

  /** @only stm32 */
  setUSBHID(options: { reportDescriptor: ArrayLike<number> } | undefined): void;
  /** @only stm32 */
  sendUSBHID(report: ArrayLike<number>): boolean;
  /** @only stm32 esp32 */
  connectSDCard(bus: SPI, select: Pin): void;
  /** @only stm32 esp32 */
  unmountSD(): void;
  /** @only stm32 esp32 */
  openFile(path: string, mode: 'r' | 'w' | 'w+' | 'a'): EspruinoFile | undefined;
};
