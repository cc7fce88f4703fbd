import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, InputError } from './io';

/** A folder that gets one file a level. */
export class OutputFolder {
  /** In lower case, since some file systems ignore case. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly extension: string,
  ) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new InputError(`${folder}: cannot be made a folder: ${causeOf(error)}`);
    }
  }

  /** Writes a file named after `stem`, numbered if another level has that name already. Returns its path. */
  write(stem: string, contents: string): string {
    let name = stem;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${stem}~${copy}`;
    this.taken.add(name.toLowerCase());
    const path = join(this.folder, name + this.extension);
    writeWhole(path, contents);
    return path;
  }
}

/** A failed write must not leave half a file in place of a whole one. */
export function writeWhole(path: string, contents: string): void {
  const draft = join(dirname(path), `.cosmo-${process.pid}.tmp`);
  try {
    writeFileSync(draft, contents);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(`${path}: cannot be written: ${causeOf(error)}`);
  }
}
