// Motions that gravity and a bounce cannot say, as tables.
import { CosmoError } from '../../error';
import { motionTable } from '../../motion-table';
import type { MotionRow } from '../../types';
import { type Movements, movementsOf, nextVelocity, unrounded, WHOLE_ROUNDINGS } from './movements';
import { movesSeen, type Origin } from './moves-seen';
import type { Samples } from './samples';
import { FLOAT_NOISE } from './sketch';
import type { Bounds, Guess, MotionGuess } from './trial';

/** A table must end. One without a cap gets it after a fall of this many times the recorded heights. */
const LONGEST_FALL = 25;
/** A table takes milliseconds to build. */
const MOST_TABLES = 6;
/** The work on a movement grows with the square of its length. */
const MOST_MOVES = 2000;
/** A few roundings of a double, as a share of the heights. */
const DOUBLE_NOISE = 1e-14;

/** The tables that move as the recording does, the plainest first. With `isExact`, none that needs the log to be rounded. */
export function* tableGuesses(samples: Samples, allBounds: readonly Bounds[], isExact: boolean): Generator<Guess> {
  const { grain, size, heights } = samples;
  const noises = [DOUBLE_NOISE * size, ...(isExact ? [] : [Math.max(grain, FLOAT_NOISE * size)])];
  const known = new Map<string, MotionGuess[]>();
  for (const noise of noises) {
    const roundings = [unrounded(noise), ...(grain === 1 && noise < grain ? WHOLE_ROUNDINGS : [])];
    const guesses = ([0, 1] as const).flatMap((lag) =>
      allBounds.flatMap((bounds) => {
        const seen = movesSeen(samples, lag, bounds, noise);
        if (!seen || Object.values(seen).some(({ length }) => length > MOST_MOVES)) return [];
        const key = JSON.stringify([seen, lag, noise]);
        const all = (): Movements[] => roundings.flatMap((rounding) => movementsOf(seen, rounding));
        if (!known.has(key)) known.set(key, plainestOf(all(), lag, size));
        return known.get(key)!.map((motion) => ({ motion, bounds, y: heights[0]! }));
      }),
    );
    yield* guesses.sort((a, b) => a.motion.digits - b.motion.digits);
  }
}

function plainestOf(all: Movements[], lag: 0 | 1, size: number): MotionGuess[] {
  const distinct = new Map<string, Movements>();
  for (const movements of all.sort((a, b) => a.digits - b.digits)) {
    const key = JSON.stringify([movements.fall, movements.openings, WHOLE_ROUNDINGS.indexOf(movements.rounding)]);
    if (distinct.size < MOST_TABLES && !distinct.has(key)) distinct.set(key, movements);
  }
  return [...distinct.values()].flatMap((movements) => {
    const { fall, rounding, digits } = movements;
    const motion = tableOf(movements, lag, size);
    const table = { isRounded: WHOLE_ROUNDINGS.includes(rounding), isCapped: fall.cap < Infinity || fall.keeps < 1 };
    return motion ? { cosmo: { velocity: 0, phase: 0 }, rules: { motion }, starts: [], digits, table } : [];
  });
}

interface Phase {
  readonly velocity: number;
  /** The velocity before it is rounded. */
  readonly exact: number;
  /** The opening that goes on, if one does, and the place in it. */
  readonly origin: Origin | null;
  readonly at: number;
  readonly isPending: boolean;
}

/** Undefined if it would be too long. */
function tableOf({ fall, openings, rounding }: Movements, lag: 0 | 1, size: number): readonly MotionRow[] | undefined {
  const { gravity } = fall;
  const cap = fall.cap < Infinity ? fall.cap : gravity * Math.ceil(Math.sqrt((2 * LONGEST_FALL * size) / gravity));
  const before = (origin: Origin, isPending: boolean): Phase => ({ velocity: 0, exact: 0, origin, at: 0, isPending });
  try {
    return motionTable({
      start: before('start', false),
      update: (phase, isTapped): Phase => {
        const { origin, at } = (lag ? phase.isPending : isTapped) ? before('tap', false) : phase;
        const exact = origin ? openings[origin][at]! : nextVelocity({ ...fall, cap }, phase.exact);
        const goesOn = origin && at + 1 < openings[origin].length;
        const place = goesOn ? { origin, at: at + 1 } : { origin: null, at: 0 };
        return { velocity: rounding.round(exact), exact, ...place, isPending: lag === 1 && isTapped };
      },
      stop: ({ isPending }) => before('stop', isPending),
    });
  } catch (error) {
    if (error instanceof CosmoError) return undefined;
    throw error;
  }
}
