// Espruino has promises, but no `async`. An async function keeps its variables, and hands the rest
// of itself to `runAsync`, cut into a step for each `await`.
import type { NodePath, types as T, Visitor } from '@babel/core';
import { HELPER_MARK, TOP_LEVEL_AWAIT } from '../../helpers.js';
import { callHelper, t } from '../babel.js';
import { isRound } from './prepare.js';
import { addStatement, liftVariables } from './statements.js';
import { Steps, waits } from './steps.js';

/** Replaces the function's statements from `first` on with a call of `runner`. */
function cutIntoSteps(owner: NodePath<T.Function>, runner: T.Expression, first = 0): void {
  const block = owner.node.body as T.BlockStatement;
  const steps = new Steps((hint) => owner.scope.generateUidIdentifier(hint));
  const stays = (line: T.Statement, index: number) =>
    index < first || t.isFunctionDeclaration(line) || Boolean(line.extra?.['beforeSteps']);
  const staying = block.body.filter(stays);
  const rest = t.blockStatement(block.body.filter((line, index) => !stays(line, index)));
  liftVariables(rest, steps.variables);
  addStatement(rest, steps);
  for (const declared of [...owner.node.params, ...staying]) {
    for (const name in t.getOuterBindingIdentifiers(declared)) steps.variables.delete(name);
  }
  const declarators = [...steps.variables].map((name) => t.variableDeclarator(t.identifier(name)));
  block.body = [
    ...(declarators.length > 0 ? [t.variableDeclaration('var', declarators)] : []),
    ...staying,
    t.returnStatement(t.callExpression(runner, [steps.finish()])),
  ];
  owner.node.async = false;
}

/** Runs last, on code that has only plain statements. */
export const asyncFunctions: Visitor = {
  Function: {
    exit(path) {
      const runner = isRound(path.parent) ? 'runRound' : 'runAsync';
      if (path.node.async) cutIntoSteps(path, t.identifier(HELPER_MARK + runner));
    },
  },
  AwaitExpression(path) {
    if (path.getFunctionParent()) return;
    path.replaceWith(
      callHelper('topLevelAwait', t.identifier(`${HELPER_MARK}runAsync`), path.node.argument),
    );
  },
};

/** Makes steps of the bundle's one function, so that a file's `await` holds up the files after it. */
export function lowerTopLevel(wrapper: NodePath<T.FunctionExpression>): void {
  let runner: T.Expression | undefined;
  wrapper.traverse({
    CallExpression(path) {
      if (!t.isIdentifier(path.node.callee, { name: TOP_LEVEL_AWAIT })) return;
      const [named, awaited] = path.node.arguments as [T.Expression, T.Expression];
      runner = named;
      path.replaceWith(t.awaitExpression(awaited));
    },
  });
  // Espruino reads through the earlier steps to reach a later one, so what can stay outside does.
  if (runner) cutIntoSteps(wrapper, runner, wrapper.node.body.body.findIndex(waits));
}
