import type { Level, LevelInput } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readLevel } from '../input/level';
import { checkOptions } from '../input/options';
import { buildCorridor } from '../model/corridor';
import { emptyFlight, type Flight, refly } from '../model/flight/flight';
import { ascending } from '../model/pipes/passages';
import { findBlockage } from '../questions/blocks/blockage';
import type { Course } from '../model/course';
import { Crowd, type OnDeath } from './play/crowd';
import { compileWithGates } from './play/gates';
import { handOf, isPerfect, type PlayerOptions, playerRules } from './options';
import { Policy } from './play/policy';
import { firstChoice, taskOf } from './play/task';

/** How a player with imperfect timing fares in a level. */
export interface PassChance {
  /** The chance to pass, from 0 to 1. */
  readonly chance: number;
  /** The chance to get past each pipe of `level.pipes`, counted from the start. */
  readonly byPipe: readonly number[];
}

/** A short level gets a finer mesh, for as long as it has no more states than this: about a tenth of a second's work. */
export const STATES_OF_A_LEVEL = 500_000;

/**
 * The chance to pass a level for a player who knows it and plays as well as their timing allows. It is a close estimate,
 * but 0 for an impassable level, and exact at 0 ms. The level needs a `frameTime`.
 *
 * @example
 * ```ts
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 * import { passChance } from '@games/cosmo-planner/people';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * console.log(passChance(level, { precisionMs: 48 }).chance.toFixed(1)); // 0.8
 * ```
 */
export function passChance(level: LevelInput, options: PlayerOptions = {}): PassChance {
  return followPlayers(readLevel(level), checkOptions(options, playerRules));
}

/** `passChance` for checked input, which also tells where the players die. */
export function followPlayers(level: Level, options: PlayerOptions, onDeath?: OnDeath): PassChance {
  const hand = handOf(level, options, 'invalid-level');
  const budget = new Budget(options);
  const { course, gates } = compileWithGates(level, budget);
  budget.begin('chance', course.frames);
  let aliveAt: (frame: number) => number;
  if (isPerfect(hand)) {
    const { survived } = perfectFlight(course, budget);
    aliveAt = (frame) => (frame <= survived ? 1 : 0);
  } else {
    const task = taskOf(course, hand, STATES_OF_A_LEVEL);
    const first = firstChoice(task);
    const crowd = first && new Crowd(new Policy(task, budget), first, course.frames, onDeath);
    aliveAt = (frame) => crowd?.advanceTo(frame) ?? 0;
  }
  const byPipe = gates.map(() => 0);
  for (const index of ascending(gates)) byPipe[index] = aliveAt(gates[index]!);
  return { chance: aliveAt(course.frames), byPipe };
}

/** What a perfect player flies, by the exact search. */
export function perfectFlight(course: Course, budget: Budget): Flight {
  const corridor = buildCorridor(course, 0);
  const flight = emptyFlight();
  return refly(findBlockage(corridor, 0, flight, budget)?.flight ?? flight, corridor);
}
