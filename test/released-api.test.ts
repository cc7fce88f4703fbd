// The first promise, for types: every export in each release's API reports can still be read and written as it was.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { promiseProgram } from './support/api-promise';
import { linkedProject } from './support/linked-project';
import { writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const project = linkedProject('released-api');
const folder = join(import.meta.dirname, 'released');

const reports = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.api.md'))
  .map((file) => ({
    stem: file.replace(/\W/g, '-'),
    specifier: `@games/${basename(file, '.api.md').replaceAll('.', '/')}`,
    report: readFileSync(join(folder, file), 'utf8'),
  }));

// Each is a made-up release, and today's declaration of the same names.
const CHANGES = [
  ['an export is gone', 'const a: 1;', 'const b: 1;', false],
  ['a field is gone', 'interface A { a: 1; b: 1 }', 'interface A { a: 1 }', false],
  ['a field became optional', 'interface A { a: 1 }', 'interface A { a?: 1 }', false],
  ['a field is new and required', 'interface A { a: 1 }', 'interface A { a: 1; b: 1 }', false],
  ['a field may hold a new shape', 'interface A { a: number }', 'interface A { a: number | number[] }', false],
  ['a set of strings lost a member', "type A = 'a' | 'b';", "type A = 'a';", false],
  ['a parameter is narrower', "function f(a: 'a' | 'b'): 1;", "function f(a: 'a'): 1;", false],
  ['a result may be null', 'function f(): string;', 'function f(): string | null;', false],
  ['a method is gone', 'class A { a(): 1; b(): 1 }', 'class A { a(): 1 }', false],
  ['a field is new and optional', 'interface A { a: 1 }', 'interface A { a: 1; b?: 1 }', true],
  ['a set of strings gained a member', "type A = 'a';", "type A = 'a' | 'b';", true],
  ['a callback gets less', 'function f(on: (a: { b: 1 }) => 1): 1;', 'function f(on: (a: {}) => 1): 1;', false],
  ['a class gained a method', 'class A { a(): A }', 'class A { a(): A; b(): 1 }', true],
].map(([change, before, after, isKept], index) => ({ change, before, after, isKept, stem: `change-${index}-` }));

let errors;
const errorsOf = (stem) => errors.filter(({ file }) => basename(file ?? stem).startsWith(stem));

beforeAll(() => {
  const programs = [
    ...reports.map(({ report, specifier, stem }) => promiseProgram(report, specifier, stem)),
    ...CHANGES.map(({ before, after, stem }) => ({
      ...promiseProgram(`\`\`\`ts\nexport ${before}\n\`\`\``, `./${stem}today.mjs`, stem),
      [`${stem}today.d.mts`]: `export ${after}`,
    })),
  ];
  errors = typeErrors(programs.flatMap((files) => writeFiles(project, files)));
});

it.each(reports)('keeps $stem', ({ stem }) => {
  expect(errorsOf(stem).map(({ source, text }) => `${source}\n${text}`)).toEqual([]);
});

it.each(CHANGES)('judges rightly that $change', ({ stem, isKept }) => {
  expect(errorsOf(stem).length === 0).toBe(isKept);
});
