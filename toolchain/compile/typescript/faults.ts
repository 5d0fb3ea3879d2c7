import type * as TS from 'typescript';
import { path } from '../../../support/paths.js';
import type { SourceFault } from '../refusal.js';
import {
  adviceForGlobal,
  adviceForMember,
  hintFor,
  NO_GENERATORS,
  UNKNOWN_MEMBER_HINT,
} from './advice.js';
import { ts } from './typescript.js';

/** TypeScript's errors for a name that is not there, or is only a type. */
const UNKNOWN_NAME = [2304, 2349, 2351, 2552, 2580, 2583, 2584, 2585, 2591, 2693];
/** And for a member that is not there. */
const UNKNOWN_MEMBER = [2339, 2550];
/** How deep a message's reasons go. The last is the most exact. */
const reason = (chain: TS.DiagnosticMessageChain): string =>
  chain.next?.[0] ? reason(chain.next[0]) : chain.messageText;

export function faultAt(file: TS.SourceFile, position: number, message: string): SourceFault {
  const { line, character } = file.getLineAndCharacterOfPosition(position);
  return { file: path.normalize(file.fileName), line: line + 1, column: character + 1, message };
}

export function nodeAt(node: TS.Node, position: number): TS.Node {
  const covers = (part: TS.Node) =>
    part.pos <= position && position < part.end ? part : undefined;
  const part = ts.forEachChild(node, covers);
  return part ? nodeAt(part, position) : node;
}

/** Every node of a kind, in the order of the text. */
export function findNodes<T extends TS.Node>(
  root: TS.Node,
  test: (node: TS.Node) => node is T,
): T[] {
  const found: T[] = [];
  const visit = (node: TS.Node): void => {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return found;
}

const generators = new WeakMap<TS.SourceFile, TS.Node[]>();

/** Looked for before the types are checked, as each use of a generator is a type error too. */
export function generatorFaults(file: TS.SourceFile): SourceFault[] {
  const isGenerator = (node: TS.Node): node is TS.Node =>
    ts.isFunctionLike(node) && 'asteriskToken' in node && node.asteriskToken !== undefined;
  const found = generators.get(file) ?? findNodes(file, isGenerator);
  generators.set(file, found);
  return found.map((node) => faultAt(file, node.getStart(), NO_GENERATORS));
}

/** True for a string, a number, an array or anything else that the program did not declare. */
function isBuiltInValue(node: TS.Node, checker: TS.TypeChecker): boolean {
  const type = checker.getApparentType(checker.getTypeAtLocation(node));
  const declarations = type.getSymbol()?.declarations ?? [];
  return declarations.some((declaration) =>
    /types\/(language\/|espruino)/.test(declaration.getSourceFile().fileName),
  );
}

/** The name of the global, or of the built-in object's member, that a type error finds missing. */
export function missingBuiltIn(
  { code, start = 0 }: TS.Diagnostic,
  file: TS.SourceFile,
  checker: TS.TypeChecker,
): string | undefined {
  if (![...UNKNOWN_NAME, ...UNKNOWN_MEMBER].includes(code)) return undefined;
  const node = nodeAt(file, start);
  if (!ts.isIdentifier(node)) return undefined;
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return UNKNOWN_NAME.includes(code) && !checker.getSymbolAtLocation(node)?.valueDeclaration
      ? text
      : undefined;
  }
  // Loose code hangs members of its own on arrays and functions.
  const isOfGlobal = /^[A-Z]\w*$/.test(parent.expression.getText()) || adviceForMember(text);
  return isOfGlobal && isBuiltInValue(parent.expression, checker) ? text : undefined;
}

const calleeAround = (node: TS.Node) =>
  ts.findAncestor(node, ts.isCallExpression)?.expression.getText();

/** A type error on one line. Where Espruino's lack is the cause, it says what to write instead. */
export function diagnosticFault(
  { code, start = 0, messageText }: TS.Diagnostic,
  file: TS.SourceFile,
  checker: TS.TypeChecker,
): SourceFault {
  const node = nodeAt(file, start);
  const name = ts.isIdentifier(node) ? node.text : '';
  const { parent } = node;
  const isMissingMember =
    UNKNOWN_MEMBER.includes(code) &&
    ts.isPropertyAccessExpression(parent) &&
    isBuiltInValue(parent.expression, checker);
  const advice = UNKNOWN_NAME.includes(code) ? adviceForGlobal(name) : undefined;
  const own =
    typeof messageText === 'string'
      ? messageText
      : [...new Set([messageText.messageText, reason(messageText)])].join(' ');
  const isSymbol = isMissingMember && parent.expression.getText() === 'Symbol';
  const forMember = isSymbol ? adviceForGlobal('Symbol') : adviceForMember(name);
  const hint = isMissingMember ? UNKNOWN_MEMBER_HINT : hintFor(own, calleeAround(node));
  const message = advice ?? (isMissingMember ? forMember : undefined);
  return faultAt(file, start, message ?? (hint ? `${own} ${hint}` : own));
}
