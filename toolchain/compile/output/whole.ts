// The two changes that need all the files at once.
import type { NodePath, types as T, Visitor } from '@babel/core';
import { lowerTopLevel } from '../lower/await/functions.js';
import { babel, SETTINGS, t } from '../lower/babel.js';
import type { Mapped } from '../typescript/emit.js';
import { isEspruinoGlobal } from './global-names.js';
import { KEYWORDS, LONGEST_NAME } from './lexer.js';

/** Short names would have kept clear of these. */
const unfitNames = (wrapper: NodePath): Visitor => ({
  Scopable({ scope }) {
    const hidesGlobals = scope === wrapper.scope || scope.path.isArrowFunctionExpression();
    for (const name of scope.path.isProgram() ? [] : Object.keys(scope.bindings)) {
      const plain = name.replace(/[^\w$]/g, '_').slice(0, LONGEST_NAME - 'a margin'.length);
      const isUnfit = /[^\w$]/.test(name) || name.length > LONGEST_NAME || KEYWORDS.has(name);
      if (!isUnfit && !(hidesGlobals && isEspruinoGlobal(name))) continue;
      let fit = `${plain}_`;
      while (scope.hasReference(fit) || scope.hasGlobal(fit)) fit += '_';
      scope.getProgramParent().references[fit] = true;
      scope.rename(name, fit);
    }
  },
});

/** Without the function around them, the top-level variables are globals. */
function unwrap(program: NodePath<T.Program>, wrapper: NodePath<T.FunctionExpression>): void {
  program.traverse(unfitNames(wrapper));
  const lines = wrapper.node.body.body.map((line) =>
    t.isReturnStatement(line) && line.argument ? t.expressionStatement(line.argument) : line,
  );
  program.node.body.splice(-1, 1, ...lines);
}

/** Lowers `await` at the top level, and opens a debugging build up. */
export function finishWhole(code: string, debug: boolean): Mapped {
  const Program = (program: NodePath<T.Program>) => {
    const last = program.get('body').at(-1);
    const wrapper = last?.get('expression.callee') as NodePath<T.FunctionExpression>;
    lowerTopLevel(wrapper);
    program.scope.crawl();
    if (debug) unwrap(program, wrapper);
    program.stop();
  };
  const result = babel.transformSync(code, {
    ...SETTINGS,
    sourceType: 'script',
    compact: false,
    sourceMaps: true,
    plugins: [{ visitor: { Program } }],
  });
  return { code: result?.code ?? '', map: JSON.stringify(result?.map) };
}
