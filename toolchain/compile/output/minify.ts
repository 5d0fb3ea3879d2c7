import type { SourceMapInput } from 'rollup';
import type { MinifyOptions } from 'terser';
import { load } from '../platform.js';
import { inlineFunctions } from './inline.js';
import { KEYWORDS } from './lexer.js';

const { minify_sync } = load('terser');

/** No `E`, and no digits as in `D2`: a built-in's name cannot be an arrow's parameter on Espruino. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ_$';

function shortName(index: number): string {
  const head = index < LETTERS.length ? '' : shortName(Math.floor(index / LETTERS.length) - 1);
  return head + LETTERS.charAt(index % LETTERS.length);
}

/** Terser avoids JavaScript's keywords, but not `of`. */
const names = { get: (n: number) => shortName(n) + (KEYWORDS.has(shortName(n)) ? '0' : '') };

const FORMAT = {
  ascii_only: true,
  comments: false,
  keep_numbers: true,
  keep_quoted_props: true,
  // Terser would otherwise go through its tree once more, to take it apart.
  ast: true,
};

/** As much of Terser's own syntax tree, which has no types, as it takes to reach the statements. */
interface Tree {
  body: { TYPE: string; body?: { expression?: { body?: { TYPE: string }[] } } }[];
}

/** In a cycle of imports, one file may call a function of another that stands later in the bundle. */
function withFunctionsFirst(code: string): Tree {
  const options = { compress: false, mangle: false, format: { ast: true, code: false } };
  const { ast } = minify_sync(code, options as MinifyOptions) as { ast: Tree };
  const isFunction = ({ TYPE }: { TYPE: string }) => Number(TYPE === 'Defun');
  (ast.body.at(-1)?.body?.expression?.body ?? ast.body).sort(
    (a, b) => isFunction(b) - isFunction(a),
  );
  return ast;
}

/** Shortens names and drops spaces. Terser's `compress` writes code that Espruino gets wrong. */
export function minify(
  code: string,
  hasCycles: boolean,
  keepsNames = false,
  toInline?: ReadonlySet<string>,
): { code: string; map: SourceMapInput } {
  const inlined = toInline && !hasCycles && inlineFunctions(code, toInline);
  const input = inlined || (hasCycles ? withFunctionsFirst(code) : code);
  const result = minify_sync(input as never, {
    parse: { spidermonkey: Boolean(inlined) } as MinifyOptions['parse'],
    compress: false,
    mangle: !keepsNames && { nth_identifier: names },
    format: { ...FORMAT },
    sourceMap: true,
  });
  return { code: result.code ?? '', map: result.decoded_map as SourceMapInput };
}
