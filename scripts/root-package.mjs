// Gathers the built packages into `dist/`, from where the root manifest exports each `@games/NAME` as `games/NAME`.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { packages, root } from './packages.mjs';

const dist = join(root, 'dist');
const filesIn = (folder) => readdirSync(folder, { recursive: true });

/** Copies a package without its manifest, so that its files belong to `games` and can import their siblings by it. */
function copyPackage({ shortName, folder, manifest }) {
  const copy = join(dist, 'packages', shortName);
  const shipped = manifest.files.filter((pattern) => !pattern.startsWith('!')).map((pattern) => pattern.split('/')[0]);
  for (const name of ['README.md', ...shipped].filter((each) => existsSync(join(folder, each)))) {
    cpSync(join(folder, name), join(copy, name), { recursive: true });
  }
  for (const file of filesIn(copy).filter((name) => /\.c?[jt]s$/.test(name))) {
    // Only where a module is named: the same names also mark the formats of saves.
    const code = readFileSync(join(copy, file), 'utf8');
    writeFileSync(join(copy, file), code.replace(/\b((?:from |import |import\(|require\()['"])@games\//g, '$1games/'));
  }
}

/** Writes the four files by which one entry point is imported, required and typed. */
function writeEntry(shortName, subpath, target) {
  const entry = posix.join('entries', shortName, subpath);
  const pathTo = (file) => posix.relative(posix.dirname(entry), posix.join('packages', shortName, file));
  const [esm, cjs] = [pathTo(target.import.default), pathTo(target.require.default)];
  mkdirSync(dirname(join(dist, entry)), { recursive: true });
  writeFileSync(join(dist, `${entry}.js`), `export * from '${esm}';\n`);
  writeFileSync(join(dist, `${entry}.d.ts`), `export * from '${esm}';\n`);
  writeFileSync(join(dist, `${entry}.cjs`), `module.exports = require('${cjs}');\n`);
  writeFileSync(join(dist, `${entry}.d.cts`), `export * from '${cjs}';\n`);
}

rmSync(dist, { recursive: true, force: true });
for (const library of packages) {
  const { shortName, folder, manifest } = library;
  copyPackage(library);
  for (const [subpath, target] of Object.entries(manifest.exports)) {
    if (target.import) writeEntry(shortName, subpath, target);
    else {
      // A JSON file, or a folder of them such as `./tables/*.json`.
      const [from, to] = [target, subpath].map((path) => path.replace('/*.json', ''));
      cpSync(join(folder, from), join(dist, 'entries', shortName, to), { recursive: true });
    }
  }
}
