// Publishes every version that the registry lacks, from the workflow or by hand.
// Meanwhile each manifest names the repository: npm resolves a README's relative links and pictures by that, and trusts
// a workflow only with packages that name its own.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeset } from './changeset.mjs';
import { packages, root, writeManifest } from './packages.mjs';
import { repositoryUrl } from './repository-url.mjs';

const url = repositoryUrl(spawnSync('git', ['config', 'remote.origin.url'], { cwd: root, encoding: 'utf8' }).stdout);
if (!url) {
  console.error("Nothing was published. The git remote `origin` must be the repository's https or ssh address.");
  process.exit(1);
}

const originals = packages.map(({ folder }) => join(folder, 'package.json')).map((path) => [path, readFileSync(path)]);
// Ctrl-C ends changesets too, and this process stays to put the manifests back.
process.on('SIGINT', () => {});
try {
  for (const { shortName, folder, manifest } of packages) {
    writeManifest(folder, { ...manifest, repository: { type: 'git', url, directory: `packages/${shortName}` } });
  }
  process.exitCode = changeset('publish');
} finally {
  for (const [path, bytes] of originals) writeFileSync(path, bytes);
}

if (process.exitCode && process.env.GITHUB_ACTIONS) {
  console.error('If npm refused a package, its trusted publisher may have expired. See docs/contributing.md.');
}
