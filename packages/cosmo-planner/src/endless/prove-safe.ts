import type { Budget } from '../input/budget';
import type { EndlessGame } from '../model/endless/endless-game';
import { ENDLESS_FORMAT, ENDLESS_VERSION, type EndlessProofData } from '../proof/endless-format';
import { endlessClaimsHold } from '../proof/endless-verify';
import { Effort } from './effort';
import { bandsUpTo, Outlook } from './outlook';
import { findSafeStates } from './safe-states';

/** The steps that one sight may take in all, and that one round may be expected to. A proof is checked in one round. */
const STEPS_A_SIGHT = 6e7;
const STEPS_A_ROUND = 1e7;
/** Bands are not split once they are this thin, in pixels. */
const THINNEST_BAND = 1 / 4;

/** A search for a proof of safety that found none. */
export interface Attempt {
  readonly sight: number;
  /** Into how many bands the tops were split at the finest; 0 if it did not come to that. */
  readonly bands: number;
  /**
   * `lost`: no way was found to survive the worst draws and the worst rounding. `too-large`: finer bands, or any, would
   * take too long. `unsupported`: the game is outside what a proof can cover. An open set.
   */
  readonly outcome: string;
}

/** A proof, which the verifier has accepted, that a pilot with this sight never dies; or else what was tried. */
export function proveSafe(game: EndlessGame, sight: number, budget: Budget): EndlessProofData | Attempt {
  const { timetable, tops, moves, course } = game;
  if (!timetable || course.stops.floor < course.stops.ceiling || moves.start < 0) {
    return { sight, bands: 0, outcome: 'unsupported' };
  }
  const longest = timetable.strides.at(-1)!;
  const effort = new Effort(budget, STEPS_A_SIGHT);
  const search = (outlook: Outlook): ReturnType<typeof findSafeStates> | undefined =>
    outlook.views * Math.max(longest, timetable.farthest) * moves.velocities.length > STEPS_A_ROUND
      ? undefined
      : effort.attempt(() => findSafeStates(outlook, effort));
  budget.begin('safety', longest);

  // If the extremes alone beat the pilot, no bands will save it.
  const extremes = [...new Set([tops.least, tops.greatest])].map((top) => ({ least: top, greatest: top }));
  const strides = [...new Set([timetable.strides[0]!, longest])];
  const screened = search(new Outlook(game, { ...timetable, strides }, extremes, sight));
  if (screened === null) return { sight, bands: 0, outcome: 'lost' };

  for (let parts = 1, bands = 0; ; parts *= 2) {
    const cuts = tops.cuts(parts);
    const safe = cuts.length > bands ? search(new Outlook(game, timetable, bandsUpTo(game, cuts), sight)) : null;
    if (safe === undefined) return { sight, bands, outcome: 'too-large' };
    if (safe) {
      const proof: EndlessProofData = {
        format: ENDLESS_FORMAT,
        version: ENDLESS_VERSION,
        sight,
        tops: cuts.map((top) => top + 0),
        strides: [...timetable.strides],
        velocities: moves.velocities.map((velocity) => velocity + 0),
        safe: safe.map((states) => states.toLists()),
      };
      if (endlessClaimsHold(game.source, proof, budget)) return proof;
      throw new Error('The verifier rejects the proof that the search found. This is a fault in @games/cosmo-planner.');
    }
    bands = cuts.length;
    if (parts >= tops.count || (tops.greatest - tops.least) / parts <= THINNEST_BAND) {
      return { sight, bands, outcome: 'lost' };
    }
  }
}
