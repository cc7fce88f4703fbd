// A rehearsal of two releases, in a copy of the repository, to a registry on this machine: by hand, and by the workflow.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packages, readJson, root } from '../../scripts/packages.mjs';
import { run, scratchFolder, writeFiles } from '../support/scratch';
import { expectCosmoToRun, expectPackageToRun, newProject } from './consumer';
import { startRegistry } from './registry';
import { commitAll, copyRepository, PLAIN_GIT } from './repository';

const scratch = scratchFolder('release');
const repository = join(scratch, 'repository');
const origin = join(scratch, 'origin.git');

const physics = packages.find(({ shortName }) => shortName === 'cosmo-physics');
const planner = packages.find(({ shortName }) => shortName === 'cosmo-planner');

// Where CI itself runs on GitHub, the rehearsal must not act as that workflow.
const NO_WORKFLOW = { GITHUB_ACTIONS: undefined, ACTIONS_ID_TOKEN_REQUEST_URL: undefined };

let registry;
const scopeSetting = () => `@games:registry=${registry.url}\n`;
const ask = async (path: string) => (await fetch(`${registry.url}${path}`)).json();
const published = async ({ name }) => (await ask(name)).versions;
const git = (...args: string[]) => run(repository, ['git', ...args], { env: PLAIN_GIT });
const shell = (line: string, env = {}) => run(repository, ['sh', '-c', line], { env: { ...PLAIN_GIT, ...env } });
const versionOf = ({ shortName }) => readJson(repository, 'packages', shortName, 'package.json').version;
const repositoryOf = ({ shortName }) => ({
  type: 'git',
  url: 'git+https://example.invalid/owner/games.git',
  directory: `packages/${shortName}`,
});

function addChangeset(...libraries): Promise<void> {
  const bumps = libraries.map(({ name }) => `'${name}': minor\n`).join('');
  writeFiles(repository, { '.changeset/rehearsal.md': `---\n${bumps}---\n\nRehearse a release.\n` });
  return commitAll(repository, 'Add a changeset');
}

/** Changesets takes its target from the environment and pnpm from `.npmrc`, so both name the local registry. */
async function publish(line: string, identity = {}) {
  const env = { npm_config_registry: registry.url, 'npm_config_@games:registry': registry.url };
  for (const { shortName, manifest } of packages) {
    expect(JSON.stringify(manifest.publishConfig ?? {})).not.toContain('registry');
    const folder = join(repository, 'packages', shortName);
    expect((await run(folder, ['pnpm', 'config', 'get', '@games:registry'], { env })).trim()).toBe(registry.url);
  }
  // Not through a shell, which may drop a variable with such a name.
  await run(repository, line.split(' '), { env: { ...PLAIN_GIT, ...NO_WORKFLOW, ...env, ...identity } });
}

beforeAll(async () => {
  [registry] = await Promise.all([startRegistry(join(scratch, 'registry')), copyRepository(repository)]);
  appendFileSync(join(repository, '.git/info/exclude'), '.npmrc\n');
  writeFiles(repository, { '.npmrc': `${scopeSetting()}${registry.url.replace('http:', '')}:_authToken=owner\n` });
});

afterAll(() => registry?.stop());

