// Each packed package, installed with nothing beside it but its peers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { packages, root } from '../../scripts/packages.mjs';
import { run, scratchFolder, writeFiles } from '../support/scratch';
import { typeErrors } from '../support/type-errors';
import { expectCosmoToRun, expectPackageToRun, filesThatMention, firstExample, newProject } from './consumer';

const scratch = scratchFolder('tarballs');
const tarballs = inject('tarballs');

describe.each(packages)('$name', (library) => {
  const { name, shortName, manifest, entryPoints } = library;
  const needed = [name, ...Object.keys(manifest.peerDependencies ?? {})].map((each) => tarballs[each]);
  const projects = { npm: join(scratch, shortName, 'npm'), pnpm: join(scratch, shortName, 'pnpm') };

  beforeAll(async () => {
    await run(newProject(projects.npm), ['npm', 'install', ...needed]);
    await run(newProject(projects.pnpm), ['pnpm', 'add', ...needed]);
  });

  it.each(['npm', 'pnpm'])('runs by import and by require, installed with %s', async (manager) => {
    await expectPackageToRun(projects[manager], library);
    if (manifest.bin) await expectCosmoToRun(projects[manager]);
  });

  it.each([
    { module: 'nodenext', moduleResolution: 'nodenext' },
    { module: 'preserve', moduleResolution: 'bundler' },
  ])('compiles in a strict consumer under $moduleResolution', (options) => {
    const reexports = entryPoints.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';\n`);
    const code = reexports.join('') + firstExample(projects.pnpm, name);
    const files = writeFiles(projects.pnpm, { 'consumer.mts': code, 'consumer.cts': code });
    expect(typeErrors(files, options)).toEqual([]);
  });

  it('holds its build, README and licence, and no test or workspace range', () => {
    const installed = join(projects.npm, 'node_modules', name);
    const files = readdirSync(installed, { recursive: true });
    expect(files).toEqual(expect.arrayContaining(['dist', 'README.md', 'LICENSE']));
    expect(files.filter((file) => /^(src|test|bench)\b|\.test\./.test(file))).toEqual([]);
    expect(readFileSync(join(installed, 'package.json'), 'utf8')).not.toContain('workspace:');
  });

  it('neither depends on nor mentions the private package that it bundles', () => {
    const installed = join(projects.npm, 'node_modules', name);
    expect(filesThatMention(installed, '@games/internal')).toEqual([]);
  });

  it('satisfies publint', async () => {
    await run(root, ['pnpm', 'exec', 'publint', '--strict', tarballs[name]]);
  });

  it('satisfies are-the-types-wrong', async () => {
    const subpaths = entryPoints.map(({ specifier }) => specifier.replace(name, '.'));
    await run(root, ['pnpm', 'exec', 'attw', tarballs[name], '--no-definitely-typed', '--entrypoints', ...subpaths]);
  });
});
