// A fresh pnpm workspace that uses the packages, tests with the testkit and bundles for the browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { beforeAll, expect, inject, it } from 'vitest';
import { packages } from '../../scripts/packages.mjs';
import { run, scratchFolder } from '../support/scratch';
import { newProject } from './consumer';

const workspace = scratchFolder('monorepo');
const library = join(workspace, 'packages/games');
const app = join(workspace, 'apps/web');

beforeAll(async () => {
  const fixture = (file) => readFileSync(join(import.meta.dirname, 'other-monorepo', file), 'utf8');
  const dependencies = Object.fromEntries(packages.map(({ name }) => [name, `file:${inject('tarballs')[name]}`]));
  newProject(workspace, {
    'pnpm-workspace.yaml': { packages: ['packages/*', 'apps/*'] },
    'packages/games/package.json': { name: '@other/games', exports: './games.mjs', dependencies },
    'packages/games/games.mjs': fixture('games.mjs'),
    'packages/games/tables.mjs': fixture('tables.mjs'),
    'apps/web/package.json': { name: '@other/web', dependencies: { '@other/games': 'workspace:*' } },
  });
  await run(workspace, ['pnpm', 'install', '--no-frozen-lockfile']);
});

async function bundle(resolveDir: string, contents: string): Promise<string> {
  const options = { bundle: true, platform: 'browser', globalName: 'page', write: false } as const;
  const { outputFiles, warnings } = await build({ ...options, stdin: { contents, resolveDir } });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

/** Runs a bundle where Node's globals are missing, as in a browser, and gives its exports. */
const load = (code: string) => runInNewContext(`${code}; page`, { performance, TextDecoder, TextEncoder });

it("passes the testkit's tables under node:test", async () => {
  const report = await run(library, [process.execPath, '--test', '--test-reporter=tap', 'tables.mjs']);
  for (const game of ['cosmo', 'duel', 'tennis']) expect(report).toMatch(new RegExp(`^ok \\d+ - ${game}: `, 'm'));
});

it('bundles an app that plays all three games', async () => {
  const { playAll } = load(await bundle(app, "export { playAll } from '@other/games';"));
  expect(playAll()).toEqual({ cosmo: true, duel: [true, true], tennis: '15-Love' });
});

it.each(packages.flatMap(({ entryPoints }) => entryPoints))('bundles $specifier', async ({ specifier }) => {
  expect(Object.keys(load(await bundle(library, `export * from '${specifier}';`)))).not.toEqual([]);
});

it.each([
  { name: '@games/cosmo-physics', used: 'readJson', unused: ['simulate', 'compareTrace', 'fitTrace'] },
  { name: '@games/cosmo-planner', used: 'verifyProof', unused: ['solve', 'createPilot', 'generateLevel'] },
  { name: '@games/grid-duel', used: 'parseBoard', unused: ['Duel', 'GameSimulator', 'createRules'] },
  { name: '@games/tennis-scoring', used: 'standard', unused: ['TennisGame', 'tiebreak', 'shortTiebreak'] },
  { name: '@games/testkit', used: 'checkTennisPolicy', unused: ['cosmoExhaust', 'duelMinimax'] },
])('leaves the other functions of $name out of a bundle of $used', async ({ name, used, unused }) => {
  const declaredIn = (code) => unused.filter((each) => new RegExp(`\\b(function|class|var) ${each}\\b`).test(code));
  expect(declaredIn(await bundle(library, `export * from '${name}';`))).toEqual(unused);
  const part = await bundle(library, `export { ${used} } from '${name}';`);
  expect(declaredIn(part)).toEqual([]);
  expect(load(part)[used]).toBeTypeOf('function');
});
