// Turns the pending changesets into versions and changelogs.
// A package may pass over a rule that a later peer has added, and so give a wrong answer. Each new version therefore
// takes only the minor version of a peer that it was built with, and a peer's new minor version brings one of its own.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeset } from './changeset.mjs';
import { packages, readJson, root, writeManifest } from './packages.mjs';

const pending = join(root, '.changeset');
const heads = readdirSync(pending)
  .filter((file) => file.endsWith('.md'))
  .map((file) => readFileSync(join(pending, file), 'utf8').split('---')[1] ?? '');
const leavesItsMinor = (name) => heads.some((head) => new RegExp(`${name}['"]?: *['"]?(minor|major)`).test(head));

const dependents = packages.flatMap((library) => {
  const peers = packages.filter(({ name }) => library.manifest.peerDependencies?.[name]);
  return peers.length > 0 ? [{ ...library, peers }] : [];
});

function setRanges({ folder, peers }, rangeOf) {
  const manifest = readJson(folder, 'package.json');
  for (const peer of peers) manifest.peerDependencies[peer.name] = rangeOf(peer, manifest);
  writeManifest(folder, manifest);
}

for (const dependent of dependents) {
  const moved = dependent.peers.find(({ name }) => leavesItsMinor(name));
  if (moved && !leavesItsMinor(dependent.name)) {
    const text = `It needs the new minor version of \`${moved.name}\`, so upgrade the two together.`;
    writeFileSync(join(pending, `${dependent.shortName}-peer.md`), `---\n'${dependent.name}': minor\n---\n\n${text}\n`);
  }
  // Changesets takes a package to its next major version when a peer leaves its range.
  setRanges(dependent, () => '*');
}

process.exitCode = changeset('version');

for (const dependent of dependents) {
  const before = dependent.manifest;
  setRanges(dependent, ({ name, folder }, { version }) =>
    version === before.version ? before.peerDependencies[name] : `~${readJson(folder, 'package.json').version}`,
  );
}
