// npm trusts a workflow only with packages whose manifests name its repository. This fills that in from the workflow's
// own address, just before publishing. The change is never committed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from './packages.mjs';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) {
  console.error('This runs only on GitHub Actions. To publish by hand, see docs/contributing.md.');
  process.exit(1);
}

const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
for (const { shortName, folder, manifest } of packages) {
  const repository = { type: 'git', url, directory: `packages/${shortName}` };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
