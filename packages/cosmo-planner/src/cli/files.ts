import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { CosmoError, type Level, readJson } from '@games/cosmo-physics';
import type { Arguments } from './arguments';
import { causeOf, InputError, type Io } from './io';

/** Node cannot hold much more text than this in one string. */
const MAX_FILE_BYTES = 500_000_000;

/** What messages call a file, or the level at `index` of the list in it. */
export function sourceName(file: string, index?: number): string {
  return (file === '-' ? 'stdin' : file) + (index === undefined ? '' : `[${index}]`);
}

/** What `read` makes of the JSON value in a file, or in standard input for `-`. Any fault names the file. */
export async function readJsonFile<Result>(file: string, io: Io, read: (value: unknown) => Result): Promise<Result> {
  const tooLarge = new Error(`larger than ${MAX_FILE_BYTES} bytes`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (file !== '-' && (await stat(file)).size > MAX_FILE_BYTES) throw tooLarge;
    for await (const chunk of (file === '-' ? io.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_FILE_BYTES) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`${sourceName(file)}: cannot be read: ${causeOf(error)}`);
  }
  return blaming(sourceName(file), () => read(readJson(Buffer.concat(chunks))));
}

/** The levels of a map file, not yet checked, so that a bad one does not hide the others. */
export async function readMapFile(file: string, io: Io): Promise<{ levels: unknown[]; isList: boolean }> {
  const value = await readJsonFile(file, io, (json) => json);
  if (!Array.isArray(value)) return { levels: [value], isList: false };
  if (value.length === 0) throw new InputError(`${sourceName(file)}: expected at least one level, found an empty list`);
  return { levels: value, isList: true };
}

/** The only level of a map file, or the one that `--index` picks. */
export async function readOneLevel(
  file: string,
  args: Arguments,
  io: Io,
  parse: (input: unknown) => Level,
): Promise<Level> {
  const index = args.number('index', 'whole number');
  const { levels, isList } = await readMapFile(file, io);
  if (index === undefined ? levels.length > 1 : index >= levels.length) {
    throw new InputError(`${sourceName(file)}: choose one of its levels with --index, from 0 to ${levels.length - 1}`);
  }
  return blaming(sourceName(file, isList ? (index ?? 0) : undefined), () => parse(levels[index ?? 0]));
}

/** Runs `read`, and puts the name of the `source` before any fault that it finds. */
export function blaming<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof CosmoError ? new InputError(`${source}: ${error.message}`) : error;
  }
}
