// The levels and games that a command is given.
import { existsSync } from 'node:fs';
import {
  type Endless,
  type Game,
  type Level,
  type LevelInput,
  levelWarnings,
  parseGame,
  parseLevel,
  readJson,
} from '@games/cosmo-physics';
import { type GameName, games } from '@games/cosmo-physics/games';
import { blaming, readFile, sourceName } from './files';
import { InputError, type Io, warn } from './io';
import { checkUnitsOfLevel, inputAtRate } from './per-second';

/** A level or a game that is not checked yet, so that a bad one does not hide the others, and what messages call it. */
export interface Entry {
  readonly input: unknown;
  readonly source: string;
}

/** The physics, screen and start of a game or a level. */
export type Constants = Omit<Level, 'pipes'> & { readonly endless?: Endless };

export async function readEntries(file: string, io: Io): Promise<Entry[]> {
  const value = await readFile(file, io, readJson);
  if (!Array.isArray(value)) return [{ input: value, source: sourceName(file) }];
  if (value.length === 0) throw new InputError(`${sourceName(file)}: expected at least one level, found an empty list`);
  return value.map((input: unknown, index) => ({ input, source: `${sourceName(file)}[${index}]` }));
}

/** A built-in game by its name, or else the only entry of a file, or the one that `--index` picks. */
export async function readEntry(name: string, io: Io, index?: number): Promise<Entry> {
  if (Object.hasOwn(games, name)) {
    if (io.rate) throw new InputError(`${name}: a built-in game is per frame already, so leave out --per-second`);
    return { input: games[name as GameName], source: name };
  }
  if (name !== '-' && !existsSync(name)) {
    throw new InputError(`no game or file is called "${name}"; the games are ${Object.keys(games).join(', ')}`);
  }
  const entries = await readEntries(name, io);
  if (index === undefined ? entries.length === 1 : index < entries.length) return entries[index ?? 0]!;
  throw new InputError(`${sourceName(name)}: choose one of its levels with --index, from 0 to ${entries.length - 1}`);
}

export async function readGame(name: string, io: Io): Promise<Game> {
  return checkEntry(parseGame, await readEntry(name, io), io);
}

/** A game to compare with. A built-in one is per frame, whatever the maker's own is. */
export function readOtherGame(name: string, io: Io): Promise<Game> {
  return readGame(name, Object.hasOwn(games, name) ? { ...io, rate: undefined } : io);
}

/** The constants of a game, or of a level whatever its pipes or the lack of them. */
export function checkConstants({ input, source }: Entry, io: Io): Constants {
  if (isGame(input)) return checkEntry(parseGame, { input, source }, io);
  const standIn = { position: (input as Partial<LevelInput> | null)?.cosmo?.x, topHeight: 0, gap: 0 };
  return checkEntry(parseLevel, { input: { ...(input as object), pipes: [standIn] }, source }, io);
}

/** Parses an entry, and prints its warnings. */
export function checkEntry<Parsed extends Level | Game>(
  parse: (input: unknown) => Parsed,
  entry: Entry,
  io: Io,
): Parsed {
  const { parsed, warnings } = parseEntry(parse, entry, io);
  warn(io, entry.source, warnings);
  return parsed;
}

/** Every level and game that a command reads passes through here, which is what puts it under `--per-second`. */
export function parseEntry<Parsed extends Level | Game>(
  parse: (input: unknown) => Parsed,
  { input: written, source }: Entry,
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
