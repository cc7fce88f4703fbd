import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { packages, root } from '../scripts/packages.mjs';
import { docComments, readExamples, runExamples } from './support/examples';
import { linkedProject } from './support/linked-project';
import { writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const project = linkedProject('readme');

const filesIn = (folder, extension) =>
  (existsSync(join(root, folder)) ? readdirSync(join(root, folder), { recursive: true }) : [])
    .filter((file) => file.endsWith(extension))
    .map((file) => `${folder}/${file}`);

const sources = [
  'README.md',
  ...packages.flatMap(({ shortName }) => [
    `packages/${shortName}/README.md`,
    ...filesIn(`packages/${shortName}/docs`, '.md'),
    ...filesIn(`packages/${shortName}/src`, '.ts'),
  ]),
].map((source) => ({ source, text: readFileSync(join(root, source), 'utf8') }));

const examples = sources.flatMap(({ source, text }) =>
  readExamples(source.endsWith('.ts') ? docComments(text) : text).map(({ line, code }) => {
    // The padding gives a type error the source's line number.
    const [file] = writeFiles(project, { [`${source}.${line}.mts`]: '\n'.repeat(line) + code });
    return { source, line, code, file };
  }),
);

describe('the examples', () => {
  let errors, checks;
  beforeAll(async () => {
    errors = typeErrors(examples.map(({ file }) => file));
    checks = await runExamples(
      project,
      Object.fromEntries(examples.map(({ source, line, code }) => [`${source}.${line}.mjs`, code])),
    );
  });

  it('use packages whose declarations compile', () => {
    expect(errors.filter(({ file }) => !file?.endsWith('.mts'))).toEqual([]);
  });

  it('in doc comments are all fenced as ts, so that none is passed over', () => {
    const unfenced = sources.filter(
      ({ source, text }) => source.endsWith('.ts') && /@example(?![^@`]*```ts\n)/.test(docComments(text)),
    );
    expect(unfenced.map(({ source }) => source)).toEqual([]);
  });

  for (const { source, line, file } of examples) {
    it(`${source}:${line} compiles, and prints what it says`, () => {
      expect(errors.filter((error) => normalize(error.file ?? '') === file)).toEqual([]);
      checks[`${source}.${line}.mjs`]();
    });
  }
});

it('finds an example in a doc comment, at its line', () => {
  const source = [
    'const a = 2',
    '  * 3;',
    '/**',
    ' * @example',
    ' * ```ts',
    ' * one();',
    ' *',
    ' *   two();',
    ' * ```',
    ' */',
  ];
  expect(readExamples(docComments(source.join('\n')))).toEqual([{ line: 5, code: 'one();\n\n  two();\n' }]);
});

describe('the check of an example', () => {
  it.each([
    ['a wrong value', 'console.log(1 + 1); // 3', /expected/],
    ['a wrong value after a call of several lines', 'console.log(\n  1,\n); // 3', /expected/],
    ['a value that is never printed', 'if (Date.now() < 0) console.log(1); // 1', /expected/],
    ['an exception', "throw new Error('broken');", /broken/],
    ['an early exit', 'process.exit(0);', /did not run to its end/],
  ])('fails on %s', async (_name, code, message) => {
    const checks = await runExamples(project, { 'sound.mjs': 'console.log(3); // 3', 'faulty.mjs': code });
    checks['sound.mjs']();
    expect(checks['faulty.mjs']).toThrow(message);
  });
});
