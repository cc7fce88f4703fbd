import type { Level, LevelInput } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { Budget } from '../input/budget';
import { readLevel } from '../input/read';
import { checkOptions } from '../input/options';
import { buildCorridor, skyBounds } from '../model/corridor';
import { emptyFlight, type Flight, heightsAlong, refly } from '../model/flight/flight';
import { ascending } from '../model/pipes/passages';
import { findBlockage } from '../questions/blocks/blockage';
import type { Course } from '../model/course';
import type { Member } from './audience';
import { Crowd, type OnDeath } from './play/crowd';
import { compileWithGates } from './play/gates';
import { type Hand, handsOf, isPerfect, type PlayerOptions, playerRules } from './options';
import { Policy } from './play/policy';
import { firstChoice, taskOf } from './play/task';

/** How an audience, or one player, fares in a level. */
export interface PassChance {
  /** The chance to pass, from 0 to 1. */
  readonly chance: number;
  /** The chance to get past each pipe of `level.pipes`, counted from the start. */
  readonly byPipe: readonly number[];
  /** The shares of all attempts that end on the floor, and at the ceiling. */
  readonly floor: number;
  readonly ceiling: number;
  /** For each pipe, the share of all attempts that end at it: by hitting it, or by a lapse. */
  readonly endsAt: readonly number[];
}

/** A short level gets a finer mesh, for as long as it has no more states than this: about a tenth of a second's work. */
export const STATES_OF_A_LEVEL = 500_000;

/**
 * The chance to pass a level for people who know it and play as well as their timing allows. It is a close estimate,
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
  const { hands, lapse } = handsOf(level, options);
  const budget = new Budget(options);
  const { course, gates } = compileWithGates(level, budget);
  const sky = skyBounds(course, 0);
  budget.begin('chance', course.frames);
  const result = { chance: 0, byPipe: gates.map(() => 0), floor: 0, ceiling: 0, endsAt: gates.map(() => 0) };
  const order = ascending(gates);
  for (const hand of hands) {
    /** The share of the audience that is this player, and has had no lapse before the pipe with this rank. */
    const attentive = (rank: number): number => hand.share * (1 - lapse) ** rank;
    const aliveAt = follow(course, hand, budget, (frame, y, share) => {
      const rank = firstThat((at) => gates[order[at]!]! > frame, 0, order.length - 1);
      const dying = share * attentive(rank + 1);
      if (y >= sky.high) result.floor += dying;
      else if (y < sky.low) result.ceiling += dying;
      else result.endsAt[order[rank]!]! += dying;
      onDeath?.(frame, y, dying);
    });
    let alive = 1;
    for (const [rank, index] of order.entries()) {
      result.endsAt[index]! += alive * attentive(rank) * lapse;
      result.byPipe[index]! += (alive = aliveAt(gates[index]!)) * attentive(rank + 1);
    }
    result.chance += aliveAt(course.frames) * attentive(gates.length);
  }
  return result;
}

/** Makes a function that gives the share of one player's attempts that is alive before each frame, asked in order. */
function follow(course: Course, hand: Hand & Member, budget: Budget, onDeath: OnDeath): (frame: number) => number {
  if (isPerfect(hand)) {
    const flight = perfectFlight(course, budget);
    const { survived } = flight;
    if (survived < course.frames) onDeath(survived, heightsAlong(course, flight, survived + 1).at(-1)!, 1);
    return (frame) => (frame <= survived ? 1 : 0);
  }
  const task = taskOf(course, hand, hand.share * STATES_OF_A_LEVEL);
  const first = firstChoice(task);
  if (!first) onDeath(0, heightsAlong(course, emptyFlight(), 1)[0]!, 1);
  const crowd = first && new Crowd(new Policy(task, budget), first, course.frames, onDeath);
  return (frame) => crowd?.advanceTo(frame) ?? 0;
}

/** What a perfect player flies, by the exact search. */
export function perfectFlight(course: Course, budget: Budget): Flight {
  const corridor = buildCorridor(course, 0);
  const flight = emptyFlight();
  return refly(findBlockage(corridor, 0, flight, budget)?.flight ?? flight, corridor);
}
