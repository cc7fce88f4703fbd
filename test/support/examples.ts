import ts from 'typescript';
import { expect } from 'vitest';
import { run, writeFiles } from './scratch';

export interface Example {
  /** The line of the opening fence. */
  line: number;
  code: string;
}

/** The `ts` blocks of a Markdown text. */
export function readExamples(markdown: string): Example[] {
  return [...markdown.matchAll(/^ *```(?:ts|typescript)\n(.*?)^ *```$/gms)].map((match) => ({
    line: markdown.slice(0, match.index).split('\n').length,
    code: match[1],
  }));
}

/** The Markdown in a source file's doc comments, each line of it where it was. All other lines are left empty. */
export function docComments(source: string): string {
  return source.replace(/^(?: *\*(?!\/) ?(.*)|.*)$/gm, '$1');
}

/** Each `console.log(x); // value` of a program: where the call starts, and the value that it states. */
function findClaims(code: string): { start: number; value: string }[] {
  const claims = [];
  const source = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'console.log') {
      const comment = /^[);]* *\/\/ (.*)/.exec(code.slice(node.end));
      if (comment) claims.push({ start: node.getStart(), value: comment[1] });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return claims;
}

// A claim's output is marked with its number, to tell it from whatever else the example prints.
const MARK = '\u001e';
const LOG_CLAIM = `
import { format as formatClaim } from 'node:util';
function logClaim(index) {
  return (...values) => console.log('${MARK}' + JSON.stringify([index, formatClaim(...values)]));
}`;

/** Runs an example in a folder, as ESM or CommonJS by the file's extension, and expects each value that it states. */
export async function expectExampleToHold(code: string, folder: string, file: `${string}.${'mjs' | 'cjs'}`) {
  const claims = findClaims(code);
  const marked = claims.reduceRight(
    (text, { start }, index) => `${text.slice(0, start)}logClaim(${index})${text.slice(start + 'console.log'.length)}`,
    code,
  );
  const module = file.endsWith('.cjs') ? ts.ModuleKind.CommonJS : ts.ModuleKind.ESNext;
  writeFiles(folder, { [file]: ts.transpile(`${LOG_CLAIM}\n${marked}`, { module, target: ts.ScriptTarget.ES2022 }) });

  const output = await run(folder, [process.execPath, file]);
  const printed = claims.map(() => []);
  for (const line of output.split('\n').filter((line) => line.startsWith(MARK))) {
    const [index, text] = JSON.parse(line.slice(MARK.length));
    // Node wraps a long value, and the README states it on one line.
    printed[index].push(text.replace(/\n */g, ' '));
  }
  expect(printed).toEqual(claims.map(({ value }) => [value]));
}
