import type { Game } from '@games/cosmo-physics';
import type { SearchLimits } from '../input/budget';
import { TimeShare, USUAL_SECONDS } from '../input/time-share';
import { calibrate } from '../people/calibrate';
import { describeForecast, EXTRAPOLATED, HIGHEST_RECORDED_MEDIAN } from '../people/describe';
import type { Forecast } from '../people/forecast';
import { MAX_PRECISION_MS, type PlayerOptions } from '../people/options';
import { readScores } from '../people/read-scores';
import { readOtherGame } from './entries';
import { blaming, readFile, sourceName } from './files';
import { EXIT, InputError, type Io } from './io';
import { searching } from './searching';
import type { Answer, Flags } from './subcommand';

/** A control that was not given stays out, so that the tap window can say when a button looks held. */
export function playerOf({ audience = 'newcomers', precision, control }: Flags): PlayerOptions {
  if (precision === undefined) return { audience, control };
  if (precision <= MAX_PRECISION_MS) return { precisionMs: precision, control };
  throw new InputError(`--precision: expected at most ${MAX_PRECISION_MS} ms, found ${precision}`);
}

/** Finds out who plays a game, and asks `answer` about them in the time that is left. That gives nothing if it runs out. */
export async function withPlayer(
  game: Game,
  source: string,
  flags: Flags,
  io: Io,
  answer: (player: PlayerOptions, time: TimeShare) => Answer | undefined,
): Promise<Answer> {
  const { scores: file, scoredIn, control, seed, timeLimit = USUAL_SECONDS } = flags;
  if (file === undefined && scoredIn !== undefined) throw new InputError('--scored-in needs --scores');
  const scores = file === undefined ? undefined : await readFile(file, io, readScores);
  const played = scoredIn === undefined ? game : await readOtherGame(scoredIn, io);
  const calibrated = (limits: SearchLimits): PlayerOptions => ({
    audience: blaming(sourceName(file!), () => calibrate(played, scores!, { control, seed, ...limits })),
    control,
  });
  return searching(source, timeLimit, io, (time) => {
    const player = scores ? time.within('calibration', calibrated) : playerOf(flags);
    const found = player && answer(player, time);
    const text = `${source}: no answer: ${time.unfinished.join(', ')}; --time-limit gives it longer`;
    return found ?? { text, json: { source, unfinished: time.unfinished }, exitCode: EXIT.undecided };
  });
}

/** A forecast in words, with what its risk means and how far to trust it. */
export function describeForecastOf(game: Game, player: PlayerOptions, result: Forecast): string {
  const last = Math.max(game.endless.stages?.at(-1)?.after ?? 0, game.rules.speeds?.at(-1)?.after ?? 0);
  if (!player.audience) return describeForecast(result) + (last > 0 ? ` from pipe ${last} on` : '');
  return describeForecast(result) + (result.medianScore > HIGHEST_RECORDED_MEDIAN ? `; ${EXTRAPOLATED}` : '');
}
