import { finiteNumber } from '@games/internal';
import * as v from 'valibot';
import { asWhole } from '../input/options';

/** Many people, each of whom plays as well as their own timing allows, but for lapses. It is plain JSON. */
export interface Audience {
  /** The median person's standard deviation of timing. */
  readonly precisionMs: number;
  /** How people differ: the standard deviation of the logarithm of their precision. */
  readonly spread: number;
  /** The chance at each pipe of a slip that ends the attempt, however easy the pipe. */
  readonly lapse: number;
  /** From `calibrate`: how many scores it rests on, and where they leave each number, about 9 times in 10. */
  readonly scores?: number;
  readonly range?: Readonly<Record<'precisionMs' | 'spread' | 'lapse', readonly [low: number, high: number]>>;
}

/** The audiences that need no scores. */
export type AudienceName = 'newcomers' | 'regulars' | 'experts';

/** docs/difficulty.md has the records that these were fitted on. */
export const AUDIENCES: Readonly<Record<AudienceName, Audience>> = {
  newcomers: { precisionMs: 78, spread: 0.35, lapse: 0.02 },
  // FlapMMO's median regular fits 48 to 60 ms, and its best twentieth 32 to 39.
  regulars: { precisionMs: 54, spread: 0.35, lapse: 0.02 },
  // No record shows their lapses. It is half, since practice that sharpens timing also steadies attention.
  experts: { precisionMs: 35, spread: 0.35, lapse: 0.01 },
};
export const AUDIENCE_NAMES = Object.keys(AUDIENCES) as AudienceName[];

/** No person is more precise than the first, and nobody as loose as the second passes a pipe but by luck. */
export const [FINEST_MS, LOOSEST_MS] = [12, 400];

const between = (least: number, most: number): v.GenericSchema =>
  v.pipe(finiteNumber, v.minValue(least), v.maxValue(most));
const numbers = { precisionMs: between(FINEST_MS, LOOSEST_MS), spread: between(0.05, 1), lapse: between(0, 0.5) };
const ends = (number: v.GenericSchema): v.GenericSchema => v.tuple([number, number]);

export const anAudience = asWhole(
  `one of ${AUDIENCE_NAMES.join(', ')}, or a result of calibrate`,
  v.union([
    v.picklist(AUDIENCE_NAMES),
    v.strictObject({
      ...numbers,
      scores: v.nullish(finiteNumber),
      range: v.nullish(
        v.object({ precisionMs: ends(numbers.precisionMs), spread: ends(numbers.spread), lapse: ends(numbers.lapse) }),
      ),
    }),
  ]),
);

/** One player, and their share of an audience. */
export interface Member {
  readonly precisionMs: number;
  readonly share: number;
}

/** The nodes and weights of five-point Gauss-Hermite quadrature, for a normal variable. */
const QUADRATURE = [
  [0, 8 / 15],
  [-1.355626, 0.222076],
  [1.355626, 0.222076],
  [-2.85697, 0.0112573],
  [2.85697, 0.0112573],
] as const;

/** A few players who stand for all, where each costs a search of their own. */
export function membersOf({ precisionMs, spread }: Audience): Member[] {
  const total = QUADRATURE.reduce((sum, [, weight]) => sum + weight, 0);
  return QUADRATURE.map(([deviations, weight]) => ({
    precisionMs: Math.min(LOOSEST_MS, precisionMs * Math.exp(deviations * spread)),
    share: weight / total,
  }));
}
