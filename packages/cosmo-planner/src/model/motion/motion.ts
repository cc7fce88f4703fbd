import type { Level, MotionRow } from '@games/cosmo-physics';
import { checkRoom, MAX_SEARCH_BYTES } from '../../input/budget';
import { groundOf, stopsOf } from './stops';

/** Stands for a phase where there is none to go to. */
export const NONE = -1;

/** Phases are kept in plain lists, of which this many fit a small heap. */
const MOST_PHASES = 2 ** 20;

export function checkPhases(count: number): void {
  checkRoom((count / MOST_PHASES) * MAX_SEARCH_BYTES);
}

/**
 * How Cosmo moves up and down, as a graph of phases. Each frame follows one edge, `fall` or `bounce`, and adds the
 * velocity of the phase that it reaches to y. Following `bounce` is a launch.
 */
export interface Motion {
  readonly velocity: Float64Array;
  /** NONE only where no flight gets, since the floor or the end of the level comes first. */
  readonly fall: readonly number[];
  /** NONE where a bounce is not allowed, or would change nothing. */
  readonly bounce: readonly number[];
  /** The edges at heights where a bounce is ignored, if they are not just `fall`. Only a sweep from any state follows them. */
  readonly unheeded?: Pick<Motion, 'fall' | 'bounce'>;
  /** The phase that a frame ends in when the ceiling, or the floor, puts y back. */
  readonly atCeiling: readonly number[];
  readonly atFloor: readonly number[];
  /** The velocity that the game shows after a frame that ends in each phase. It differs if a delayed bounce is pending. */
  readonly shownVelocity: Float64Array;
  /** The row of each phase, under a motion table. */
  readonly row: readonly number[] | undefined;
  /** The phase before frame 0. */
  readonly start: number;
  /** The phase of a state that a bounce has just given its velocity. If bounces scatter, that of one at the start. */
  readonly bounced: number;
  /** The phase that most bounces lead to, or NONE if they scatter. An envelope follows it, so a refusal can rest on it. */
  readonly launch: number;
  /** How many frames before a launch its bounce is asked for. */
  readonly lag: 0 | 1;
}

/** The motion of a level, for flights that play at most `frames` frames and stay at or below the height `top`. */
export function motionOf(level: Level, frames: number, top: number): Motion {
  const { rules } = level;
  if (rules.motion) return tabulated(level, rules.motion);
  const motion = accelerated(level, frames, top);
  return motion.lag === 1 && rules.noBounceAbove !== undefined ? withPendingBounces(motion) : motion;
}

/**
 * The launches that a proof lists together, under a row of the motion table or else under 0. A frame that a delayed
 * bounce launches may itself ask for another, and is then flown in the phase `asking`.
 */
export interface LaunchKind {
  readonly row: number;
  readonly phase: number;
  readonly asking: number;
}

export function launchKindsOf({ rules }: Level, motion: Motion): LaunchKind[] {
  if (rules.motion) return launchPhasesOf(motion).map((phase) => ({ row: phase, phase, asking: NONE }));
  if (motion.launch !== NONE) return [{ row: 0, phase: motion.launch, asking: NONE }];
  return [{ row: 0, phase: motion.fall[motion.bounced]!, asking: motion.bounce[motion.bounced]! }];
}

/** The phases that a bounce can lead to. */
export function launchPhasesOf({ bounce }: Motion): number[] {
  return [...new Set(bounce)].filter((phase) => phase !== NONE);
}

/** A height that no flight of `frames` frames gets above, once it has left its start. */
export function highestOf(level: Level, frames: number): number {
  const { cosmo, rules } = level;
  if (rules.ceiling !== 'open') return Math.min(rules.ceilingY ?? 0, cosmo.y);
  const climb = rules.motion
    ? rules.motion.reduce((least, row) => Math.min(least, row.velocity), 0)
    : Math.min(cosmo.bouncePower, cosmo.velocity);
  // A floor that stops lifts a start below it. The extra pixel is for rounding.
  return Math.min(cosmo.y, groundOf(level)) + climb * frames - 1;
}

