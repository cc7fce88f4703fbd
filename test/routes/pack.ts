import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { packages } from '../../scripts/packages.mjs';

/** Packs the built packages once for all routes, and provides `tarballs`: their paths by package name. */
export default function pack(project: TestProject): () => void {
  const destination = realpathSync(mkdtempSync(join(tmpdir(), 'games-packed-')));
  const remove = () => rmSync(destination, { recursive: true });
  const tarballs = {};
  try {
    for (const { name, shortName, folder } of packages) {
      tarballs[name] = join(destination, `${shortName}.tgz`);
      // The git and release routes try the `prepack` build. Here it would only repeat the checkout's.
      execFileSync('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarballs[name]], { cwd: folder });
    }
  } catch (error) {
    remove();
    throw error;
  }
  project.provide('tarballs', tarballs);
  return remove;
}
