import type { Game, MotionRow } from '@games/cosmo-physics';
import { NONE } from './motion';

/** What one frame can do: add `velocity` to y, and end in a phase that depends on whether a stop puts y back. */
export interface Move {
  readonly velocity: number;
  readonly to: number;
  readonly atCeiling: number;
  readonly atFloor: number;
}

/**
 * Cosmo's motion for a pilot that cannot see every pipe. `Motion` plays a delayed bounce as one that is decided a frame
 * later, which would let such a pilot decide on a pipe that it has not seen yet. Here a phase is the game's own state:
 * a row of its table, or else its velocity. A velocity that is not listed is the phase NONE, and counts as a crash.
 */
export interface Moves {
  /** The velocity of each phase. */
  readonly velocities: readonly number[];
  /** The different moves, which phases share. */
  readonly list: readonly Move[];
  /** For each phase, the index of its move without a bounce and with one. */
  readonly fall: readonly number[];
  readonly bounce: readonly number[];
  readonly start: number;
  /** The phase with each velocity. Under a table, the first. */
  readonly phaseOf: ReadonlyMap<number, number>;
  readonly isTable: boolean;
}

/** The velocities of flights that fall no further than `drop` at a time. */
export function velocitiesOf({ cosmo, rules }: Game, drop: number): number[] {
  if (rules.motion) return rules.motion.map((row) => row.velocity);
  const velocities = new Set<number>();
  const stops = rules.ceiling === 'stop' || rules.floor === 'stop';
  for (let velocity of [cosmo.bouncePower, cosmo.velocity, ...(stops ? [0] : [])]) {
    for (let fallen = 0, last = NaN; fallen <= drop && velocity !== last; fallen += Math.max(0, last)) {
      velocities.add((last = velocity));
      if (velocities.size > MAX_PHASES) return [];
      velocity = Math.min(velocity + cosmo.gravity, rules.maxFallSpeed ?? Infinity);
    }
  }
  return [...velocities].sort((a, b) => a - b);
}

/** No search could get through more. */
const MAX_PHASES = 100_000;

/** @param velocities The phases to follow, unless the game has a table. */
export function movesOf(game: Game, velocities: readonly number[]): Moves {
  const { cosmo, rules } = game;
  const { motion } = rules;
  const phaseOf = new Map(velocities.map((velocity, phase) => [velocity, phase] as const).reverse());
  const moveOf = motion ? tableMove(game, motion) : gravityMove(game, velocities, phaseOf);
  const list: Move[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (move: Move): number => {
    const key = Object.values(move).join();
    if (!indexes.has(key)) indexes.set(key, list.push(move) - 1);
    return indexes.get(key)!;
  };
  return {
    velocities,
    list,
    fall: velocities.map((_, phase) => indexOf(moveOf(phase, false))),
    bounce: velocities.map((_, phase) => indexOf(moveOf(phase, true))),
    start: cosmo.phase ?? phaseOf.get(cosmo.velocity) ?? NONE,
    phaseOf,
    isTable: motion !== undefined,
  };
}

type MoveOf = (phase: number, bounces: boolean) => Move;

function tableMove({ rules }: Game, rows: readonly MotionRow[]): MoveOf {
  const still = rows.findIndex((row) => row.velocity === 0);
  return (phase, bounces) => {
    const to = bounces ? rows[phase]!.bounce : rows[phase]!.fall;
    const { velocity, stop = still } = rows[to]!;
    return { velocity, to, atCeiling: rules.ceiling === 'stop' ? stop : to, atFloor: stop };
  };
}

function gravityMove({ cosmo, rules }: Game, velocities: readonly number[], phaseOf: Moves['phaseOf']): MoveOf {
  const { gravity, bouncePower } = cosmo;
  const pulled = (velocity: number): number => Math.min(velocity + gravity, rules.maxFallSpeed ?? Infinity);
  return (phase, bounces) => {
    const isDelayed = bounces && rules.bounce === 'delayed';
    let velocity = pulled(velocities[phase]!);
    if (bounces && !isDelayed) velocity = rules.bounce === 'instant' ? bouncePower : pulled(bouncePower);
    const to = phaseOf.get(isDelayed ? bouncePower : velocity) ?? NONE;
    const stopped = isDelayed ? to : (phaseOf.get(0) ?? NONE);
    return { velocity, to, atCeiling: rules.ceiling === 'stop' ? stopped : to, atFloor: stopped };
  };
}
