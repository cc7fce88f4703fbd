import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packages, root } from '../../scripts/packages.mjs';
import { scratchFolder } from './scratch';

/** A scratch project that has this checkout's built packages. */
export function linkedProject(title: string): string {
  const project = scratchFolder(title);
  mkdirSync(join(project, 'node_modules/@games'), { recursive: true });
  for (const { name, shortName } of packages) {
    symlinkSync(join(root, 'packages', shortName), join(project, 'node_modules', name), 'junction');
  }
  return project;
}
