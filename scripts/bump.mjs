// Turns the pending changesets into versions and changelogs. A new version was tested only with its peers as they are now,
// so its ranges start there. That cannot be written sooner: changesets refuses a range that no version meets yet.
import { changeset } from './changeset.mjs';
import { packages, readJson, writeManifest } from './packages.mjs';

const status = changeset('version');
if (status !== 0) process.exit(status);

const bumped = new Map(packages.map(({ name, folder }) => [name, readJson(folder, 'package.json')]));
for (const { name, folder, manifest: before } of packages) {
  const manifest = bumped.get(name);
  if (manifest.version === before.version) continue;
  for (const [peer, range] of Object.entries(manifest.peerDependencies ?? {})) {
    if (bumped.has(peer)) manifest.peerDependencies[peer] = range.replace(/^>=\S+/, `>=${bumped.get(peer).version}`);
  }
  writeManifest(folder, manifest);
}
