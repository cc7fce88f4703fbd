import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { catching, exhausted } from '../input/faults';
import { causeOf, InputError, type Io, printable } from './io';

/** Node cannot hold much more text than this in one string. */
const MAX_FILE_BYTES = 500_000_000;

/** What messages call a file. */
export function sourceName(file: string): string {
  return file === '-' ? 'stdin' : printable(file);
}

/** What `read` makes of the bytes of a file, or of standard input for `-`. */
export async function readFile<Result>(file: string, io: Io, read: (bytes: Buffer) => Result): Promise<Result> {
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
  return blaming(sourceName(file), () => read(Buffer.concat(chunks)));
}

/** Runs `read`, and puts the name of the `source` before any fault that it finds. */
export function blaming<Result>(source: string, read: () => Result): Result {
  return catching(read, (error) => {
    throw exhausted(error) ? error : new InputError(`${source}: ${error.message}`);
  });
}
