// The packages installed from a git URL by pnpm, which has to build them.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, it } from 'vitest';
import { packages } from '../../scripts/packages.mjs';
import { run, scratchFolder } from '../support/scratch';
import { expectCosmoToRun, expectPackageToRun, newProject } from './consumer';
import { copyRepository } from './repository';

const scratch = scratchFolder('git');
const repository = join(scratch, 'repository');
const project = join(scratch, 'consumer');

beforeAll(async () => {
  await copyRepository(repository);
  const url = `git+${pathToFileURL(repository)}`;
  const allowBuilds = Object.fromEntries(packages.map(({ name }) => [`${name}@${url}`, true]));
  newProject(project, { 'pnpm-workspace.yaml': { allowBuilds } });
  await run(project, ['pnpm', 'add', ...packages.map(({ shortName }) => `${url}#path:packages/${shortName}`)]);
});

it.each(packages)('$name runs', (library) => expectPackageToRun(project, library));

it('the cosmo command runs', () => expectCosmoToRun(project));
