import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs a library to compare with into a scratch folder, outside the lockfile. Gives the folder and a `require` for it. */
export function installPeer(name, version) {
  const folder = join(tmpdir(), 'games-bench-peers', `${name}-${version}`);
  const manifest = join(folder, 'package.json');
  if (!existsSync(join(folder, 'package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(manifest, '{ "private": true }\n');
    execFileSync('npm', ['install', '--ignore-scripts', '--loglevel=error', `${name}@${version}`], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  return { folder, require: createRequire(manifest) };
}
