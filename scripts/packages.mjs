// The published packages, read from their manifests, so that no script or test keeps a list of them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const writeManifest = (folder, manifest) =>
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

export const packages = readdirSync(join(root, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ shortName: name, manifest: readJson(root, 'packages', name, 'package.json') }))
  .filter(({ manifest }) => !manifest.private)
  .map(({ shortName, manifest }) => {
    const folder = join(root, 'packages', shortName);
    const entryPoints = Object.entries(manifest.exports)
      .filter(([, target]) => target.import)
      .map(([subpath, target]) => ({
        specifier: posix.join(manifest.name, subpath),
        types: join(folder, target.import.types),
      }));
    return { name: manifest.name, shortName, folder, manifest, entryPoints };
  });