describe('by hand, as the manual says, with the pending changesets', () => {
  beforeAll(async () => {
    // The address is only ever read. Pushes go to a folder.
    await git('init', '--bare', origin);
    await git('remote', 'add', 'origin', 'git@example.invalid:owner/games.git');
    await git('remote', 'set-url', '--push', 'origin', origin);
    await git('config', 'push.default', 'current');
    await addChangeset(physics, planner);

    const manual = readFileSync(join(root, 'docs/contributing.md'), 'utf8');
    for (const line of /### By hand\n.*?```sh\n(.*?)\n```/s.exec(manual)[1].split('\n')) {
      await (/release|publish/.test(line) ? publish(line) : shell(line));
    }
  });

  it.each(packages)('publishes $name with its repository, and pushes its tag', async (library) => {
    const version = versionOf(library);
    expect((await published(library))[version].repository).toEqual(repositoryOf(library));
    expect(await run(origin, ['git', 'tag', '--points-at', 'main'])).toContain(`${library.name}@${version}\n`);
  });

  it.each(packages)("has every file that $name's README links to, where npm will look for it", ({ shortName }) => {
    const { directory } = repositoryOf({ shortName });
    const readme = readFileSync(join(repository, directory, 'README.md'), 'utf8');
    const links = [...readme.matchAll(/\]\((?!\w+:)([^)#\s]+)/g)].map(([, link]) => posix.join(directory, link));
    expect(links.filter((link) => !existsSync(join(repository, link)))).toEqual([]);
  });

  it('leaves the clone clean', async () => {
    expect(await git('status', '--porcelain')).toBe('');
  });

  it('gives the planner only the minor version of the physics that it was built with', async () => {
    const { peerDependencies } = (await published(planner))[versionOf(planner)];
    expect(peerDependencies[physics.name]).toBe(`~${versionOf(physics)}`);
  });

  it('publishes packages that run, from a repository that was never built', async () => {
    const project = newProject(join(scratch, 'full-consumer'), { '.npmrc': scopeSetting() });
    await run(project, ['npm', 'install', ...packages.map(({ name }) => name)]);
    for (const library of packages) await expectPackageToRun(project, library);
  });
});

// A minor release of the physics alone is the hard case: the planner must follow it, but not to version 1.
describe('by the workflow, which has no token', () => {
  let before;
  const nextOf = (library) => {
    const [major, minor] = before.get(library).split('.').map(Number);
    return `${major}.${minor + 1}.0`;
  };

  beforeAll(async () => {
    before = new Map(packages.map((library) => [library, versionOf(library)]));

    // The form in which actions/checkout leaves it.
    await git('remote', 'set-url', 'origin', 'https://example.invalid/owner/games');
    writeFiles(repository, { '.npmrc': scopeSetting() });
    await addChangeset(physics);
    await shell('pnpm run bump');
    await commitAll(repository, 'Version packages');
    await publish('pnpm run release', {
      GITHUB_ACTIONS: 'true',
      ACTIONS_ID_TOKEN_REQUEST_URL: `${registry.url}-/id-token`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'runner',
    });
  });

  it.each(packages)('bumps and publishes $name only if the changeset names it or its peer', async (library) => {
    const expected = [before.get(library), ...([physics, planner].includes(library) ? [nextOf(library)] : [])];
    expect(Object.keys(await published(library))).toEqual(expected);
    expect(versionOf(library)).toBe(expected.at(-1));
  });

  it('publishes by its identity, with its repository and no workspace range', async () => {
    expect((await ask('-/uploads')).slice(-2)).toEqual(
      expect.arrayContaining(
        [physics, planner].map(({ name, shortName }) => ({ name, token: `trusted-for-${shortName}` })),
      ),
    );
    const manifest = (await published(physics))[nextOf(physics)];
    expect(manifest.repository).toEqual(repositoryOf(physics));
    expect(JSON.stringify(manifest)).not.toContain('workspace:');
  });

  it('writes the changelog and tags the release', async () => {
    const changelog = readFileSync(join(repository, 'packages', physics.shortName, 'CHANGELOG.md'), 'utf8');
    expect(changelog.split(/^## /m)[1]).toMatch(new RegExp(`^${nextOf(physics)}\n.*Rehearse a release`, 's'));
    expect(await git('tag', '--points-at', 'HEAD')).toBe(
      [physics, planner].map((library) => `${library.name}@${nextOf(library)}\n`).join(''),
    );
  });

  it.each([
    ['the old planner with the new physics', planner, physics],
    ['the old physics with the new planner', physics, planner],
  ])('makes npm refuse %s', async (_name, older, newer) => {
    const project = newProject(join(scratch, `old-${older.shortName}`), { '.npmrc': scopeSetting() });
    const pair = [`${older.name}@${before.get(older)}`, `${newer.name}@${nextOf(newer)}`];
    await expect(run(project, ['npm', 'install', ...pair])).rejects.toThrow(/ERESOLVE.*peer @games\/cosmo-physics@"~/s);
  });

  it('changes nothing in a bump with no changeset pending', async () => {
    await shell('pnpm run bump');
    expect(await git('status', '--porcelain')).toBe('');
  });

  it('leaves the lockfile valid', async () => {
    await shell('pnpm install --frozen-lockfile');
  });

  it('gives the new physics to a consumer who installs the planner by name', async () => {
    const project = newProject(join(scratch, 'planner-consumer'), { '.npmrc': scopeSetting() });
    await run(project, ['npm', 'install', planner.name]);
    expect(readJson(project, 'node_modules', physics.name, 'package.json').version).toBe(nextOf(physics));
    await expectPackageToRun(project, planner);
    await expectCosmoToRun(project);
  });
});
