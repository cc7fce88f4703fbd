import { type GameInput, MAX_MAGNITUDE } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readGame } from '../input/game';
import { compileGame, type EndlessGame } from '../model/endless/endless-game';
import { checkOptions } from '../input/options';
import { DEFAULT_SIGHT, type EndlessOptions, endlessRules } from './judge';
import { type Breadth, findKillingRun, QUICK, THOROUGH } from './killing-run';
import { proveSafe } from './prove-safe';

/** Where a game turns from unbeatable to safe, in whole pixels of gap. Gaps between the two are not decided. */
export interface GapLimits {
  /** The widest gap shown unbeatable, which all narrower ones then are. Null if none was. */
  readonly unbeatableAt: number | null;
  /** The narrowest gap shown safe, which all wider ones then are. Null if none was. */
  readonly safeAt: number | null;
}

/**
 * How small the gap of a game may be, whatever gap it has now. It tries gaps up to the one that reaches from the highest
 * top to the ground, since a wider one changes nothing.
 *
 * @example
 * ```ts
 * import { gapLimits } from '@games/cosmo-planner/endless';
 *
 * const { unbeatableAt, safeAt } = gapLimits({
 *   cosmo: { x: 0, y: 30, velocity: 0, gravity: 1, bouncePower: -4, width: 4, height: 4 },
 *   pipeSpeed: 2,
 *   pipeWidth: 8,
 *   canvasHeight: 64,
 *   groundHeight: 0,
 *   endless: { firstPosition: 41, spacing: 24, topHeight: [10, 20, 30], gap: 20 },
 * });
 * console.log(unbeatableAt, safeAt); // 8 9
 * ```
 */
export function gapLimits(game: GameInput, options: EndlessOptions = {}): GapLimits {
  const { maxSight = DEFAULT_SIGHT, ...limits } = checkOptions(options, endlessRules);
  const budget = new Budget(limits);
  const { source, course, tops } = compileGame(readGame(game));
  const withGap = (gap: number): EndlessGame => compileGame({ ...source, endless: { ...source.endless, gap } });
  const survives = (breadth: Breadth) => (gap: number) => !findKillingRun(withGap(gap), breadth, budget);
  const isSafe = (gap: number): boolean => {
    const compiled = withGap(gap);
    for (let sight = 1; sight <= maxSight; sight++) if ('format' in proveSafe(compiled, sight, budget)) return true;
    return false;
  };

  const tooWide = Math.min(MAX_MAGNITUDE, Math.max(0, Math.ceil(course.ground - tops.least)) + 1) + 1;
  const notKilled = firstThat(survives(QUICK), 0, tooWide);
  const safeAt = firstNear(isSafe, notKilled, tooWide);
  const unbeatableAt = firstNear(survives(THOROUGH), notKilled, safeAt) - 1;
  return { unbeatableAt: unbeatableAt < 0 ? null : unbeatableAt, safeAt: safeAt < tooWide ? safeAt : null };
}

/** A whole number from `least` to `end` that passed the test or is `end`, after one that failed it or is below `least`. */
function firstThat(test: (gap: number) => boolean, least: number, end: number): number {
  while (least < end) {
    const middle = Math.floor((least + end) / 2);
    if (test(middle)) end = middle;
    else least = middle + 1;
  }
  return end;
}

/** The same, in fewer tests if the answer is near `least`. */
function firstNear(test: (gap: number) => boolean, least: number, end: number): number {
  for (let leap = 1; least + leap <= end; least += leap, leap *= 2) {
    if (test(least + leap - 1)) return firstThat(test, least, least + leap - 1);
  }
  return firstThat(test, least, end);
}
