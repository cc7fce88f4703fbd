import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program in an environment variable, or else the first of `names` on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable}.`);
  return found;
}
