import { CosmoError, type Game, type GameInput, MAX_MAGNITUDE } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readGame } from '../input/game';
import { checkOptions, oneOf } from '../input/options';
import { firstThat } from '../model/bisect';
import { compileGame, type EndlessGame } from '../model/endless/endless-game';
import { withSpacings } from '../model/endless/timer';
import { cutsToTry } from './cuts';
import { DEFAULT_SIGHT, type EndlessOptions, endlessRules } from './judge';
import { type Breadth, QUICK, THOROUGH } from './killing-run';
import { findKillingRuns } from './killing-runs';
import { Outlook } from './outlook';
import { type Failure, isSupported, search, trapFinder, verified } from './prove-safe';
import { Situations } from './situations';

/** Where a game turns from unbeatable to safe, in whole pixels. Values between the two are not decided. */
export interface GapLimits {
  /** The widest gap or spacing, or the least `maxJump`, that was shown unbeatable. Null if none was. */
  readonly unbeatableAt: number | null;
  /** The narrowest gap or spacing, or the greatest `maxJump`, that was shown safe. Null if none was. */
  readonly safeAt: number | null;
}

/** The error of a `limitsOf` that ran out of time or memory. */
export interface UnfinishedLimits extends CosmoError {
  /** The limits so far. */
  readonly best: GapLimits;
}

/** A number of `endless` whose limits can be found. */
export type Limited = 'gap' | 'spacing' | 'maxJump';

/** Spacings are tried up to this many times the game's widest. */
const WIDEST_SPACING = 16;

/**
 * How far one number of a game may go, whatever it is now. Each value that is tried replaces it in all stages. A wider gap
 * or a smaller jump than a safe one is safe too; a wider spacing need not be, since it can put pipes out of step with hops.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { limitsOf } from '@games/cosmo-planner/endless';
 *
 * const { safeAt } = limitsOf(games['flappy-bird-gymnasium'], 'gap');
 * console.log(safeAt); // 69
 * ```
 */
export function limitsOf(game: GameInput, name: Limited, options: EndlessOptions = {}): GapLimits {
  checkOptions({ name }, { name: oneOf('gap', 'spacing', 'maxJump') }, ['name']);
  const checked = checkOptions(options, endlessRules);
  const bracket = new Bracket(readGame(game), name, checked);
  try {
    bracket.close();
  } catch (error) {
    if (error instanceof CosmoError) Object.assign(error, { best: bracket.limits });
    throw error;
  }
  return bracket.limits;
}

/**
 * `limitsOf` for the gap.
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
  return limitsOf(game, 'gap', options);
}

/** Searches by rank: the values of the number, a pixel apart, from the hardest at 0 to the easiest. */
class Bracket {
  private readonly budget: Budget;
  private valueAt: (rank: number) => number = (rank) => rank;
  private ranks = 0;
  private unbeatable = -1;
  private safe = 0;

  constructor(
    private readonly source: Game,
    private readonly name: Limited,
    private readonly options: EndlessOptions,
  ) {
    this.budget = new Budget(options);
  }

  get limits(): GapLimits {
    const { unbeatable, safe, ranks, valueAt } = this;
    return { unbeatableAt: unbeatable < 0 ? null : valueAt(unbeatable), safeAt: safe < ranks ? valueAt(safe) : null };
  }

  close(): void {
    this.rank(compileGame(this.source, this.options, this.budget));
    const [quickest, ...quick] = QUICK;
    firstThat(this.survives(quickest!), 0, this.ranks);
    this.raiseUnbeatable(quick);
    for (let sight = 1; sight <= (this.options.maxSight ?? DEFAULT_SIGHT); sight++) this.lowerSafe(sight);
    this.raiseUnbeatable(THOROUGH);
  }

  /** Each way of looking begins where the one before has stopped, so that most fail only once. */
  private raiseUnbeatable(breadths: readonly Breadth[]): void {
    for (const breadth of breadths) firstFromBelow(this.survives(breadth), this.unbeatable + 1, this.safe);
  }

  private rank({ course, tops, stages }: EndlessGame): void {
    const { pixel } = course;
    // Beyond these a gap reaches the ground from every top, and a jump every top from any other.
    const most = {
      gap: Math.max(0, course.ground - tops.least) + pixel,
      spacing: WIDEST_SPACING * Math.max(...stages.map(({ spacings }) => spacings.greatest)),
      maxJump: tops.greatest - tops.least,
    }[this.name];
    const last = Math.ceil(Math.min(most, MAX_MAGNITUDE / 2) / pixel);
    if (this.name === 'maxJump') this.valueAt = (rank) => (last - rank) * pixel;
    else this.valueAt = (rank) => (this.name === 'gap' ? rank : rank + 1) * pixel;
    this.safe = this.ranks = last + 1;
  }

  private gameAt(rank: number): EndlessGame {
    return compileGame(this.sourceAt(rank), this.options, this.budget);
  }

  private sourceAt(rank: number): Game {
    const { name } = this;
    const source = name === 'spacing' ? withSpacings(this.source, 'none') : this.source;
    const change = { [name]: this.valueAt(rank) };
    const stages = source.endless.stages?.map((stage) => ({ ...stage, ...change }));
    return { ...source, endless: { ...source.endless, ...change, stages } };
  }

  private survives(breadth: Breadth): (rank: number) => boolean {
    return (rank) => {
      const isKilled = findKillingRuns(this.sourceAt(rank), this.options, [breadth], this.budget) !== undefined;
      if (isKilled) this.unbeatable = rank;
      return !isKilled;
    };
  }

  /**
   * Takes the bands from coarse to fine, and with each goes as far as they can prove. So fine bands, which cost the most,
   * are tried only on the few values that coarser ones have left open.
   */
  private lowerSafe(sight: number): void {
    const { budget } = this;
    const finders = new Map<number, ReturnType<typeof trapFinder>>();
    const hasHope = (rank: number, bands: number): boolean => {
      const game = this.gameAt(rank);
      if (!finders.has(rank)) finders.set(rank, trapFinder(game, sight, budget));
      return isSupported(game) && !finders.get(rank)!(bands);
    };
    budget.begin('safety', 0);
    const least = firstFromBelow((rank) => hasHope(rank, 1), this.unbeatable + 1, this.safe);
    for (const cuts of least < this.safe ? cutsToTry(this.gameAt(least)) : []) {
      budget.begin('safety', 0);
      let best: Situations | Failure = 'lost';
      const isSafe = (rank: number): boolean => {
        const found = hasHope(rank, cuts.length) ? search(new Outlook(this.gameAt(rank), cuts, sight), budget) : 'lost';
        if (found instanceof Situations || !(best instanceof Situations)) best = found;
        return found instanceof Situations;
      };
      const safe =
        this.safe === this.ranks ? firstThat(isSafe, least, this.safe) : firstFromAbove(isSafe, least, this.safe);
      const found = best as Situations | Failure;
      if (found instanceof Situations) verified(found, budget);
      this.safe = safe;
      if (safe === least || found === 'too-large' || found === 'off-screen') return;
    }
  }
}

/** `firstThat`, in fewer tests if the answer is near `least`. */
function firstFromBelow(test: (rank: number) => boolean, least: number, end: number): number {
  for (let leap = 1; least + leap <= end; least += leap, leap *= 2) {
    if (test(least + leap - 1)) return firstThat(test, least, least + leap - 1);
  }
  return firstThat(test, least, end);
}

/** `firstThat`, in one test if the answer is `end`. */
function firstFromAbove(test: (rank: number) => boolean, least: number, end: number): number {
  return least < end && test(end - 1) ? firstThat(test, least, end - 1) : end;
}
