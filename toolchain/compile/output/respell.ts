import type { AnyNode, Literal } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { SourceMapInput } from 'rollup';
import { startsRegExpAfter } from './lexer.js';
import { exactNumber } from './numbers.js';
import { syntaxOf } from './syntax.js';

/** The word, or the `++` or `--`, that ends at `end`. */
function lastToken(code: string, end: number): string {
  const LONGEST_KEYWORD = 'instanceof'.length;
  return (
    /([\w$]+|\+\+|--)$/.exec(code.slice(Math.max(end - LONGEST_KEYWORD - 1, 0), end))?.[0] ?? ''
  );
}

/**
 * Spells differently what Espruino's parser would misread. This comes last, as Rollup and Terser
 * would fold the numbers and drop the brackets again. Gives null if there is nothing to change.
 */
export function respell(code: string): { code: string; map: SourceMapInput } | null {
  const text = new MagicString(code);
  const wrap = ({ start, end }: AnyNode, before: string, after: string) =>
    text.prependRight(start, before).appendLeft(end, after);

  function respellNumber({ start, end, raw, value }: Literal, parent?: AnyNode): void {
    const exact = exactNumber(Number(value));
    if (exact === raw) return;
    const needsBrackets = parent?.type === 'MemberExpression' || /\w/.test(code.charAt(start - 1));
    text.update(start, end, needsBrackets ? `(${exact})` : exact);
  }

  const visit = (node: AnyNode, parent?: AnyNode) => {
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'number' && respellNumber(node, parent);
      case 'BinaryExpression':
      case 'AssignmentExpression':
        // `i++ / 2` and `x.default / 2` would begin a regular expression.
        if (!node.operator.startsWith('/') || code[node.left.end] !== '/') return;
        return startsRegExpAfter(lastToken(code, node.left.end)) && wrap(node.left, '(', ')');
      case 'MemberExpression':
        // An index takes no comma.
        return node.property.type === 'SequenceExpression' && wrap(node.property, '(', ')');
      case 'ArrowFunctionExpression': {
        // `this` is bound only if Espruino has seen it since the last function began.
        const body = node.expression ? code.slice(node.body.start, node.body.end) : '';
        return (
          /\bthis\b/.test(body) && /=>|\bfunction\b/.test(body) && wrap(node.body, '{return ', '}')
        );
      }
      case 'BlockStatement':
        // A function's text is kept without its last brace, and `return` must not end that text.
        if (!parent?.type.includes('Function') || !code.endsWith('return}', node.end)) return;
        return text.appendLeft(node.end - 1, ';');
      case 'SwitchStatement':
        // A member would be read again for each case. `?:` gives its value instead.
        return node.discriminant.type === 'MemberExpression' && wrap(node.discriminant, '1?', ':0');
      case 'ExpressionStatement':
        // A string loses its text if it is met just as a block has been skipped.
        return (
          !node.directive && /["']/.test(code.charAt(node.start)) && wrap(node.expression, '0,', '')
        );
    }
  };
  fullAncestor(syntaxOf(code).tree, (node, _state, ancestors) =>
    visit(node, ancestors.at(-2) as AnyNode | undefined),
  );
  if (!text.hasChanged()) return null;
  // Rollup takes a decoded map, though its types do not say so.
  const map: unknown = text.generateDecodedMap({ hires: 'boundary' });
  return { code: text.toString(), map: map as SourceMapInput };
}
