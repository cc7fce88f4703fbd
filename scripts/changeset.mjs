import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { root } from './packages.mjs';

/** Runs a command of changesets at the root, and gives its exit code. */
export function changeset(command) {
  const program = createRequire(import.meta.url).resolve('@changesets/cli/bin.js');
  return spawnSync(process.execPath, [program, command], { cwd: root, stdio: 'inherit' }).status ?? 1;
}
