// On Espruino each function that exists takes about six blocks of memory, and each call a tenth of a
// millisecond. This lets the firmware be written in small functions, and pay for few of them.
import {
  type AnyNode,
  type CallExpression,
  type ExpressionStatement,
  type FunctionDeclaration,
  type FunctionExpression,
  parse,
} from 'acorn';
import { full, fullAncestor } from 'acorn-walk';

/**
 * First in a function that a press may have to wait for. Espruino reads through a function each time
 * that it meets one, so none is moved into such a function, and it is not moved into another.
 */
const HOT = 'use hot';
/** The most source text that the copies of one formula may come to. */
const MOST_COPIED_CHARACTERS = 400;

interface Use {
  name: AnyNode;
  /** From the statement at the top level, down to the name's parent. */
  around: AnyNode[];
  /** The names that are declared inside that statement. */
  hiding(): string[];
}

/** The members in which a node may declare a name. */
type Declaring = { id?: AnyNode | null; params?: AnyNode[]; param?: AnyNode | null };

function nodesIn(root: AnyNode, test: (node: AnyNode) => boolean): AnyNode[] {
  const found: AnyNode[] = [];
  full(root, (node) => void (test(node as AnyNode) && found.push(node as AnyNode)));
  return found;
}

const isFunction = (node: AnyNode) => 'params' in node;
const isDeclaration = (node: AnyNode): node is FunctionDeclaration =>
  node.type === 'FunctionDeclaration';
const isEffect = ({ type }: AnyNode) => /^(Call|New|Assignment|Update)Expression$/.test(type);
const isAtom = ({ type }: AnyNode) => type === 'Identifier' || type === 'Literal';
const nameOf = (node: AnyNode) => (node.type === 'Identifier' ? node.name : '');
const namesIn = (root: AnyNode) => nodesIn(root, (node) => node.type === 'Identifier').map(nameOf);
const isHotMark = (node: AnyNode) => 'directive' in node && node.directive === HOT;
const isHot = (node: AnyNode) => isDeclaration(node) && node.body.body.some(isHotMark);

/** No step changes a node's place in the text, so the copies share that. */
function copyOf<T>(part: T): T {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map(copyOf) as T;
  const copy = { ...part };
  for (const key in copy) if (key !== 'loc') copy[key] = copyOf(copy[key]);
  return copy;
}

function replace(node: AnyNode, replacement: object): void {
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, replacement);
}

/** The names that are declared anywhere inside a statement of the top level. */
function localsOf(statement: AnyNode): string[] {
  const own: AnyNode[] = 'declarations' in statement ? statement.declarations : [statement];
  const locals: AnyNode[] = [];
  full(statement, (node) => {
    const { id, params = [], param } = node as Declaring;
    if (id && !own.includes(node as AnyNode)) locals.push(id);
    if (param) locals.push(param);
    for (const each of params) locals.push(each);
  });
  return locals.map(nameOf);
}

/** True if the names that the function takes from the top level mean the same at each use. */
function fits(fn: FunctionDeclaration, uses: Use[]): boolean {
  const own = localsOf(fn);
  const free = new Set([fn.id.name, ...namesIn(fn.body).filter((name) => !own.includes(name))]);
  return uses.every(
    ({ around, hiding }) => around[0] !== fn && !hiding().some((name) => free.has(name)),
  );
}

function callOf({ name, around }: Use): CallExpression | undefined {
  const parent = around.at(-1);
  return parent?.type === 'CallExpression' && parent.callee === name ? parent : undefined;
}

