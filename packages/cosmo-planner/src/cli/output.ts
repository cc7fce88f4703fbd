import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, complain, InputError, type Io } from './io';

/** Makes a function that writes a file into a folder and gives its path. A name that is taken gets a number. */
export function folderWriter(folder: string, extension: string): (stem: string, contents: string) => string {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`${folder}: cannot be made a folder: ${causeOf(error)}`);
  }
  // In lower case, since some file systems ignore case.
  const taken = new Set<string>();
  return (stem, contents) => {
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}~${copy}`;
    taken.add(name.toLowerCase());
    writeWhole(join(folder, name + extension), contents);
    return join(folder, name + extension);
  };
}

/** Writes the file that an option names, if it names one. Says why not if there is nothing to write. */
export function save(file: string | undefined, io: Io, lack: string, make: () => string | null | undefined): void {
  if (file === undefined) return;
  const contents = make();
  if (contents) writeWhole(file, contents);
  else complain(io, `${file}: not written, since ${lack}`);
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
