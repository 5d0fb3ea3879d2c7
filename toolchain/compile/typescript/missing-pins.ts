// The declarations give every toy all parts, and every board all pins. What these lack is refused here.
import type * as TS from 'typescript';
import type { BoardSpec } from '../../../hardware/boards/spec.js';
import type { Toy } from '../../../hardware/toy.js';
import type { SourceFault } from '../refusal.js';
import { isJavaScript } from '../sources/resolve.js';
import { SINGLE_PARTS } from '../toy-module.js';
import { isTestFor, meaningOf } from './availability.js';
import { faultAt, findNodes } from './faults.js';
import { type CheckedProgram, isBuiltIn } from './program.js';
import { ts } from './typescript.js';

type Name = TS.Identifier | TS.StringLiteral;

const PIN_NAME = /^([A-H]\d{1,2}|(LED|BTN)\d?)$/;
const isName = (node: TS.Node): node is Name => ts.isIdentifier(node) || ts.isStringLiteral(node);

const namesFound = new WeakMap<TS.SourceFile, Name[]>();

/** Those that may be a pin's, a part's or a test for one. */
function namesIn(file: TS.SourceFile): Name[] {
  const matters = ({ text }: Name) =>
    PIN_NAME.test(text) || text.startsWith('HAS_') || ['led', ...SINGLE_PARTS].includes(text);
  const names = namesFound.get(file) ?? findNodes(file, isName).filter(matters);
  namesFound.set(file, names);
  return names;
}

/** True for the name of a pin that only other boards have. */
export function isForeignPin(name: string, { pins, devices }: BoardSpec): boolean {
  return PIN_NAME.test(name) && !(name in pins || name in devices || `${name}1` in devices);
}

function lackOfPin(name: string, board: BoardSpec): string {
  const own = [...Object.keys(board.pins).slice(2, 4), ...Object.keys(board.devices)].join(', ');
  return `The ${board.title} has no pin ${name}. Use one of its own, such as ${own}, or give --toy for another board.`;
}

/** Why a key of `toy` or of a pad has no pin, if it has none. */
function lackOfPart(name: Name, toy: Toy): string | undefined {
  const part = SINGLE_PARTS.find((each) => each === name.text);
  if (part && toy[part] === undefined) {
    const constant = part.toUpperCase();
    return `The toy ${toy.name} has no ${part}. Add "${part}:" to its file, or use ${constant} where HAS_${constant} is true.`;
  }
  if (name.text !== 'led') return undefined;
  const [, index] = /\.pads\[(\d+)\]!?\.led$/.exec(name.parent.getText()) ?? [];
  const dark = toy.pads.find((pad, i) => !pad.led && (index === undefined || Number(index) === i));
  return (
    dark &&
    `The "${dark.name}" pad of the toy ${toy.name} has no LED, only pixels. Give it an "led:" in the toy file, or use LED_PINS.`
  );
}

const isBranch = (node: TS.Node): boolean =>
  ts.isIfStatement(node) ||
  ts.isConditionalExpression(node) ||
  ts.isSwitchStatement(node) ||
  ts.isBinaryExpression(node);

/** Espruino's own JavaScript may make a global of any name, such as the note `C4 = 262`. */
const isAssigned = (name: Name): boolean =>
  ts.isBinaryExpression(name.parent) &&
  name.parent.left === name &&
  name.parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;

function faultsIn(
  file: TS.SourceFile,
  checker: TS.TypeChecker,
  lackOf: (name: Name) => string | undefined,
): SourceFault[] {
  const names = namesIn(file);
  const mentioned = new Set(names.map(({ text }) => text));
  const excused = new Set(
    names.filter((name) => isTestFor(name) || isAssigned(name)).map(({ text }) => text),
  );
  // A program that asks which board it is on may name another's pins in a branch.
  const asksBoard = /\b(toy\.board|env\.BOARD)\b/.test(file.text);
  return names.flatMap((name) => {
    const { text } = name;
    if (excused.has(text) || mentioned.has(`HAS_${text.toUpperCase()}`)) return [];
    const cause = lackOf(name);
    if (!cause || (asksBoard && ts.findAncestor(name, isBranch))) return [];
    const declaration = meaningOf(name, checker)?.valueDeclaration;
    const isOurs = declaration && isBuiltIn(declaration.getSourceFile());
    const isPin = isOurs && (declaration as TS.VariableDeclaration).type?.getText() === 'Pin';
    return isPin ? [faultAt(file, name.getStart(), cause)] : [];
  });
}

/** Each use of a pin that the board lacks, or of a part that the toy lacks. */
export function missingPins(
  { program, files }: CheckedProgram,
  toy: Toy,
  board: BoardSpec,
): SourceFault[] {
  const scripts = program
    .getSourceFiles()
    .filter(({ fileName }) => isJavaScript(fileName) && !/\/(node_)?modules\//.test(fileName));
  const lackOf = (name: Name) =>
    ts.isIdentifier(name) && isForeignPin(name.text, board)
      ? lackOfPin(name.text, board)
      : lackOfPart(name, toy);
  return [...files, ...scripts].flatMap((file) => faultsIn(file, program.getTypeChecker(), lackOf));
}

/** True if there could be a toy that lacks a pin or a part that the program's TypeScript uses. */
export const takesPinsForGranted = ({ program, files }: CheckedProgram): boolean =>
  files.some((file) => faultsIn(file, program.getTypeChecker(), () => 'lacking').length > 0);
