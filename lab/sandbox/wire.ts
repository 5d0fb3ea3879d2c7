// All that crosses the sandbox's wall is JSON text of these forms, or the mailbox's numbers.
// No object is ever shared.

/** A value that both sides write alike. */
type Plain =
  | string
  | number
  | boolean
  | null
  | ['undefined']
  /** `NaN` and the infinities, which JSON lacks. */
  | ['number', string]
  /** Something of the stub's that the program has been given before. */
  | ['host', id: number]
  | ['typed', kind: string, items: number[]];

/** From the program to the stub: a copy. An `id` lets the original be handed back. */
export type Outward =
  | Plain
  | ['array', items: Outward[]]
  | ['function', id: number]
  | ['object', members: [string, Outward][]]
  | ['error', name: string, message: string, stack: string]
  | ['regexp', source: string, flags: string]
  | ['original', id: number, copy: Outward];

export type Member = [name: string, value: Inward, kind: 'shown' | 'hidden' | 'getter'];

/** From the stub to the program. One of the stub's functions can only be called. */
export type Inward =
  | Plain
  | ['array', items: Inward[]]
  | ['guest', id: number]
  /** The program's own `Object.prototype` or `Function.prototype`, never the host's. */
  | ['prototype', of: 'Object' | 'Function']
  | ['function', id: number, members: Member[]]
  /** A plain object, which the parser makes whole but for the members that are still `written`. */
  | ['data', members: { [name: string]: Inward }, written: string[]]
  | ['object', id: number, prototype: Inward, members: Member[]]
  | ['error', name: string, message: string];

/** `spentMs` is the board's time that the program has used since it last said. */
export type Request = [spentMs: number, id: number, self: Outward | ['new'], args: Outward[]];
export type Answer = [threw: boolean, value: Inward];
export type CallResult = [spentMs: number, threw: boolean, value: Outward];

export const MAILBOX = {
  /** Where each part of a call lies. A value takes two cells: its kind, and a number. */
  cell: { spentMs: 0, target: 1, self: 2, count: 3, values: 4 },
  kind: { number: 0, boolean: 1, undefined: 2, host: 3, function: 4 },
  mostValues: 4,
  /** As a `count`: the answer does not fit, and waits as JSON. */
  asText: -1,
};

/** The function that a request names when it only reports time. */
export const NO_FUNCTION = -1;
/** The text of a request for the answer that did not fit the mailbox. */
export const HELD_ANSWER = '';
/** How `Symbol.toPrimitive` is written as a member's name. */
export const TO_PRIMITIVE = '@@toPrimitive';
