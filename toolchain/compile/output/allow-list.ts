import { type AnyNode, type Token, tokTypes } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { KEYWORDS, LONGEST_NAME, numberAsRead, startsRegExpAfter } from './lexer.js';
import { syntaxOf } from './syntax.js';

/** Syntax that Espruino would not run as Node does, and where it is in the text. */
export interface Violation {
  offset: number;
  what: string;
}

type Check<Type> = (node: Extract<AnyNode, { type: Type }>) => boolean;

const always = () => true;
const among = (list: string) => (node: { operator: string }) =>
  list.split(' ').includes(node.operator);
const isPlainFunction = (node: { async: boolean; generator: boolean }) =>
  !node.async && !node.generator;

/** All the syntax that a bundle may hold. */
const ALLOWED: { [Type in AnyNode['type']]?: Check<Type> } = {
  Program: always,
  BlockStatement: always,
  EmptyStatement: always,
  DebuggerStatement: always,
  ExpressionStatement: always,
  IfStatement: always,
  ForStatement: always,
  ForInStatement: always,
  ForOfStatement: (node) => !node.await,
  WhileStatement: always,
  DoWhileStatement: (node) => node.test.type === 'Literal',
  BreakStatement: (node) => !node.label,
  ContinueStatement: (node) => !node.label,
  ReturnStatement: always,
  ThrowStatement: always,
  TryStatement: (node) => !node.finalizer,
  CatchClause: (node) => Boolean(node.param),
  SwitchStatement: ({ cases }) => cases.slice(0, -1).every(({ test }) => test),
  SwitchCase: always,
  VariableDeclaration: (node) => node.kind === 'var' || node.kind === 'const',
  VariableDeclarator: always,
  FunctionDeclaration: isPlainFunction,
  FunctionExpression: isPlainFunction,
  ArrowFunctionExpression: isPlainFunction,
  Identifier: (node) => !KEYWORDS.has(node.name) || node.name === 'undefined',
  ThisExpression: always,
  Literal: ({ value, raw = '', regex, bigint }) =>
    typeof value === 'number' ? numberAsRead(raw) === value : !regex && !bigint,
  ArrayExpression: (node) => node.elements.every(Boolean),
  ObjectExpression: always,
  Property: ({ computed, kind, key }) =>
    !computed && (kind === 'init' || key.type === 'Identifier'),
  MemberExpression: (node) => node.property.type !== 'SequenceExpression',
  ParenthesizedExpression: always,
  CallExpression: always,
  NewExpression: (node) => node.callee.type !== 'NewExpression',
  UnaryExpression: always,
  UpdateExpression: always,
  BinaryExpression: among('+ - * / % & | ^ << >> >>> == != === !== < <= > >= in instanceof'),
  LogicalExpression: always,
  AssignmentExpression: among('= += -= *= /= %= &= |= ^= <<= >>= >>>='),
  ConditionalExpression: always,
  SequenceExpression: always,
};

function tokenFault(text: string, token: Token, before = ''): string | undefined {
  if (token.type === tokTypes.string && text.replaceAll('\\\\', '').includes('\\u')) {
    return 'a name or text that is not ASCII';
  }
  if (token.type === tokTypes.name && (text.length > LONGEST_NAME || /[^\w$]/.test(text))) {
    return `a name that is not ASCII, or is longer than ${LONGEST_NAME} characters`;
  }
  return text.startsWith('/') && startsRegExpAfter(before)
    ? `a division after "${before}"`
    : undefined;
}

/** The last check: Espruino parses a function only when it runs, which is too late to find out. */
export function findViolations(code: string): Violation[] {
  const found: Violation[] = [];
  const { tree, tokens } = syntaxOf(code);
  let before = '';
  for (const token of tokens) {
    const text = code.slice(token.start, token.end);
    const what = tokenFault(text, token, before);
    if (what) found.push({ offset: token.start, what });
    before = text;
  }
  fullAncestor(tree, (node, _state, ancestors) => {
    const check = ALLOWED[node.type as AnyNode['type']] as ((node: AnyNode) => boolean) | undefined;
    // Only the wrapper, a function's body and the program itself may declare a function.
    const home = ancestors.at(-3)?.type ?? 'Function';
    const isInBlock = node.type === 'FunctionDeclaration' && !home.includes('Function');
    if (isInBlock || !check?.(node)) {
      const kind = node.type.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
      found.push({
        offset: node.start,
        what: `this ${kind}`,
      });
    }
  });
  return found.sort((a, b) => a.offset - b.offset);
}
