import { CosmoError, type Level } from '@games/cosmo-physics';
import * as v from 'valibot';
import type { SearchLimits } from '../input/budget';
import { limitRules, oneOf, asWhole, wholeNumber } from '../input/options';

/** Who plays: someone who knows the level and plays as well as possible, but cannot time a tap exactly. */
export interface PlayerOptions extends SearchLimits {
  /** The standard deviation of their timing, from 0 to 1000 ms. 48 by default. */
  readonly precisionMs?: number | undefined;
  /** `tap` by default. With `hold`, each frame with the button down is a bounce, and presses and releases are timed. */
  readonly control?: 'tap' | 'hold' | undefined;
}

/** The middle of the 36 to 61 ms that Isaksen, Gopstein and Nealen (2015) are quoted as measuring in people. */
export const DEFAULT_PRECISION_MS = 48;
/** Far beyond any person's. */
export const MAX_PRECISION_MS = 1000;
/** Every choice costs as many steps as a tap has frames to land in, which is six times this. */
const MAX_DEVIATION_FRAMES = 100;

export const whoPlays = {
  precisionMs: asWhole(
    `a number of milliseconds from 0 to ${MAX_PRECISION_MS}`,
    v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_PRECISION_MS)),
  ),
  control: oneOf('tap', 'hold'),
};

export const playerRules = { ...whoPlays, ...limitRules };

export const aSeed = wholeNumber(-(2 ** 31), 2 ** 32 - 1);

/** A player in the terms of one game. */
export interface Hand {
  /** Of a tap's timing, in frames. */
  readonly deviation: number;
  /** The chances that a tap lands 0, 1, 2... frames after the player commits to it. */
  readonly landing: Float64Array;
  readonly holds: boolean;
}

/** @param code That of the error for a level or game without a `frameTime`. */
export function handOf({ frameTime }: Pick<Level, 'frameTime'>, options: PlayerOptions, code: string): Hand {
  const { precisionMs = DEFAULT_PRECISION_MS, control } = options;
  if (!frameTime) {
    throw CosmoError.forValue(code, 'frameTime', 'the milliseconds that a frame lasts, to time a player by', frameTime);
  }
  const deviation = precisionMs / frameTime;
  if (deviation > MAX_DEVIATION_FRAMES) {
    const expected = `at most ${MAX_DEVIATION_FRAMES} frames, each a frameTime of ${frameTime} ms`;
    throw CosmoError.forValue('limit-exceeded', 'precisionMs', expected, precisionMs);
  }
  const reach = Math.ceil(3 * deviation);
  const curve = new Float64Array(2 * reach + 1).fill(1);
  for (let off = 1; off <= reach; off++) {
    curve[reach - off] = curve[reach + off] = Math.exp(-0.5 * (off / deviation) ** 2);
  }
  const total = curve.reduce((sum, weight) => sum + weight);
  return { deviation, landing: curve.map((weight) => weight / total), holds: control === 'hold' };
}

export function isPerfect({ landing }: Hand): boolean {
  return landing.length === 1;
}
