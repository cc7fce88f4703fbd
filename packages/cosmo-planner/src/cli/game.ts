import { existsSync } from 'node:fs';
import { type Endless, type Game, type Level, type LevelInput, parseGame } from '@games/cosmo-physics';
import { type GameName, games } from '@games/cosmo-physics/games';
import type { Option } from 'commander';
import type { Forecast, PlayerOptions } from '../people';
import { describeForecast, EXTRAPOLATED, HIGHEST_RECORDED_MEDIAN } from '../people/describe';
import { checkLevel, parseEntry, readEntry } from './files';
import { InputError, type Io, warn } from './io';
import { textOption } from './subcommand';

/** The physics, screen and start of a game or a level. */
export type Constants = Omit<Level, 'pipes'> & { readonly endless?: Endless };

export function gameOption(help: string): Option {
  return textOption('--game <NAME>', `${help}: a name from cosmo games, or a file`);
}

/** A preset by its name, or else what the file of that name holds. */
export async function findGame(
  name: string,
  index: number | undefined,
  io: Io,
): Promise<{ input: unknown; source: string }> {
  if (Object.hasOwn(games, name)) {
    if (io.rate) throw new InputError(`${name}: a built-in game is per frame already, so leave out --per-second`);
    return { input: games[name as GameName], source: name };
  }
  if (name === '-' || existsSync(name)) return readEntry(name, index, io);
  throw new InputError(`no game or file is called "${name}"; the games are ${Object.keys(games).join(', ')}`);
}

/** An endless game by its name or file. Prints its warnings. */
export async function readGame(name: string, io: Io): Promise<Game> {
  const { input, source } = await findGame(name, undefined, io);
  return checkWrittenGame(input, source, io);
}

/** A game to compare with. A built-in one is per frame, whatever the maker's own is. */
export function readOtherGame(name: string, io: Io): Promise<Game> {
  return readGame(name, Object.hasOwn(games, name) ? { ...io, rate: undefined } : io);
}

/** The constants of a game, or of a level whatever its pipes or the lack of them. Prints their warnings. */
export function checkConstants(input: unknown, source: string, io: Io): Constants {
  const { endless, pipes, cosmo } = (input ?? {}) as Partial<Game & LevelInput>;
  if (endless != null && pipes == null) return checkWrittenGame(input, source, io);
  const standIn = { position: cosmo?.x, topHeight: 0, gap: 0 };
  const level = checkLevel({ ...(input as object), pipes: [standIn] }, source, io);
  return Object.fromEntries(Object.entries(level).filter(([key]) => key !== 'pipes')) as Constants;
}

export function checkWrittenGame(input: unknown, source: string, io: Io): Game {
  const { parsed, warnings } = parseEntry(parseGame, input, source, io);
  warn(io, source, warnings);
  return parsed;
}

/** A forecast in words, with what its risk means and how far to trust it. */
export function describeForecastOf(game: Game, player: PlayerOptions, result: Forecast): string {
  const last = Math.max(game.endless.stages?.at(-1)?.after ?? 0, game.rules.speeds?.at(-1)?.after ?? 0);
  if (!player.audience) return describeForecast(result) + (last > 0 ? ` from pipe ${last} on` : '');
  return describeForecast(result) + (result.medianScore > HIGHEST_RECORDED_MEDIAN ? `; ${EXTRAPOLATED}` : '');
}
