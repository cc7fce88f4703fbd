import { cpSync, existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/packages.mjs';
import { run } from '../support/scratch';

/** Keeps the user's git settings, such as hooks and signing, out of a scratch repository. */
export const PLAIN_GIT = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

/** Lets turbo, in a copy, take what the checkout has built from the same sources. Worktrees share their clone's cache. */
export async function sharedBuilds(): Promise<Record<string, string>> {
  const gitFolder = await run(root, ['git', 'rev-parse', '--path-format=absolute', '--git-common-dir']);
  return { TURBO_CACHE_DIR: join(gitFolder.trim(), '../.turbo/cache'), TURBO_CACHE: 'local:r' };
}

export async function commitAll(repository: string, message: string): Promise<void> {
  await run(repository, ['git', 'add', '--all'], { env: PLAIN_GIT });
  await run(repository, ['git', 'commit', '--message', message], { env: PLAIN_GIT });
}

/**
 * Makes a repository whose `main` holds the checkout as it stands, uncommitted work included. Unlike a clone, it does
 * not depend on the checkout's branch or depth.
 */
export async function copyRepository(repository: string): Promise<void> {
  const files = await run(root, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const git = (...args: string[]) => run(repository, ['git', ...args], { env: PLAIN_GIT });
  await git('init', '--initial-branch=main');
  await git('config', 'user.name', 'Rehearsal');
  await git('config', 'user.email', 'rehearsal@example.invalid');
  await commitAll(repository, 'Copy the checkout');
}
