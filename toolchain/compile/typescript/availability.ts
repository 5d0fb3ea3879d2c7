// The types are the same for every board. What a family of chip lacks is tagged `@only`, and what
// a single build lacks is in board-gaps.ts. Both are refused here.
import type * as TS from 'typescript';
import type { BoardSpec } from '../../../hardware/boards/spec.js';
import { type Gap, gapsOf } from '../board-gaps.js';
import type { SourceFault } from '../refusal.js';
import { faultAt, findNodes } from './faults.js';
import { type CheckedProgram, isBuiltIn } from './program.js';
import { ts } from './typescript.js';

/** The families of chip that have what is declared here, if not all do. */
export function familiesWith(declaration: TS.Node): string[] | undefined {
  const holder = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  const tag = ts.getJSDocTags(holder).find(({ tagName }) => tagName.text === 'only');
  return tag && String(tag.comment).split(' ');
}

const isName = (node: TS.Node) => ts.isIdentifier(node) || ts.isStringLiteral(node);
const tagged = new WeakMap<TS.SourceFile, TS.Identifier[]>();

function taggedNames(file: TS.SourceFile): TS.Identifier[] {
  const isDeclared = (node: TS.Node): node is TS.Identifier =>
    ts.isIdentifier(node) && (node.parent as TS.NamedDeclaration).name === node;
  const names =
    tagged.get(file) ?? findNodes(file, isDeclared).filter(({ parent }) => familiesWith(parent));
  tagged.set(file, names);
  return names;
}

/** True for `typeof name`, `typeof E.name` and `'name' in E`. */
export function isTestFor(name: TS.Node): boolean {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return isTestFor(parent);
  const isIn =
    ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InKeyword;
  return ts.isTypeOfExpression(parent) || (isIn && parent.left === name);
}

export function meaningOf(name: TS.Identifier | TS.StringLiteral, checker: TS.TypeChecker) {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent)) {
    return checker.getShorthandAssignmentValueSymbol(parent);
  }
  return ts.isBindingElement(parent)
    ? checker.getTypeAtLocation(parent.parent).getProperty(name.text)
    : checker.getSymbolAtLocation(name);
}

/** Such as `Serial3`, `E.asUTF8` or `Graphics.setFontPBF`. */
function fullName(name: string, { parent }: TS.Node): string {
  if (ts.isInterfaceDeclaration(parent)) return `${parent.name.text}.${name}`;
  return ts.isTypeLiteralNode(parent) ? `E.${name}` : name;
}

/** A `catch` block may be meant for another board, as in our driver for pixels. */
const isFallback = (name: TS.Node) => Boolean(ts.findAncestor(name, ts.isCatchClause));

const asksForBoard = (file: TS.SourceFile): boolean =>
  findNodes(file, ts.isPropertyAccessExpression).some(
    (access) => access.name.text === 'BOARD' && access.getText().endsWith('env.BOARD'),
  );

/** Each use of something that the board's Espruino lacks, in a file that does not test for it. */
export function missingOnBoard(
  { program, files }: CheckedProgram,
  board: BoardSpec,
  gaps: readonly Gap[] = gapsOf(board),
): SourceFault[] {
  const foreign = program
    .getSourceFiles()
    .filter((file) => isBuiltIn(file) && file.text.includes('@only'))
    .flatMap(taggedNames)
    .filter(({ parent }) => !familiesWith(parent)?.includes(board.family));
  const lacking: Omit<Gap, 'boards'>[] = [{ names: foreign.map(({ text }) => text) }, ...gaps];

  function faultsIn(file: TS.SourceFile, text: string, why: string | undefined): SourceFault[] {
    if (!file.text.includes(text)) return [];
    const mentions = findNodes(file, isName).filter((name) => name.text === text);
    if (why ? asksForBoard(file) : mentions.some(isTestFor)) return [];
    const uses = mentions.filter((name) => !isTestFor(name) && !(why && isFallback(name)));
    return uses.flatMap((name) => {
      const declaration = meaningOf(name, program.getTypeChecker())?.valueDeclaration;
      if (!declaration || !isBuiltIn(declaration.getSourceFile())) return [];
      const full = fullName(text, declaration);
      const message = why
        ? `${full} does not work on the ${board.title}: ${why}. Leave it out, or use it only ` +
          'where process.env.BOARD names a board on which it works.'
        : `Espruino on the ${board.title} has no ${full}. Leave it out, or use it only where ` +
          `typeof ${full} !== 'undefined'.`;
      return faultAt(file, name.getStart(), message);
    });
  }

  return files.flatMap((file) =>
    lacking.flatMap(({ names, why }) => names.flatMap((text) => faultsIn(file, text, why))),
  );
}
