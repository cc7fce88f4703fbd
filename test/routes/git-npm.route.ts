// The whole repository installed from a git URL by npm, as the one package `games`.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { packages, readJson } from '../../scripts/packages.mjs';
import { expectExampleToHold, readExamples } from '../support/examples';
import { run, scratchFolder, writeFiles } from '../support/scratch';
import { typeErrors } from '../support/type-errors';
import { expectCosmoToRun, filesThatMention, newProject } from './consumer';
import { copyRepository, sharedBuilds } from './repository';

const scratch = scratchFolder('git-npm');
const repository = join(scratch, 'repository');
const project = join(scratch, 'consumer');
const installed = join(project, 'node_modules/games');

const renamed = (specifier: string) => specifier.replace('@games/', 'games/');
const entryPoints = packages.flatMap((library) => library.entryPoints);

function firstExample(shortName: string): string {
  const [{ code }] = readExamples(readFileSync(join(installed, 'dist/packages', shortName, 'README.md'), 'utf8'));
  return code.replaceAll("from '@games/", "from 'games/");
}

beforeAll(async () => {
  await copyRepository(repository);
  await run(newProject(project), ['npm', 'install', `git+${pathToFileURL(repository)}`], { env: await sharedBuilds() });
});

it.each(packages)('$name runs by import and by require', async ({ shortName }) => {
  for (const file of ['example.mjs', 'example.cjs'] as const) {
    await expectExampleToHold(firstExample(shortName), project, file);
  }
});

it.each(entryPoints)('gives every export of $specifier', async ({ specifier, types }) => {
  const expected = Object.keys(await import(types.replace(/\.d\.ts$/, '.js'))).sort();
  for (const load of ['require', 'import']) {
    const code = `Promise.resolve(${load}('${renamed(specifier)}')).then((all) => console.log(Object.keys(all).join()))`;
    expect((await run(project, [process.execPath, '--eval', code])).trim().split(',').sort()).toEqual(expected);
  }
});

it.each(packages)('gives the JSON files of $name', ({ name, folder, manifest }) => {
  const require = createRequire(join(project, 'package.json'));
  for (const [subpath, target] of Object.entries(manifest.exports).filter(([key]) => key.endsWith('.json'))) {
    const stems = subpath.includes('*') ? readdirSync(join(folder, target, '..')) : [''];
    for (const file of stems) {
      const specifier = renamed(posix.join(name, subpath.replace('*.json', file)));
      expect(require(specifier)).toEqual(readJson(folder, target.replace('*.json', file)));
    }
  }
});

it.each([
  { module: 'nodenext', moduleResolution: 'nodenext' },
  { module: 'preserve', moduleResolution: 'bundler' },
])('compiles in a strict consumer under $moduleResolution', (options) => {
  const reexports = entryPoints.map(({ specifier }, index) => `export * as e${index} from '${renamed(specifier)}';\n`);
  const programs = [reexports.join(''), ...packages.map(({ shortName }) => firstExample(shortName))];
  const files = programs.flatMap((code, index) =>
    writeFiles(project, { [`${index}.mts`]: code, [`${index}.cts`]: code }),
  );
  expect(typeErrors(files, options)).toEqual([]);
});

it('the cosmo command runs', () => expectCosmoToRun(project));

it('neither depends on nor mentions the private package', () => {
  expect(filesThatMention(installed, '@games/internal')).toEqual([]);
});
