import { BOOT_FILE } from '../board.js';
import { dumpState } from './console/dump.js';
import { CTRL_C } from './console/keyboard.js';
import { COST_MS } from './costs.js';
import { OutOfMemory, Runaway } from './errors.js';
import type { Evaluator } from './evaluator.js';
import { format, RESULT_STYLE } from './language/format.js';
import type { Machine } from './machine.js';
import { EDGE_BYTES } from './peripherals/edges.js';
import { RESET_FILE, SAVED_FILE } from './peripherals/storage.js';
import { VERSION } from './process-object.js';
import { Program, type Start } from './program.js';

const POWER_ON_FILE = '.bootPowerOn';
const EARLY_FILES = ['.boot0', '.boot1', '.boot2', '.boot3'];
const SAVE_WARNING =
  'On the stub board, save() keeps only what dump() shows. Variables inside functions are lost ' +
  'at the next start. The emulated chip (--firmware) keeps them.';
const INTERRUPTED = new Error('Execution Interrupted');

/** Espruino's idle loop, a handler at a time. */
export class Interpreter {
  readonly machine: Machine;
  /** None until it has booted. */
  program: Program | undefined;
  readonly #evaluator: Evaluator;
  /** What the current turn of the loop has got to. */
  #turn: 'typed' | 'edges' | 'timers' | undefined;
  #edgesLeft = 0;

  constructor(machine: Machine, evaluator: Evaluator) {
    this.machine = machine;
    this.#evaluator = evaluator;
    machine.cpu.time += COST_MS.boot;
  }

  /** When `step` next has work to do. */
  get wakeAt(): number {
    const { cpu, edges, keyboard } = this.machine;
    const { program } = this;
    if (!program || this.#turn || edges.queue.length > 0 || keyboard.waiting) return cpu.time;
    if (program.restart || program.jobs.length > 0) return cpu.time;
    return Math.max(cpu.time, program.timers.nextAt);
  }

  type(text: string): void {
    const { board, cpu, keyboard } = this.machine;
    keyboard.type(text);
    // The RP2040 port serves USB only between handlers.
    if (text.includes(CTRL_C) && board.family !== 'rp2040') cpu.interrupt(INTERRUPTED);
  }

  /** Runs the next handler. Returns the reason, if it was cut short by anything but Ctrl-C. */
  step(): Error | undefined {
    const { cpu, terminal } = this.machine;
    const reason = cpu.run(this.#advance);
    if (reason instanceof Runaway && this.program) {
      this.program.timers.list.length = this.program.jobs.length = 0;
      this.program.watches.clear();
      if (reason instanceof OutOfMemory) this.program.restart = { kind: 'reset' };
    }
    if (reason !== INTERRUPTED) return reason;
    terminal.print(`${INTERRUPTED.message}\n`);
    return undefined;
  }

  /** A turn takes a typed line, then edges, then timers, then promises. This is its next handler. */
  readonly #advance = (): void => {
    const { edges, keyboard } = this.machine;
    const { program } = this;
    if (!program) return this.#start({ kind: 'power' });
    if (!this.#turn) {
      this.#turn = 'typed';
      if (keyboard.waiting) return this.#runLine(program);
    }
    if (this.#turn === 'typed') {
      this.#turn = 'edges';
      // Espruino takes as many events as the queue held bytes, so a chattering pin starves no timer.
      this.#edgesLeft = edges.queue.length * EDGE_BYTES;
    }
    if (this.#turn === 'edges') {
      const edge = this.#edgesLeft-- > 0 && edges.queue.shift();
      if (edge) return program.watches.dispatch(edge);
      this.#turn = 'timers';
      program.timers.beginPass();
    }
    if (program.timers.runNext()) return;
    this.#turn = undefined;
    this.#endTurn(program);
  };

  #endTurn(program: Program): void {
    const { cpu, edges, terminal } = this.machine;
    // These count as one handler, so that an endless chain of them is stopped.
    while (program.jobs.length > 0) {
      for (const job of program.jobs.splice(0)) if (!cpu.aborting) program.invoke(job);
    }
    if (program.restart) this.#restart(program, program.restart);
    if (edges.overflow === 'new') {
      edges.overflow = 'reported';
      terminal.print('New interpreter error: FIFO_FULL\n');
    }
    terminal.restorePrompt();
  }

  #runLine(program: Program): void {
    const { cpu, keyboard, port, terminal } = this.machine;
    const line = keyboard.readLine();
    if (line === undefined) return;
    cpu.time += line.length * port.typedByteMs;
    program.invoke(() => {
      const result = program.scope.evaluate(line);
      if (line && terminal.echoing) terminal.write(`=${format(result, RESULT_STYLE)}\n`);
    });
    terminal.quietLine = false;
  }

  #restart(program: Program, start: Start): void {
    program.announce('kill');
    if (start.kind === 'save') return this.#save(program);
    this.machine.cpu.time += this.machine.port.restartMs;
    this.machine.resetPins();
    this.#start(start);
  }

  /** A board stores its whole memory. The stub can only store what `dump` shows. */
  #save(program: Program): void {
    const { storage, terminal, warnings } = this.machine;
    program.restart = undefined;
    warnings.give(SAVE_WARNING);
    program.invoke(() => {
      const code = `// Saved by the stub board\n${dumpState(this.machine, program)}`;
      storage.write(SAVED_FILE, code);
      terminal.print(`Saved ${code.length} bytes\n`);
    });
    this.#initialise(program);
  }

  #initialise(program: Program): void {
    program.announce('init');
    const { onInit } = program.scope.global;
    if (typeof onInit !== 'function') return;
    this.machine.terminal.print('Running onInit()...\n');
    program.invoke(() => onInit());
  }

  #start({ kind, file }: Start): void {
    const { cpu, storage, terminal } = this.machine;
    const program = new Program(this.machine, this.#evaluator);
    this.program = program;
    terminal.echo = true;
    const run = (name: string): boolean => {
      const source = storage.view.read(name);
      if (source && !cpu.aborting) program.invoke(() => program.scope.evaluate(source, name));
      return source !== undefined;
    };
    if (kind !== 'reset') run(SAVED_FILE);
    if (kind === 'power') run(POWER_ON_FILE);
    EARLY_FILES.forEach(run);
    if (!run(RESET_FILE) && kind !== 'reset') run(BOOT_FILE);
    this.#initialise(program);
    if (kind === 'reset')
      terminal.print(`\nA stub board that stands in for Espruino ${VERSION}\n\n`);
    if (file) run(file);
    // As on a board, the first prompt goes out before anyone can be listening.
    if (kind === 'power' && !terminal.used) terminal.promptRemoved = false;
    terminal.restorePrompt();
  }
}
