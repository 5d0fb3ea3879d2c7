import { parse, type Program, type Token } from 'acorn';
import { cacheByText } from '../cache.js';

const last = cacheByText<{ tree: Program; tokens: Token[] }>();

/** A bundle's tree and tokens, which are not to be changed. Most bundles pass two steps unchanged. */
export const syntaxOf = (code: string) =>
  last('bundle', code, () => {
    const tokens: Token[] = [];
    const tree = parse(code, { ecmaVersion: 'latest', onToken: tokens, preserveParens: true });
    return { tree, tokens };
  });
