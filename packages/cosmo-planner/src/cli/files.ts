import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { CosmoError, type Game, type Level, levelWarnings, parseLevel } from '@games/cosmo-physics';
import { readJson } from '@games/internal';
import { exhausted } from '../input/time-share';
import { causeOf, InputError, type Io, printable, warn } from './io';
import { checkUnitsOfLevel, inputAtRate } from './per-second';

/** Node cannot hold much more text than this in one string. */
const MAX_FILE_BYTES = 500_000_000;

/** What messages call a file, or the level at `index` of the list in it. */
export function sourceName(file: string, index?: number): string {
  return (file === '-' ? 'stdin' : printable(file)) + (index === undefined ? '' : `[${index}]`);
}

/** The bytes of a file, or of standard input for `-`. */
export async function readBytes(file: string, io: Io): Promise<Buffer> {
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
  return Buffer.concat(chunks);
}

/** What a map file holds. */
export interface MapFile {
  /** Not yet checked, so that a bad one does not hide the others. */
  readonly levels: readonly unknown[];
  readonly isList: boolean;
}

export async function readMapFile(file: string, io: Io): Promise<MapFile> {
  const bytes = await readBytes(file, io);
  const value = blaming(sourceName(file), () => readJson(CosmoError, bytes));
  if (!Array.isArray(value)) return { levels: [value], isList: false };
  if (value.length === 0) throw new InputError(`${sourceName(file)}: expected at least one level, found an empty list`);
  return { levels: value, isList: true };
}

/** The only entry of a map file, or the one that `--index` picks, with its name in messages. */
export async function readEntry(
  file: string,
  index: number | undefined,
  io: Io,
): Promise<{ input: unknown; source: string }> {
  const { levels, isList } = await readMapFile(file, io);
  if (index === undefined ? levels.length > 1 : index >= levels.length) {
    throw new InputError(`${sourceName(file)}: choose one of its levels with --index, from 0 to ${levels.length - 1}`);
  }
  return { input: levels[index ?? 0], source: sourceName(file, isList ? (index ?? 0) : undefined) };
}

/** Parses a level, and prints its warnings. Faults and warnings name the `source`. */
export function checkLevel(input: unknown, source: string, io: Io): Level {
  const { parsed, warnings } = parseEntry(parseLevel, input, source, io);
  warn(io, source, warnings);
  return parsed;
}

/** Every level and game that a command reads passes through here, which is what puts it under `--per-second`. */
export function parseEntry<Parsed extends Level | Game>(
  parse: (input: unknown) => Parsed,
  written: unknown,
  source: string,
  io: Io,
): { parsed: Parsed; warnings: string[] } {
  refuseOtherKind(parse === parseLevel, written, source);
  return blaming(source, () => {
    const input = inputAtRate(written, io);
    const parsed = parse(input);
    if (parse === parseLevel) checkUnitsOfLevel(io.rate ? written : parsed, io.rate);
    return { parsed, warnings: warningsOf(input) };
  });
}

export function isGame(written: unknown): boolean {
  const { pipes, endless } = (written ?? {}) as Partial<Level & Game>;
  return pipes == null && endless != null;
}

/** The library's own message would name a function, where the user needs a command. */
function refuseOtherKind(wantsLevel: boolean, written: unknown, source: string): void {
  const { pipes, endless } = (written ?? {}) as Partial<Level & Game>;
  if (wantsLevel && isGame(written)) {
    const cure = 'ask cosmo endless or cosmo forecast, or draw a level with cosmo games GAME --pipes N';
    throw new InputError(`${source}: expected a level, found an endless game: ${cure}`);
  }
  if (!wantsLevel && pipes != null && endless == null) {
    const cure = 'ask cosmo solve, or put "endless" in place of "pipes"';
    throw new InputError(`${source}: expected an endless game, found a level: ${cure}`);
  }
}

export function warningsOf(input: unknown): string[] {
  return levelWarnings(input).map(({ message }) => message);
}

/** Runs `read`, and puts the name of the `source` before any fault that it finds. */
export function blaming<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof CosmoError && !exhausted(error) ? new InputError(`${source}: ${error.message}`) : error;
  }
}
