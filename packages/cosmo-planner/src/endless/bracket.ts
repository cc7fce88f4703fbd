// Bisection on one number of a game, from both sides: killing runs raise the lower end, and proofs bring the upper down.
import { type Game, MAX_MAGNITUDE } from '@games/cosmo-physics';
import { firstFromBelow, firstThat } from '@games/internal';
import { Budget } from '../input/budget';
import { readDial, turnDial, turnIfValid } from '../model/dials';
import { compileGame, type EndlessGame } from '../model/endless/endless-game';
import { cutsToTry } from './cuts';
import type { EndlessOptions } from './judge';
import { type Breadth, QUICK } from './killing-run';
import { findKillingRuns } from './killing-runs';
import { Outlook } from './outlook';
import { type Failure, findTrap, isSupported, search, verified } from './prove-safe';
import { Situations } from './situations';

/** A number of `endless` whose limits can be found. */
export type Limited = 'gap' | 'spacing' | 'maxJump';

/** Spacings are tried up to this many times the game's own. */
const WIDEST_SPACING = 16;

/** Searches by rank: the values of the number, a pixel apart, from the hardest at 0 to the easiest. */
export class Bracket {
  private readonly budget: Budget;
  private readonly valueAt: (rank: number) => number;
  private readonly ranks: number;
  private unbeatable = -1;
  private safe: number;

  constructor(
    private readonly source: Game,
    private readonly name: Limited,
    private readonly options: EndlessOptions,
  ) {
    this.budget = new Budget(options);
    const { course, tops, stages } = compileGame(source, options, this.budget);
    const present = readDial(source, name);
    // Beyond these a gap reaches the ground from every top, and a jump every top from any other.
    const most = {
      gap: Math.max(0, course.ground - tops.least) + course.pixel + present - Math.min(...stages.map(({ gap }) => gap)),
      spacing: WIDEST_SPACING * present,
      maxJump: tops.greatest - tops.least,
    }[name];
    const step = name === 'spacing' && source.endless.every ? source.pipeSpeed : course.pixel;
    // A timer that is very short or very long is refused, as one in other units.
    const isValid = (steps: number): boolean => turnIfValid(source, name, steps * step) !== undefined;
    const [here, end] = [Math.ceil(present / step), Math.ceil(Math.min(most, MAX_MAGNITUDE / 2) / step)];
    const [first, last] =
      name === 'spacing'
        ? [firstThat(isValid, 1, here), firstThat((steps) => !isValid(steps), here, end + 1) - 1]
        : [0, end];
    this.valueAt = (rank) => step * (name === 'maxJump' ? last - rank : first + rank);
    this.safe = this.ranks = last - first + 1;
  }

  /** The easiest value that was shown unbeatable, and the hardest that was shown safe. */
  get limits(): { unbeatableAt: number | null; safeAt: number | null } {
    const { unbeatable, safe, ranks, valueAt } = this;
    return { unbeatableAt: unbeatable < 0 ? null : valueAt(unbeatable), safeAt: safe < ranks ? valueAt(safe) : null };
  }

  /** Leaves out the game's own value, and those that are harder. */
  startAtPresent(): void {
    const [present, sign] = [readDial(this.source, this.name), this.name === 'maxJump' ? -1 : 1];
    this.unbeatable = firstThat((rank) => sign * (this.valueAt(rank) - present) > 0, 0, this.ranks) - 1;
  }

  /** Each way of looking begins where the one before has stopped, so that most fail only once. */
  raiseUnbeatable(breadths: readonly Breadth[]): void {
    for (const breadth of breadths) {
      const bisect = this.unbeatable < 0 && breadth === QUICK[0] ? firstThat : firstFromBelow;
      const survives = (rank: number): boolean => {
        const runs = findKillingRuns(this.gameAt(rank).written, this.options, [breadth], this.budget);
        if (runs) this.unbeatable = rank;
        return !runs;
      };
      bisect(survives, this.unbeatable + 1, this.safe);
    }
  }

  private gameAt(rank: number): EndlessGame {
    return compileGame(turnDial(this.source, this.name, this.valueAt(rank)), this.options, this.budget);
  }

  /**
   * Takes the bands from coarse to fine, and with each goes as far as they can prove. So fine bands, which cost the most,
   * are tried only on the few values that coarser ones have left open.
   */
  lowerSafe(sight: number, mostBands = Infinity): void {
    const { budget } = this;
    const hasHope = (game: EndlessGame): boolean => isSupported(game) && !findTrap(game, sight, budget);
    budget.begin('safety', 0);
    const least = firstFromBelow((rank) => hasHope(this.gameAt(rank)), this.unbeatable + 1, this.safe);
    for (const cuts of least < this.safe ? cutsToTry(this.gameAt(least)) : []) {
      budget.begin('safety', 0);
      let best: Situations | Failure = 'lost';
      const isSafe = (rank: number): boolean => {
        const game = this.gameAt(rank);
        const found = isSupported(game) ? search(new Outlook(game, cuts, sight), budget) : 'lost';
        if (found instanceof Situations || !(best instanceof Situations)) best = found;
        return found instanceof Situations;
      };
      // Finer bands most often gain nothing on a value that is proved, which one test tells.
      const end = this.safe === this.ranks ? this.safe : this.safe - 1;
      const safe = end === this.safe || isSafe(end) ? firstThat(isSafe, least, end) : this.safe;
      const found = best as Situations | Failure;
      if (found instanceof Situations) verified(found, budget);
      this.safe = safe;
      if (safe === least || cuts.length >= mostBands || found === 'too-large' || found === 'off-screen') return;
    }
  }
}
