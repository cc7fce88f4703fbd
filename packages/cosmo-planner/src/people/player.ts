import type { LevelInput } from '@games/cosmo-physics';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Budget } from '../input/budget';
import { readLevel } from '../input/read';
import { aSeed, checkOptions } from '../input/options';
import { handsOf, isPerfect, type PlayerOptions, playerRules } from './options';
import { perfectFlight, STATES_OF_A_LEVEL } from './pass-chance';
import { compileWithGates } from './play/gates';
import { Policy } from './play/policy';
import { firstChoice, play, taskOf } from './play/task';

/** From a whole number that fits 32 bits to the frames in which one attempt bounces, until it passes or crashes. */
export type Player = (seed: number) => number[];

/** Enough for hundreds of pipes. An attempt that gets further works the rest out again. */
const BYTES_TO_KEEP = 100e6;

/**
 * Makes the players of `passChance`, to watch or to test a game with. The seed of an attempt also draws its player from the
 * audience, and its lapse, after which it taps no more. The limits hold for making the players, and for each attempt.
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
  const { hands, lapse } = handsOf(parsed, checked);
  const { course, gates } = compileWithGates(parsed, new Budget(checked));
  const newBudget = (): Budget => {
    const budget = new Budget(checked);
    budget.begin('chance', course.frames);
    return budget;
  };
  const making = newBudget();
  const players = hands.map((hand): ((draw: () => number) => number[]) => {
    if (isPerfect(hand)) {
      const { frames } = perfectFlight(course, making);
      return () => frames;
    }
    const task = taskOf(course, hand, hand.share * STATES_OF_A_LEVEL);
    const policy = new Policy(task, making, hand.share * BYTES_TO_KEEP);
    policy.prepare();
    return (draw) => {
      policy.budget = newBudget();
      return attempt(policy, hand.holds, draw);
    };
  });
  const shares = Float64Array.from(hands, ({ share }) => share);
  const starts = [0, ...gates].sort((a, b) => a - b).slice(0, -1);
  return (seed) => {
    checkOptions({ seed }, { seed: aSeed }, ['seed']);
    const generator = mersenne(seed | 0);
    const draw = (): number => uniformFloat64(generator);
    const launches = players[players.length > 1 ? indexAt(shares, draw()) : 0]!(draw);
    const lapsesAt = starts.find(() => draw() < lapse) ?? Infinity;
    return launches.filter((frame) => frame < lapsesAt).map((frame) => frame - course.motion.lag);
  };
}

/** The frames in which a tap lands, or a held button is down. */
function attempt(policy: Policy, holds: boolean, draw: () => number): number[] {
  const { task } = policy;
  const frames: number[] = [];
  const flyer = firstChoice(task);
  let [isDown, waits, taps] = [false, 0, false];
  while (flyer && flyer.frame < task.corridor.horizon) {
    if (waits === 0 && !taps) {
      ({ waits, taps } = policy.choose(flyer));
      if (taps) waits += indexAt(task.landing, draw());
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

/** The outcome that a draw from 0 up to 1 picks among some chances. */
function indexAt(chances: Float64Array, draw: number): number {
  let index = 0;
  for (let below = chances[0]!; below <= draw && index < chances.length - 1;) below += chances[++index]!;
  return index;
}
