import { MAX_MOTION_ROWS } from '../../input/limits';
import { motionTable } from '../../motion-table';
import type { Rules } from '../../types';
import type { Samples } from './samples';
import type { MotionGuess } from './trial';

/** Gravity and a bounce, with what the rules cannot say. */
export interface Quirky {
  readonly velocity: number;
  readonly gravity: number;
  readonly bouncePower: number;
  readonly bounce: Rules['bounce'];
  /** Infinite for none. */
  readonly cap: number;
  /** What a velocity adds to y, in a game that keeps whole pixels. */
  readonly round?: (velocity: number) => number;
  /** Whether y moves before gravity acts. That shows only after a stop, as a frame at rest. */
  readonly movesFirst?: boolean;
}

/** A table must end. One without a cap gets it after a fall of this many times the recorded heights. */
const LONGEST_FALL = 25;

/** The motion as a table, or undefined if that would be too long. */
export function tableOf(quirky: Quirky, { size }: Samples): Omit<MotionGuess, 'starts' | 'digits'> | undefined {
  const { gravity, bouncePower, bounce, round, movesFirst } = quirky;
  const cap = quirky.cap < Infinity ? quirky.cap : gravity * Math.ceil(Math.sqrt((2 * LONGEST_FALL * size) / gravity));
  const isDelayed = bounce === 'delayed';
  // There is a fall from the start, from a bounce and from a stop, and each of its rows may have a bounce pending.
  const fall = (cap - Math.min(bouncePower, quirky.velocity)) / gravity + 2;
  if (3 * fall * (isDelayed ? 2 : 1) > MAX_MOTION_ROWS) return undefined;
  const stateOf = (exact: number, isPending: boolean): { velocity: number; exact: number; isPending: boolean } => ({
    velocity: round?.(exact) ?? exact,
    exact,
    isPending,
  });
  const motion = motionTable({
    start: stateOf(quirky.velocity, false),
    update: ({ exact, isPending }, isTapped) => {
      const launches = isDelayed ? isPending : isTapped;
      const next = Math.min((launches ? bouncePower : exact) + gravity, cap);
      return stateOf(launches && bounce === 'instant' ? bouncePower : next, isDelayed && isTapped);
    },
    stop: ({ isPending }) => ({ velocity: 0, exact: movesFirst ? -gravity : 0, isPending }),
  });
  return { cosmo: { velocity: motion[0]!.velocity, phase: 0 }, rules: { motion }, quirky };
}

/** A table takes milliseconds to build, so only the roundest constants are tried in this order of a frame. */
export const MOST_MOVING_FIRST = 4;

/** The first few of the smooth `motions`, for a game that moves y before gravity acts. */
export function* movingFirst(motions: readonly MotionGuess[], samples: Samples): Generator<MotionGuess> {
  for (const { cosmo, rules, starts, digits } of motions.slice(0, MOST_MOVING_FIRST)) {
    const [gravity, bouncePower, cap] = [cosmo.gravity!, cosmo.bouncePower!, rules.maxFallSpeed ?? Infinity];
    const quirky = { velocity: cosmo.velocity, gravity, bouncePower, bounce: rules.bounce!, cap, movesFirst: true };
    const table = tableOf(quirky, samples);
    if (table) yield { ...table, starts, digits };
  }
}
