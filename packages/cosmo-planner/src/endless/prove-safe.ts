import type { Budget } from '../input/budget';
import type { EndlessGame } from '../model/endless/endless-game';
import { NONE } from '../model/motion/motion';
import type { EndlessProofData } from '../proof/endless-format';
import { endlessClaimsHold } from '../proof/endless-verify';
import { cutsToTry, sampleCuts } from './cuts';
import { Effort } from './effort';
import { Outlook } from './outlook';
import { adopt, proofOf } from './proofs';
import { narrowToSafe, startIsSafe } from './safe-states';
import { Situations } from './situations';

/** The steps that listing the situations may take, and that walking each leg once may be expected to. */
const STEPS_TO_LIST = 5e7;
const STEPS_A_ROUND = 3e7;
/** A game of many stages gets those steps for each, up to this many. */
const STAGES_THAT_COUNT = 10;
/** A search may take this many times the steps of one round, or the least allowance if that is more, up to the greatest. */
const ROUNDS = 80;
const [LEAST_STEPS, MOST_STEPS] = [2e7, 2e8];
/** The share of all those steps for a search that no verdict hangs on. */
const OPTIONAL_SHARE = 1 / 4;

export const REJECTED =
  'The verifier rejects the proof that the search found. This is a fault in @games/cosmo-planner.';

/** A search for a proof of safety that found none. */
export interface Attempt {
  readonly sight: number;
  /** Into how many bands the tops were split at the finest; 0 if it did not come to that. */
  readonly bands: number;
  /**
   * `lost`: no way was found to survive the worst draws and the worst rounding. `too-large`: finer bands, or any, would
   * take too long. `off-screen`: the screen does not show so many pipes in time. `unsupported`: the game is outside what
   * a proof can cover. An open set.
   */
  readonly outcome: string;
  /** With `lost`, if so few were found: tops that are enough to defeat the search. */
  readonly tops?: readonly number[];
  /** With `lost`, if it was also shown that no pilot with this sight exists: some run of `tops` kills each. */
  readonly certain?: true;
}

/** Why one search found nothing. Unlike `unsettled`, the last two hold for all finer bands too. */
export type Failure = 'lost' | 'unsettled' | 'too-large' | 'off-screen';

/** How a search differs from that for a verdict. */
export interface Aims {
  /** It begins with the claims of a proof that holds. */
  readonly proof?: EndlessProofData;
  /** Its result is only nice to have, so it gives up sooner. */
  readonly isOptional?: boolean;
  readonly ignoresStart?: boolean;
}

/** The situations of a game with their safe states, if it has any. Each search has its own allowance, so none starves another. */
export function search(outlook: Outlook, budget: Budget, aims: Aims = {}): Situations | Failure {
  const { stages, course } = outlook.game;
  // More sight seldom decides a game that less has not, so it gets fewer steps.
  const share = aims.isOptional ? OPTIONAL_SHARE : 1 / outlook.sight;
  const scale = share * Math.min(stages.length, STAGES_THAT_COUNT);
  // The list is on the heap, which must stay small however many stages there are.
  const listing = new Effort(budget, STEPS_TO_LIST * Math.min(scale, 2));
  const situations = listing.attempt(() => new Situations(outlook, listing));
  if (!situations) return 'too-large';
  if (!situations.fitsScreen) return 'off-screen';
  let round = 0;
  for (const [pipe, { legs, blindLegs }] of situations.sections) {
    for (const { origins } of pipe < 0 ? [] : [...legs, ...blindLegs]) round += origins.at(-1)!.frames + origins.length;
  }
  round *= course.motion.lasting;
  if (round > STEPS_A_ROUND * scale) return 'too-large';
  if (aims.proof) adopt(situations, aims.proof);
  const effort = new Effort(budget, Math.min(MOST_STEPS * scale, Math.max(LEAST_STEPS, ROUNDS * round)));
  const isSafe = effort.attempt(() => {
    if (!narrowToSafe(situations, effort)) return false;
    if (!aims.ignoresStart) return startIsSafe(situations, effort);
    // A pilot may still get onto the start's blind legs, so those must be right.
    if (situations.sections.get(-1)!.blindLegs.length > 0) startIsSafe(situations, effort);
    return true;
  });
  return isSafe ? situations : isSafe === false ? 'lost' : 'unsettled';
}

export function isSupported({ timetable, course }: EndlessGame): boolean {
  return timetable.isSound && course.stops.floor >= course.stops.ceiling && course.motion.start !== NONE;
}

/**
 * The extreme tops, if they alone beat a pilot with this sight, so that no bands will save it. Without this quick look an
 * unbeatable game is tried in ever finer bands first, which took 20 times as long for one of the built-in games.
 */
export function findTrap(game: EndlessGame, sight: number, budget: Budget, aims: Aims = {}): number[] | undefined {
  const tops = sampleCuts(game, 1);
  return search(new Outlook(game, tops, sight, true), budget, aims) === 'lost' ? tops : undefined;
}

/** The safe states for a pilot with this sight, in the coarsest bands that have any; or else what was tried. */
export function findSafeStates(game: EndlessGame, sight: number, budget: Budget): Situations | Attempt {
  if (!isSupported(game)) return { sight, bands: 0, outcome: 'unsupported' };
  budget.begin('safety', game.timetable.all[0]!.frames);
  let attempt: Attempt = { sight, bands: 0, outcome: 'lost' };
  const tops = findTrap(game, sight, budget);
  if (tops) return { ...attempt, tops };
  for (const cuts of cutsToTry(game)) {
    const found = search(new Outlook(game, cuts, sight), budget);
    if (found instanceof Situations) return found;
    if (found === 'too-large' || found === 'off-screen') return { ...attempt, outcome: found };
    attempt = { sight, bands: cuts.length, outcome: found === 'lost' ? found : 'too-large' };
  }
  return attempt;
}

/** The proof of these safe states, once the verifier has accepted it. */
export function verified(situations: Situations, budget: Budget): EndlessProofData {
  const { written, margin, interval } = situations.outlook.game;
  const proof = proofOf(situations);
  if (endlessClaimsHold(written, proof, { minMargin: margin, minBounceInterval: interval }, budget)) return proof;
  throw new Error(REJECTED);
}
