import type { LevelInput } from '@games/cosmo-physics';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Budget } from '../input/budget';
import { readLevel } from '../input/level';
import { checkOptions } from '../input/options';
import { compile } from '../model/course';
import { aSeed, handOf, isPerfect, type PlayerOptions, playerRules } from './options';
import { perfectFlight, STATES_OF_A_LEVEL } from './pass-chance';
import { Policy } from './play/policy';
import { firstChoice, play, taskOf } from './play/task';

/** From a whole number that fits 32 bits to the frames in which one attempt bounces, until it passes or crashes. */
export type Player = (seed: number) => number[];

/** Enough for hundreds of pipes. An attempt that gets further works the rest out again. */
const BYTES_TO_KEEP = 100e6;

/**
 * Makes the player of `passChance`, to watch or to test a game with. The same seed gives the same attempt. The limits hold
 * for making the player, and for each attempt.
 *
 * @example
 * ```ts
 * import { simulate } from '@games/cosmo-physics';
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 * import { createPlayer } from '@games/cosmo-planner/people';
 *
 * const level = sampleLevel(games.flappybird, { seed: 1, pipes: 5 });
 * const attempt = createPlayer(level, { precisionMs: 20 });
 * console.log(simulate(level, attempt(1)).state.status); // passed
 * ```
 */
export function createPlayer(level: LevelInput, options: PlayerOptions = {}): Player {
  const checked = checkOptions(options, playerRules);
  const parsed = readLevel(level);
  const hand = handOf(parsed, checked, 'invalid-level');
  const course = compile(parsed, { budget: new Budget(checked) });
  const newBudget = (): Budget => {
    const budget = new Budget(checked);
    budget.begin('chance', course.frames);
    return budget;
  };
  let launchesOf: (seed: number) => number[];
  if (isPerfect(hand)) {
    const { frames } = perfectFlight(course, newBudget());
    launchesOf = () => frames;
  } else {
    const policy = new Policy(taskOf(course, hand, STATES_OF_A_LEVEL), newBudget(), 0, course.frames, BYTES_TO_KEEP);
    policy.prepare();
    launchesOf = (seed) => {
      policy.budget = newBudget();
      return attempt(policy, hand.holds, seed);
    };
  }
  return (seed) => {
    checkOptions({ seed }, { seed: aSeed }, ['seed']);
    return launchesOf(seed).map((frame) => frame - course.motion.lag);
  };
}

/** The frames in which a tap lands, or a held button is down. */
function attempt(policy: Policy, holds: boolean, seed: number): number[] {
  const { task } = policy;
  const generator = mersenne(seed | 0);
  const frames: number[] = [];
  const flyer = firstChoice(task);
  let [isDown, waits, taps] = [false, 0, false];
  while (flyer && flyer.frame < task.corridor.horizon) {
    if (waits === 0 && !taps) {
      ({ waits, taps } = policy.choose(flyer));
      if (taps) waits += lateness(task.landing, uniformFloat64(generator));
    }
    const lands = waits === 0;
    if (lands) taps = false;
    else waits--;
    isDown = holds ? isDown !== lands : lands;
    if (isDown) frames.push(flyer.frame);
    if (!play(task, flyer, lands)) break;
  }
  return frames;
}

/** @param draw From 0 up to 1. */
function lateness(landing: Float64Array, draw: number): number {
  let late = 0;
  for (let below = landing[0]!; below <= draw && late < landing.length - 1;) below += landing[++late]!;
  return late;
}
