import { CosmoError, type Level } from '@games/cosmo-physics';
import * as v from 'valibot';
import type { SearchLimits } from '../input/budget';
import { aControl, limitRules } from '../input/options';
import { anAudience, type Audience, type AudienceName, AUDIENCES, type Member, membersOf } from './audience';

/** Who plays: an audience of many people, or one tireless player. */
export interface PlayerOptions extends SearchLimits {
  /** `newcomers` by default. It may be a result of `calibrate`. */
  readonly audience?: AudienceName | Audience | undefined;
  /** In place of an audience, one player without lapses, whose timing has this standard deviation: 0 to 1000 ms. */
  readonly precisionMs?: number | undefined;
  /** `tap` by default. With `hold`, each frame with the button down is a bounce, and presses and releases are timed. */
  readonly control?: 'tap' | 'hold' | undefined;
}

/** Far beyond any person's. */
export const MAX_PRECISION_MS = 1000;
/** Every choice costs as many steps as a tap has frames to land in, which is six times this. */
const MAX_DEVIATION_FRAMES = 100;
/** A tap lands within this many deviations of its aim, rounded up to a frame. */
export const DEVIATIONS_OF_REACH = 3;

export const whoPlays = {
  audience: anAudience,
  precisionMs: v.message(
    v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_PRECISION_MS)),
    `a number of milliseconds from 0 to ${MAX_PRECISION_MS}`,
  ),
  control: aControl,
};

export const playerRules = { ...whoPlays, ...limitRules };

/** Undefined for one player. */
export function audienceOf({ audience, precisionMs }: PlayerOptions): Audience | undefined {
  if (precisionMs === undefined) return typeof audience === 'object' ? audience : AUDIENCES[audience ?? 'newcomers'];
  if (audience === undefined) return undefined;
  throw new CosmoError('invalid-option', 'audience', 'either an audience or the precisionMs of one player', 'both');
}

/** @param code That of the error for a level or game without one. */
export function frameTimeOf({ frameTime }: Pick<Level, 'frameTime'>, code: string): number {
  if (frameTime) return frameTime;
  throw CosmoError.forValue(code, 'frameTime', 'the milliseconds that a frame lasts, to time a player by', frameTime);
}

/** A player in the terms of one game. */
export interface Hand {
  /** Of a tap's timing, in frames. */
  readonly deviation: number;
  /** The chances that a tap lands 0, 1, 2... frames after the player commits to it. */
  readonly landing: Float64Array;
  readonly holds: boolean;
}

export function handOf(deviation: number, holds: boolean, reach = Math.ceil(DEVIATIONS_OF_REACH * deviation)): Hand {
  if (deviation > MAX_DEVIATION_FRAMES) {
    const expected = `a precision of at most ${MAX_DEVIATION_FRAMES} frames`;
    throw new CosmoError('limit-exceeded', 'precisionMs', expected, `${Math.ceil(deviation)} frames of this frameTime`);
  }
  const curve = new Float64Array(2 * reach + 1).fill(1);
  for (let off = 1; off <= reach; off++) {
    curve[reach - off] = curve[reach + off] = Math.exp(-0.5 * (off / deviation) ** 2);
  }
  const total = curve.reduce((sum, weight) => sum + weight);
  return { deviation, landing: curve.map((weight) => weight / total), holds };
}

/** The players of a level, with their shares, and their chance of a lapse at each pipe. */
export function handsOf(level: Level, options: PlayerOptions): { hands: (Hand & Member)[]; lapse: number } {
  const frameTime = frameTimeOf(level, 'invalid-level');
  const audience = audienceOf(options);
  const members = audience ? membersOf(audience) : [{ precisionMs: options.precisionMs!, share: 1 }];
  const hands = members.map((member) => {
    const deviation = Math.min(member.precisionMs / frameTime, audience ? MAX_DEVIATION_FRAMES : Infinity);
    return { ...member, ...handOf(deviation, options.control === 'hold') };
  });
  return { hands, lapse: audience?.lapse ?? 0 };
}

export function isPerfect({ landing }: Hand): boolean {
  return landing.length === 1;
}
