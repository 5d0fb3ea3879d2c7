// Rewrites a script so that every statement pays for its time before it runs. That gives handlers
// a duration, lets busy-wait loops end, and stops endless ones in the same place on any engine.
import { type AnyNode, parse } from 'acorn';
import { COST_MS } from '../costs.js';

/** The globals that metered code calls: with each statement's cost, and with each caught value. */
export const TICK = '__tick';
export const CAUGHT = '__caught';

/** Replaces `removed` characters at `at` in the source. */
export interface Edit {
  at: number;
  removed: number;
  text: string;
}

export interface Metered {
  source: string;
  code: string;
  /** In order. None adds or removes a line. */
  edits: Edit[];
  /** The names that the script declares at its top level. */
  globals: string[];
  /** The edits that charge for the statements at its top level. */
  openings: Edit[];
}

const isNode = (value: unknown): value is AnyNode =>
  typeof value === 'object' && value !== null && 'type' in value;
const isStatement = (node: AnyNode): boolean => /(Statement|Declaration)$/.test(node.type);
const isLoop = (node: AnyNode): boolean => /^(For|While|DoWhile)/.test(node.type);
/** True of what can take much memory at one stroke. */
const mayGrow = (node: AnyNode): boolean =>
  /^(NewExpression|SpreadElement)$/.test(node.type) ||
  (node.type === 'Identifier' &&
    /^(Array|apply|concat|fill|join|map|repeat|slice|split)$/.test(node.name));
const tick = (ms: number, grows = false): string => `${TICK}(${ms.toFixed(4)}${grows ? ',1' : ''})`;

class Rewriter {
  readonly edits: Edit[] = [];
  readonly globals: string[] = [];
  readonly openings: Edit[] = [];
  /** How many nodes so far may take much memory. */
  growers = 0;

  insert(at: number, text: string, removed = 0): Edit {
    const edit = { at, removed, text };
    this.edits.push(edit);
    return edit;
  }

  /** Meters all below `node`. Returns the cost of what is not in a statement of its own. */
  visit(node: AnyNode): number {
    if (mayGrow(node)) this.growers++;
    if (node.type === 'CatchClause') {
      const value = node.param?.type === 'Identifier' ? node.param.name : '';
      this.insert(node.body.start + 1, `${CAUGHT}(${value});`);
    }
    if ('params' in node) {
      this.function(node.params, node.body);
      return COST_MS.node + (node.end - node.start) * COST_MS.definedCharacter;
    }
    const bodies: AnyNode[] = [];
    let cost = COST_MS.node;
    for (const member of Object.values(node)) {
      if (typeof member !== 'object') continue;
      for (const child of Array.isArray(member) ? member : [member]) {
        if (!isNode(child)) continue;
        if (this.isBody(child, node)) bodies.push(child);
        else cost += this.visit(child);
      }
    }
    for (const body of bodies) this.body(body, node, cost);
    return cost;
  }

  isBody(child: AnyNode, parent: AnyNode): boolean {
    if (isLoop(parent)) return 'body' in parent && child === parent.body;
    // Nothing may come between a label and its loop, nor round the blocks of a `try`.
    return isStatement(child) && !/^(Labeled|Try|Catch)/.test(parent.type);
  }

  body(node: AnyNode, parent: AnyNode, parentCost: number): void {
    const inList = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type);
    const opening = this.insert(node.start, '');
    if (parent.type === 'Program') this.openings.push(opening);
    const closing = parent.type === 'Program' ? this.declare(node) : '';
    const { growers } = this;
    const own = this.visit(node);
    opening.text = `${inList ? '' : '{'}${tick(isLoop(parent) ? own + parentCost : own, this.growers > growers)};`;
    this.insert(node.end, inList ? closing : '}');
  }

  function(params: AnyNode[], body: AnyNode): void {
    params.forEach((param) => this.visit(param));
    const call = COST_MS.call + params.length * COST_MS.node;
    if (body.type === 'BlockStatement') {
      this.insert(body.start + 1, `${tick(call)};`);
      this.visit(body);
    } else {
      const opening = this.insert(body.start, '');
      const { growers } = this;
      opening.text = `(${tick(call + this.visit(body), this.growers > growers)},`;
      this.insert(body.end, ')');
    }
  }

  /**
   * Makes a top-level declaration a `var`, since Espruino keeps all of them in the global object,
   * hoists no function, and shows the new value on its console. Returns the text to go after it.
   */
  declare(node: AnyNode): string {
    if (node.type === 'VariableDeclaration') {
      this.insert(node.start, 'var', node.kind.length);
      const names = node.declarations.flatMap(({ id }) => ('name' in id ? [id.name] : []));
      this.globals.push(...names);
      return `;${names.at(-1) ?? ''};`;
    }
    if (node.type !== 'FunctionDeclaration' && node.type !== 'ClassDeclaration') return '';
    if (!node.id) return '';
    this.globals.push(node.id.name);
    this.insert(node.start, `${node.id.name}=`);
    // Left in, the name would hide the global from a function that replaces itself.
    if (node.type === 'FunctionDeclaration') this.insert(node.id.start, '', node.id.name.length);
    return ';';
  }
}

function rewrite(source: string): Metered {
  const rewriter = new Rewriter();
  rewriter.visit(parse(source, { ecmaVersion: 2022 }));
  const edits = rewriter.edits.sort((a, b) => a.at - b.at);
  let code = '';
  let copied = 0;
  for (const { at, removed, text } of edits) {
    code += source.slice(copied, at) + text;
    copied = at + removed;
  }
  const { globals, openings } = rewriter;
  return { source, code: code + source.slice(copied), edits, globals, openings };
}

/** Tests boot the same few programs over and over. */
const REMEMBERED_SCRIPTS = 32;
const remembered = new Map<string, Metered>();

/** Throws a SyntaxError with the offset of the fault as `pos`. */
export function meter(source: string): Metered {
  const metered = remembered.get(source) ?? rewrite(source);
  remembered.delete(source);
  remembered.set(source, metered);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > REMEMBERED_SCRIPTS) remembered.delete(oldest);
  return metered;
}
