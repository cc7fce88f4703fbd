import { type Game } from '@games/cosmo-physics';
import { Option } from 'commander';
import { readScores } from '../people/read-scores';
import type { SearchLimits } from '../index';
import { type AudienceName, calibrate, type PlayerOptions } from '../people';
import { AUDIENCE_NAMES } from '../people/audience';
import { MAX_PRECISION_MS } from '../people/options';
import { blaming, readBytes, sourceName } from './files';
import { readOtherGame } from './game';
import { InputError, type Io } from './io';
import { type CommonFlags, numberOption, textOption } from './subcommand';

export interface PlayerFlags {
  readonly audience?: AudienceName;
  readonly precision?: number;
  readonly control?: 'tap' | 'hold';
  readonly scores?: string;
  readonly scoredIn?: string;
}

export function controlOption(): Option {
  return new Option('--control <HOW>', 'whether the button is tapped, as by default, or held').choices(['tap', 'hold']);
}

/** The options that say who plays. */
export function playerOptions(): Option[] {
  return [
    new Option('--audience <NAME>', 'who plays, newcomers by default').choices(AUDIENCE_NAMES),
    numberOption('--precision <MS>', 'one tireless player, whose timing has this standard deviation').conflicts(
      'audience',
    ),
    controlOption(),
  ];
}

export function scoreOptions(): Option[] {
  return [
    textOption('--scores <FILE>', 'answer for the people who scored these, one a line').conflicts([
      'audience',
      'precision',
    ]),
    textOption('--scored-in <GAME>', 'the game that they played, if it is not this one'),
  ];
}

/** A control that was not given stays out, so that the tap window can say when a button looks held. */
export function playerOf({ audience = 'newcomers', precision, control }: PlayerFlags): PlayerOptions {
  if (precision === undefined) return { audience, control };
  if (precision <= MAX_PRECISION_MS) return { precisionMs: precision, control };
  throw new InputError(`--precision: expected at most ${MAX_PRECISION_MS} ms, found ${precision}`);
}

/** Reads the files that say who plays a game. The function that it gives calibrates, which takes time. */
export async function readPlayer(
  game: Game,
  flags: PlayerFlags & CommonFlags,
  io: Io,
): Promise<(limits: SearchLimits) => PlayerOptions> {
  const { scores: file, scoredIn, control, seed } = flags;
  if (file === undefined && scoredIn !== undefined) throw new InputError('--scored-in needs --scores');
  const player = playerOf(flags);
  if (file === undefined) return () => player;
  const bytes = await readBytes(file, io);
  const scores = blaming(sourceName(file), () => readScores(bytes));
  const played = scoredIn === undefined ? game : await readOtherGame(scoredIn, io);
  return (limits) => ({
    audience: blaming(sourceName(file), () => calibrate(played, scores, { control, seed, ...limits })),
    control,
  });
}
