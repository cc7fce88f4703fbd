// A rehearsal of two releases, in a copy of the repository, to a registry on this machine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packages, readJson } from '../../scripts/packages.mjs';
import { run, scratchFolder, writeFiles } from '../support/scratch';
import { expectCosmoToRun, expectPackageToRun, newProject } from './consumer';
import { startRegistry } from './registry';
import { commitAll, copyRepository, PLAIN_GIT } from './repository';

const scratch = scratchFolder('release');
const repository = join(scratch, 'repository');

// A minor release of the physics is the hard case: the planner has it as a peer, and must not be bumped with it.
const physics = packages.find(({ shortName }) => shortName === 'cosmo-physics');
const planner = packages.find(({ shortName }) => shortName === 'cosmo-planner');
const [major, minor] = physics.manifest.version.split('.').map(Number);
const nextVersion = `${major}.${minor + 1}.0`;

// Where CI itself runs on GitHub, the rehearsal must not act as that workflow.
const NO_WORKFLOW = { GITHUB_ACTIONS: undefined, ACTIONS_ID_TOKEN_REQUEST_URL: undefined };

let registry;
const scopeSetting = () => `@games:registry=${registry.url}\n`;
const published = async (name: string) => (await (await fetch(`${registry.url}${name}`)).json()).versions;

/** Changesets takes its target from the environment and pnpm from `.npmrc`, so both name the local registry. */
async function publish(command: string[], identity = {}) {
  const env = { npm_config_registry: registry.url, 'npm_config_@games:registry': registry.url };
  for (const { shortName, manifest } of packages) {
    expect(JSON.stringify(manifest.publishConfig ?? {})).not.toContain('registry');
    const folder = join(repository, 'packages', shortName);
    expect((await run(folder, ['pnpm', 'config', 'get', '@games:registry'], { env })).trim()).toBe(registry.url);
  }
  await run(repository, command, { env: { ...PLAIN_GIT, ...NO_WORKFLOW, ...env, ...identity } });
}

beforeAll(async () => {
  registry = await startRegistry(join(scratch, 'registry'));
  await copyRepository(repository);
  await run(repository, ['pnpm', 'install', '--frozen-lockfile']);

  // The first release is by hand, with the owner's token.
  writeFiles(repository, { '.npmrc': `${scopeSetting()}${registry.url.replace('http:', '')}:_authToken=owner\n` });
  await publish(['pnpm', 'exec', 'changeset', 'publish']);

  // The second is the workflow's, which has no token.
  writeFiles(repository, {
    '.npmrc': scopeSetting(),
    '.changeset/rehearsal.md': `---\n'${physics.name}': minor\n---\n\nRehearse a release.\n`,
  });
  await commitAll(repository, 'Add a changeset');
  await run(repository, ['pnpm', 'exec', 'changeset', 'version'], { env: PLAIN_GIT });
  await commitAll(repository, 'Version packages');
  await publish(['pnpm', 'run', 'release'], {
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: 'https://example.invalid',
    GITHUB_REPOSITORY: 'owner/games',
    ACTIONS_ID_TOKEN_REQUEST_URL: `${registry.url}-/id-token`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'runner',
  });
});

afterAll(() => registry?.stop());

it.each(packages)('bumps and publishes $name only if the changeset names it', async ({ name, shortName, manifest }) => {
  const expected = name === physics.name ? [manifest.version, nextVersion] : [manifest.version];
  expect(Object.keys(await published(name))).toEqual(expected);
  expect(readJson(repository, 'packages', shortName, 'package.json').version).toBe(expected.at(-1));
});

it("publishes from the workflow by its identity, with the workflow's repository and no workspace range", async () => {
  const uploads = await (await fetch(`${registry.url}-/uploads`)).json();
  expect(uploads.at(-1)).toEqual({ name: physics.name, token: `trusted-for-${physics.shortName}` });
  const manifest = (await published(physics.name))[nextVersion];
  expect(manifest.repository).toEqual({
    type: 'git',
    url: 'git+https://example.invalid/owner/games.git',
    directory: `packages/${physics.shortName}`,
  });
  expect(JSON.stringify(manifest)).not.toContain('workspace:');
});

it('writes the changelog and tags the release', async () => {
  const changelog = readFileSync(join(repository, 'packages', physics.shortName, 'CHANGELOG.md'), 'utf8');
  expect(changelog).toContain('Rehearse a release.');
  expect(await run(repository, ['git', 'tag', '--points-at', 'HEAD'])).toBe(`${physics.name}@${nextVersion}\n`);
});

it('leaves the lockfile valid', async () => {
  await run(repository, ['pnpm', 'install', '--frozen-lockfile']);
});

it('gives the new physics to a consumer who installs the planner by name', async () => {
  const project = newProject(join(scratch, 'planner-consumer'), { '.npmrc': scopeSetting() });
  await run(project, ['npm', 'install', planner.name]);
  expect(readJson(project, 'node_modules', physics.name, 'package.json').version).toBe(nextVersion);
  await expectPackageToRun(project, planner);
  await expectCosmoToRun(project);
});

it('publishes packages that run, from a repository that was never built', async () => {
  const project = newProject(join(scratch, 'full-consumer'), { '.npmrc': scopeSetting() });
  await run(project, ['npm', 'install', ...packages.map(({ name }) => name)]);
  for (const library of packages) await expectPackageToRun(project, library);
});