/** Copies a function that is one expression to each of its calls, if the order of events is kept. */
function copyFormula(fn: FunctionDeclaration, uses: Use[]): boolean {
  const [line, more] = fn.body.body;
  const isStatement = line?.type === 'ExpressionStatement';
  const formula = isStatement ? line.expression : line?.type === 'ReturnStatement' && line.argument;
  if (!formula || more || nodesIn(formula, isFunction).length > 0) return false;
  if (uses.length > 1 && (formula.end - formula.start) * uses.length > MOST_COPIED_CHARACTERS)
    return false;

  const params = fn.params.map(nameOf);
  const effects = nodesIn(formula, isEffect);
  const readsOf = (root: AnyNode, param: string) =>
    namesIn(root).filter((name) => name === param).length;
  // An argument is now read where its parameter was, so nothing may have happened by then.
  const isReadFirst = (param: string) =>
    effects.every((effect) => readsOf(effect, param) === readsOf(formula, param)) &&
    !effects.some(
      (effect) =>
        'operator' in effect && nameOf('left' in effect ? effect.left : effect.argument) === param,
    );
  const suits = (use: Use): boolean => {
    const values = callOf(use)?.arguments;
    if (values?.length !== params.length) return false;
    if (isStatement && use.around.at(-2)?.type !== 'ExpressionStatement') return false;
    return values.every((value, i) => {
      const isPlain = nodesIn(value, (node) => isEffect(node) || isFunction(node)).length === 0;
      return isAtom(value) || (isPlain && readsOf(formula, params[i] as string) === 1);
    });
  };
  if (!params.every(isReadFirst) || !uses.every(suits) || !fits(fn, uses)) return false;

  for (const call of uses.map(callOf) as CallExpression[]) {
    const copy = copyOf(formula);
    for (const node of nodesIn(copy, (part) => params.includes(nameOf(part)))) {
      replace(node, copyOf(call.arguments[params.indexOf(nameOf(node))] as AnyNode));
    }
    replace(call, copy);
  }
  return true;
}

/** Writes a function out where it is used, if that is once or it is short. It then exists only while it is needed. */
function moveToUses(fn: FunctionDeclaration, uses: Use[]): boolean {
  if (isHot(fn) || uses.some(({ around }) => isHot(around[0] as AnyNode))) return false;
  if ((fn.end - fn.start) * (uses.length - 1) > MOST_COPIED_CHARACTERS / 2) return false;
  // Copies of a function that is passed on would no longer be equal.
  if (uses.length > 1 && !uses.every(callOf)) return false;
  if (nodesIn(fn, ({ type }) => type === 'ThisExpression').length > 0) return false;
  if (!fits(fn, uses)) return false;
  const arrow = { ...fn, type: 'ArrowFunctionExpression', id: null };
  for (const { name } of uses) replace(name, uses.length > 1 ? copyOf(arrow) : arrow);
  return true;
}

/** Where a statement uses each of these names. */
function usesIn(statement: AnyNode, names: ReadonlySet<string>): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  let locals: string[] | undefined;
  const hiding = () => (locals ??= localsOf(statement));
  fullAncestor(statement, (node, _, ancestors) => {
    const name = nameOf(node as AnyNode);
    if (!names.has(name) || ('id' in statement && statement.id === node)) return;
    const use = { name: node, around: ancestors.slice(0, -1), hiding } as Use;
    uses.set(name, [...(uses.get(name) ?? []), use]);
  });
  return uses;
}

/** `var a = 1; var b = 2;` becomes `var a = 1, b = 2;`. */
function joinVariables(statements: AnyNode[]): void {
  for (let i = statements.length - 1; i > 0; i--) {
    const [first, second] = [statements[i - 1], statements[i]];
    if (first?.type !== 'VariableDeclaration' || second?.type !== 'VariableDeclaration') continue;
    if (first.kind !== second.kind) continue;
    first.declarations.push(...second.declarations);
    statements.splice(i, 1);
  }
}

/** The syntax tree of a bundle, without those of the named top-level functions that it can do without. */
export function inlineFunctions(code: string, names: ReadonlySet<string>): AnyNode {
  const tree = parse(code, { ecmaVersion: 'latest', locations: true, sourceFile: 'bundle' });
  const call = (tree.body.at(-1) as ExpressionStatement).expression as CallExpression;
  const wrapper = call.callee as FunctionExpression;
  const statements: AnyNode[] = wrapper.body.body;
  const index = new Map(statements.map((statement) => [statement, usesIn(statement, names)]));
  for (const inline of [copyFormula, moveToUses]) {
    for (const fn of statements.filter(isDeclaration)) {
      if (!names.has(fn.id.name)) continue;
      const uses = [...index.values()].flatMap((all) => all.get(fn.id.name) ?? []);
      if (!inline(fn, uses)) continue;
      statements.splice(statements.indexOf(fn), 1);
      index.delete(fn);
      for (const user of new Set(uses.map(({ around }) => around[0] as AnyNode)))
        index.set(user, usesIn(user, names));
    }
  }
  for (const node of nodesIn(tree, ({ type }) => type === 'BlockStatement')) {
    const lines = (node as FunctionDeclaration['body']).body;
    if (lines[0] && isHotMark(lines[0])) lines.shift();
    joinVariables(lines);
  }
  return tree;
}
