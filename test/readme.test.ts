import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { packages, root } from '../scripts/packages.mjs';
import { expectExampleToHold, readExamples } from './support/examples';
import { scratchFolder, writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const project = scratchFolder('readme');
mkdirSync(join(project, 'node_modules/@games'), { recursive: true });
for (const { name, folder } of packages) symlinkSync(folder, join(project, 'node_modules', name), 'junction');

const readmes = ['README.md', ...packages.map(({ shortName }) => `packages/${shortName}/README.md`)];
const examples = readmes.flatMap((readme) =>
  readExamples(readFileSync(join(root, readme), 'utf8')).map(({ line, code }) => {
    // The padding gives a type error the README's line number.
    const [file] = writeFiles(project, { [`${readme}.${line}.mts`]: '\n'.repeat(line) + code });
    return { readme, line, code, file };
  }),
);

describe('the README examples', () => {
  let errors;
  beforeAll(() => {
    errors = typeErrors(examples.map(({ file }) => file));
  }, 120_000);

  it('use packages whose declarations compile', () => {
    expect(errors.filter(({ file }) => !file?.endsWith('.mts'))).toEqual([]);
  });

  for (const { readme, line, code, file } of examples) {
    it(`${readme}:${line} compiles, and prints what it says`, async () => {
      expect(errors.filter((error) => normalize(error.file ?? '') === file)).toEqual([]);
      await expectExampleToHold(code, project, `${readme}.${line}.mjs`);
    });
  }
});

describe('the check of an example', () => {
  it.each([
    ['a wrong value', 'console.log(1 + 1); // 3', /expected/],
    ['a wrong value after a call of several lines', 'console.log(\n  1,\n); // 3', /expected/],
    ['a value that is never printed', 'if (Date.now() < 0) console.log(1); // 1', /expected/],
    ['an exception', "throw new Error('broken');", /broken/],
  ])('fails on %s', async (_name, code, message) => {
    await expect(expectExampleToHold(code, project, 'faulty.mjs')).rejects.toThrow(message);
  });
});
