// npm reads the root's dependencies and commands before it builds anything, so they cannot be gathered by the build.
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { packages, readJson, root } from '../scripts/packages.mjs';

const { dependencies, devDependencies, bin } = readJson(root, 'package.json');

it('depends on just what the packages depend on, at their ranges', () => {
  const needed = packages.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  expect(new Set(Object.entries(dependencies).map(String))).toEqual(new Set(needed.map(String)));
});

it("has the packages' commands", () => {
  const commands = packages.flatMap(({ shortName, manifest }) =>
    Object.entries(manifest.bin ?? {}).map(([name, file]) => [
      name,
      `./${posix.join('dist/packages', shortName, file)}`,
    ]),
  );
  expect(bin).toEqual(Object.fromEntries(commands));
});

it('has no range that only pnpm can read', () => {
  expect(Object.values(devDependencies).filter((range) => /^(workspace|link|catalog):/.test(range))).toEqual([]);
});
