import type { Game, Level } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import { catching } from '../input/faults';
import { readWithoutPipes } from '../input/read';
import type { FlightLimits } from '../input/options';
import { compileGame } from '../model/endless/endless-game';
import { hasPartFrames, withSpacings } from '../model/endless/timer';
import { lenientReadingsOf } from '../model/endless/unsure';
import { type Breadth, findKillingRun } from './killing-run';

/** A killing run for each way in which a game may be read, if all are found. The first holds for the file as written. */
export function findKillingRuns(
  game: Game,
  limits: FlightLimits,
  breadths: readonly Breadth[],
  budget: Budget,
): Level[] | undefined {
  const { unsure, speeds, floor } = game.rules;
  // A smaller hitbox is the more lenient only until it rests lower on a floor, or is past a pipe that changes the speed.
  const mostPipes = !unsure?.includes('shape') ? Infinity : floor === 'stop' ? 0 : (speeds?.[0]?.after ?? Infinity);
  const roundings = hasPartFrames(game) ? (['none', 'up'] as const) : (['none'] as const);
  const runs: Level[] = [];
  for (const reading of roundings.flatMap((rounding) => lenientReadingsOf(withSpacings(game, rounding)))) {
    // A motion table need not say what a ceiling that stops would do.
    const run =
      catching(() => readWithoutPipes(reading)) &&
      findKillingRun(compileGame(reading, limits, budget), breadths, budget);
    if (!run || run.pipes.length > mostPipes) return undefined;
    runs.push(run);
  }
  return runs;
}
