// The first promise: programs written against an earlier release, using every export of it, still compile and run.
// `GAMES_CHECKOUT` names another built checkout to try them on, such as that of the release itself.
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packages, root } from '../scripts/packages.mjs';
import { expectExampleToHold } from './support/examples';
import { scratchFolder, writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const checkout = resolve(root, process.env.GAMES_CHECKOUT ?? '.');
const project = scratchFolder('released');
mkdirSync(join(project, 'node_modules/@games'), { recursive: true });
for (const { name, shortName } of packages) {
  symlinkSync(join(checkout, 'packages', shortName), join(project, 'node_modules', name), 'junction');
}

const folder = join(import.meta.dirname, 'released');
const programs = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, code: readFileSync(join(folder, file), 'utf8') }));

it('the programs compile strictly, as ESM and as CommonJS', () => {
  const files = programs.flatMap(({ file, code }) =>
    writeFiles(project, { [`${file}.mts`]: code, [`${file}.cts`]: code }),
  );
  expect(typeErrors(files, { noImplicitOverride: true }).map(({ text }) => text)).toEqual([]);
});

describe.each(programs)('$file', ({ file, code }) => {
  it.each(['mjs', 'cjs'] as const)('runs as %s', (format) => expectExampleToHold(code, project, `${file}.${format}`));
});
