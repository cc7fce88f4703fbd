import { type Level, type LevelInput, type State, step } from '@games/cosmo-physics';
import type { SearchLimits } from '../../input/budget';
import { readLevel } from '../../input/read';
import { budgetFor } from '../../input/options';
import { buildCorridor } from '../../model/corridor';
import { compile } from '../../model/course';
import { Flyer } from '../../model/flight/flyer';
import { NONE } from '../../model/motion/motion';
import { decide } from '../../search/decide';
import { Sweep } from '../../search/exact/sweep';
import { corridorForAnyState } from './any-state';
import { type AdvisedState, stateReader } from './advised-state';
import { startingFrom } from '../flights/start';

/** Whether the level can still be passed after each of the two moves. */
export interface Advice {
  readonly wait: boolean;
  readonly bounce: boolean;
}

/** Labels a state on one of the level's frames, at any height and velocity. */
export type Advisor = (state: AdvisedState) => Advice;

/**
 * Works a level out once, and then says for any state which moves are still safe, exactly.
 *
 * @example
 * ```ts
 * import { initialState } from '@games/cosmo-physics';
 * import { createAdvisor, generateLevel } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * const advise = createAdvisor(level);
 * console.log(advise(initialState(level))); // { wait: true, bounce: true }
 * console.log(advise({ frameNumber: 0, y: 211, velocity: 3 })); // { wait: false, bounce: false }
 * ```
 */
export function createAdvisor(level: LevelInput, limits: SearchLimits = {}): Advisor {
  const budget = budgetFor(limits);
  const checked = readLevel(level);
  const { corridor, highest } = corridorForAnyState(checked, budget);
  const { course } = corridor;
  const { motion } = course;
  budget.begin('advisor', course.frames);
  const { launches } = new Sweep(corridor, budget, { flights: 'from-any-bounce' }).backTo(1);
  const readState = stateReader(checked, course.frames);
  // The first phase with each velocity. The start is left out, since it may be one that cannot launch.
  const phases = new Map<number, number>();
  for (const [phase, velocity] of motion.velocity.entries())
    if (phase !== motion.start && !phases.has(velocity)) phases.set(velocity, phase);
  // Pipes that are tested a frame late can doom a state that has not crashed yet.
  const lateGaps = course.pipeLag === 1 ? buildCorridor({ ...course, groundIsFatal: false }, 0) : undefined;

  /** Whether a state that a frame has led to can pass. Undefined where the sweep does not tell. */
  const lookUp = (state: State): boolean | undefined => {
    const { status, frameNumber: frame, y } = state;
    if (status !== 'flying') return status === 'passed';
    if (lateGaps && !(y >= lateGaps.low[frame - 1]! && y < lateGaps.high[frame - 1]!)) return false;
    const flyer = new Flyer(course, frame, y, state.phase ?? phases.get(state.velocity) ?? NONE);
    if (flyer.phase === NONE || y < highest) return undefined;
    // A bounce that is asked for now, and delayed, launches in the next frame.
    if (motion.lag === 1 && (motion.fall[flyer.phase] === NONE || flyer.phase === motion.bounced)) {
      return flyer.phase === motion.bounced ? launches.wins(frame, y, motion.launch) : undefined;
    }
    return motion.lag === 1 && !flyer.advanceIn(corridor) ? false : launches.fallWins(flyer);
  };

  /** A velocity that no bounce or stop gives is flown in the physics, until a bounce brings it back to the sweep. */
  const canPass = (first: State): boolean => {
    for (let state = first; ;) {
      const known = lookUp(state);
      if (known !== undefined) return known;
      if (state.y < highest) return searchFrom(checked, state, limits);
      const bounced = step(checked, state, true);
      state = step(checked, state, false);
      if (bounced.velocity !== state.velocity && canPass(bounced)) return true;
    }
  };

  return (input) => {
    const state = readState(input);
    return { wait: canPass(step(checked, state, false)), bounce: canPass(step(checked, state, true)) };
  };
}

/** For a state far above the screen, where no flight from the level's start can get. */
function searchFrom(level: Level, state: State, limits: SearchLimits): boolean {
  const course = compile(startingFrom(level, state, 'invalid-state', 'state'), { firstFrame: state.frameNumber });
  return decide(buildCorridor(course, 0), budgetFor(limits)).passable;
}
