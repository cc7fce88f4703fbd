import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packages, root } from '../../scripts/packages.mjs';
import { scratchFolder } from './scratch';

/** A scratch project that has the built packages: this checkout's, or those of the one in `GAMES_CHECKOUT`. */
export function linkedProject(title: string): string {
  const checkout = resolve(root, process.env.GAMES_CHECKOUT ?? '.');
  const project = scratchFolder(title);
  mkdirSync(join(project, 'node_modules/@games'), { recursive: true });
  for (const { name, shortName } of packages) {
    symlinkSync(join(checkout, 'packages', shortName), join(project, 'node_modules', name), 'junction');
  }
  return project;
}