function tabulated(level: Level, rows: readonly MotionRow[]): Motion {
  const { cosmo, rules } = level;
  const still = rows.findIndex((row) => row.velocity === 0);
  const stopped = rows.map((row) => row.stop ?? still);
  const atCeiling = rules.ceiling === 'stop' ? stopped : rows.map((_, phase) => phase);
  const { floor, rest } = stopsOf(level);
  const bounce = rows.map((row) => (row.bounce === row.fall ? NONE : row.bounce));
  const start = cosmo.phase ?? rows.findIndex((row) => row.velocity === cosmo.velocity);
  const launch = majorityOf(bounce.filter((phase) => phase !== NONE));
  const velocity = Float64Array.from(rows, (row) => row.velocity);
  return {
    velocity,
    shownVelocity: velocity,
    row: [...rows.keys()],
    fall: rows.map((row) => row.fall),
    bounce,
    atCeiling,
    atFloor: rest > floor ? stopped.map((phase) => atCeiling[phase]!) : stopped,
    start,
    bounced: launch === NONE ? rows[start]!.bounce : launch,
    launch,
    lag: 0,
  };
}

function majorityOf(phases: number[]): number {
  const middle = phases.sort((a, b) => a - b)[phases.length >> 1] ?? NONE;
  return 2 * phases.filter((phase) => phase === middle).length > phases.length ? middle : NONE;
}

/**
 * Under gravity the phases form three chains, each one fall long: after a bounce, after a stop and after the start.
 * A delayed bounce is an immediate one in the next frame, so it only sets the lag.
 */
function accelerated(level: Level, frames: number, top: number): Motion {
  const { cosmo, rules } = level;
  const { gravity } = cosmo;
  const cap = rules.maxFallSpeed ?? Infinity;
  const { ceiling, floor, rest } = stopsOf(level);
  // A pixel lower than the ground, so that rounding cannot matter.
  const underground = groundOf(level) + 1;
  const velocities: number[] = [];
  const fall: number[] = [];

  /** Adds a phase with this velocity, and its fall for as long as a flight from the height `y` can keep it up. */
  const addChain = (velocity: number, y: number): number => {
    const first = velocities.push(velocity) - 1;
    for (let played = 0; played < frames; played++) {
      const next = Math.min(velocity + gravity, cap);
      if (next === velocity && played > 0) {
        fall.push(fall.length);
        return first;
      }
      if (fall.push(velocities.push((velocity = next)) - 1) > MOST_PHASES) checkPhases(fall.length);
      if (y + velocity > underground) break;
      y = Math.max(top, y + velocity);
    }
    fall.push(NONE);
    return first;
  };

  const isInstant = rules.bounce === 'instant';
  const bounced = addChain(cosmo.bouncePower, top);
  const launch = isInstant ? bounced : fall[bounced]!;
  const stopsAtCeiling = rules.ceiling === 'stop';
  const still =
    stopsAtCeiling || floor < Infinity ? addChain(0, stopsAtCeiling ? Math.min(ceiling, rest) : rest) : NONE;
  const start = addChain(cosmo.velocity, cosmo.y);

  const lag = rules.bounce === 'delayed' ? 1 : 0;
  const bounce = fall.map((_, phase) => (phase === start && lag === 1 ? NONE : launch));
  const stopped = fall.map(() => still);
  const atCeiling = stopsAtCeiling ? stopped : fall.map((_, phase) => phase);
  const velocity = new Float64Array(velocities);
  return {
    velocity,
    shownVelocity: velocity,
    row: undefined,
    fall,
    bounce,
    atCeiling,
    atFloor: stopped,
    start,
    bounced,
    launch,
    lag,
  };
}

/**
 * Whether a delayed bounce is ignored depends on the frame in which it is asked for, so the lag cannot stand for it.
 * Each phase gets a twin in which a bounce is pending, and which leads to the launch whatever happens next.
 */
export function withPendingBounces(motion: Motion): Motion {
  const count = motion.fall.length;
  const twinOf = (phase: number): number => (phase === NONE ? NONE : phase + count);
  const withTwins = (phases: readonly number[]): number[] => [...phases, ...phases.map(twinOf)];
  const fall = [...motion.fall, ...motion.fall.map(() => motion.launch)];
  return {
    velocity: Float64Array.from([...motion.velocity, ...motion.velocity]),
    shownVelocity: Float64Array.from(fall, (_, phase) => motion.velocity[phase < count ? phase : motion.bounced]!),
    row: undefined,
    fall,
    bounce: fall.map(twinOf),
    atCeiling: withTwins(motion.atCeiling),
    atFloor: withTwins(motion.atFloor),
    start: motion.start,
    bounced: motion.bounced,
    launch: NONE,
    lag: 0,
  };
}
