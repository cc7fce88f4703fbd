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

// A line of the report is marked, to tell it from whatever else an example prints.
const MARK = '\u001e';

/** Writes an example so that each claim reports its output, under the name of the file. Gives the values that it states. */
function writeExample(code: string, folder: string, file: string): string[][] {
  const claims = findClaims(code);
  const marked = claims.reduceRight(
    (text, { start }, index) => `${text.slice(0, start)}logClaim(${index})${text.slice(start + 'console.log'.length)}`,
    code,
  );
  const logClaim = `
    import { format as formatClaim } from 'node:util';
    function logClaim(claim) {
      return (...values) => console.log('${MARK}' + JSON.stringify({ file: ${JSON.stringify(file)}, claim, text: formatClaim(...values) }));
    }`;
  const module = file.endsWith('.cjs') ? ts.ModuleKind.CommonJS : ts.ModuleKind.ESNext;
  writeFiles(folder, { [file]: ts.transpile(`${logClaim}\n${marked}`, { module, target: ts.ScriptTarget.ES2022 }) });
  return claims.map(({ value }) => [value]);
}

const RUNNER = `
  for (const file of process.argv.slice(2)) {
    const error = await import('./' + file).then(() => null, (thrown) => String(thrown?.stack ?? thrown));
    console.log('${MARK}' + JSON.stringify({ file, error }));
  }`;

/**
 * Runs examples in a folder, one after another in one process, each as ESM or CommonJS by its file's extension. Gives for
 * each file a function which expects that it ran to its end and printed each value that it states.
 */
export async function runExamples(
  folder: string,
  examples: Record<string, string>,
): Promise<Record<string, () => void>> {
  const stated = Object.entries(examples).map(([file, code]) => [file, writeExample(code, folder, file)] as const);
  writeFiles(folder, { 'run-examples.mjs': RUNNER });
  const output = await run(folder, [process.execPath, 'run-examples.mjs', ...Object.keys(examples)]);
  const report = output
    .split('\n')
    .flatMap((line) => (line.startsWith(MARK) ? [JSON.parse(line.slice(MARK.length))] : []));

  const checks = stated.map(([file, values]) => {
    const own = report.filter((line) => line.file === file);
    // Node wraps a long value, and the manual states it on one line.
    const printed = values.map((_, index) =>
      own.filter(({ claim }) => claim === index).map(({ text }) => text.replace(/\n */g, ' ')),
    );
    const check = () => {
      const ending = own.find((line) => 'error' in line);
      if (ending?.error !== null) throw new Error(ending?.error ?? `${file} did not run to its end`);
      expect(printed).toEqual(values);
    };
    return [file, check];
  });
  return Object.fromEntries(checks);
}

/** Runs one example in a process of its own. */
export async function expectExampleToHold(code: string, folder: string, file: `${string}.${'mjs' | 'cjs'}`) {
  (await runExamples(folder, { [file]: code }))[file]();
}
