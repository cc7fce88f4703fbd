import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { expectExampleToHold, readExamples } from '../support/examples';
import { run, writeFiles } from '../support/scratch';

/** Makes a user's empty project. */
export function newProject(folder: string, files: Record<string, unknown> = {}): string {
  writeFiles(folder, { 'package.json': { name: 'consumer', private: true }, ...files });
  return folder;
}

/** The first example of the README that was installed with a package. */
export function firstExample(project: string, name: string): string {
  const [example] = readExamples(readFileSync(join(project, 'node_modules', name, 'README.md'), 'utf8'));
  expect(example?.code, `the first example of ${name}`).toMatch(new RegExp(`from '${name}['/]`));
  return example.code;
}

/** Runs an installed package's first example, and loads its entry points, by `import` and by `require`. */
export async function expectPackageToRun(project: string, { name, entryPoints }): Promise<void> {
  const loads = entryPoints.map(({ specifier }) => `import '${specifier}';\n`).join('');
  for (const file of ['example.mjs', 'example.cjs'] as const) {
    await expectExampleToHold(loads + firstExample(project, name), project, file);
  }
}

/** Pipes one `cosmo` command into another, through the link that the package manager made. */
export async function expectCosmoToRun(project: string): Promise<void> {
  const cosmo = join(project, 'node_modules/.bin/cosmo');
  const level = await run(project, [cosmo, 'generate', '--seed', '1', '--pipes', '3', '--margin', '5']);
  expect(JSON.parse(level).pipes).toHaveLength(3);
  expect(await run(project, [cosmo, 'solve', '-'], { input: level })).toMatch(/\bpassable\b/);
}

/** The files of an installed package, its manifest and docs among them, that hold a text. */
export function filesThatMention(installed: string, text: string): string[] {
  return readdirSync(installed, { recursive: true }).filter((file) => {
    const path = join(installed, file);
    return statSync(path).isFile() && readFileSync(path, 'utf8').includes(text);
  });
}
