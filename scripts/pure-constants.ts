import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import ts from 'typescript';

/** Whether evaluating an expression meets a node that passes the test. The body of a function is not evaluated. */
function evaluates(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return !ts.isFunctionLike(node) && (test(node) || !!node.forEachChild((child) => evaluates(child, test)));
}

const mightHaveEffects = (node: ts.Node): boolean =>
  ts.isCallLikeExpression(node) ||
  ts.isPropertyAccessExpression(node) ||
  ts.isSpreadElement(node) ||
  ts.isSpreadAssignment(node) ||
  ts.isTemplateExpression(node);

function markPure(path: string, text: string): string {
  return ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
    .filter((value) => evaluates(value, mightHaveEffects) && !evaluates(value, ts.isAwaitExpression))
    .reduceRight(
      (code, { pos, end }) =>
        `${code.slice(0, pos)}/* @__PURE__ */ (() => (${code.slice(pos, end)}))()${code.slice(end)}`,
      text,
    );
}

/**
 * Marks each top-level constant as free of side effects. `sideEffects: false` lets a user's bundler drop whole files
 * only, and a build has few files, so without this every schema and table would come along with any one import.
 * Smaller modules leave the other constants of each module in, and a plain annotation does not cover the calls nested in a
 * schema or a table, so every such constant would need this wrapper by hand.
 */
export const pureConstants: Plugin = {
  name: 'pure-constants',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: markPure(path, await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
