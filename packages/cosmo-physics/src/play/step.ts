import { readBounce } from './control';
import { playFrame, startOf } from './frame';
import { phaseOf } from './motion';
import { readState } from '../input/read-state';
import type { Level, Params, Pipe, State } from '../types';
import { worldOf } from './world';

/**
 * The state before frame 0.
 *
 * @example
 * ```ts
 * import { initialState, sampleLevel } from '@games/cosmo-physics';
 * import { games } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * const { frameNumber, status } = initialState(level);
 * console.log(frameNumber, status); // 0 flying
 * ```
 */
export function initialState(level: Level): State {
  return startOf(worldOf(level));
}

/**
 * Plays one frame and returns the next state. A finished state is returned as it is.
 *
 * @example
 * ```ts
 * import { initialState, step } from '@games/cosmo-physics';
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * console.log(step(level, initialState(level), true).y); // 235
 * ```
 */
export function step(level: Level, state: State, bounce: boolean | 0 | 1): State {
  const checked = readState(state);
  return checked.status === 'flying' ? playFrame(worldOf(level), checked, readBounce(bounce)) : state;
}

/**
 * What the game hands a strategy in `state`. Every call makes fresh copies, as the game does, but for the motion table,
 * the speeds and the pipes' offsets, which stay frozen.
 *
 * @example
 * ```ts
 * import { initialState, paramsAt, sampleLevel } from '@games/cosmo-physics';
 * import { games } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * const { frameNumber, pipes } = paramsAt(level, initialState(level));
 * console.log(frameNumber, pipes.length); // 0 3
 * ```
 */
export function paramsAt(level: Level, state: State): Params {
  const { level: checked, motion, toLeft } = worldOf(level);
  const { cosmo, rules, pipeWidth } = checked;
  const { frameNumber, x, y, velocity } = readState(state);
  const pipes = rules.pipes
    ? checked.pipes.map((pipe) => ({ ...pipe }))
    : checked.pipes.map(({ position, topHeight, gap }): Pipe => ({ position, topHeight, gap }));
  const currentPipe = pipes.find(({ position, width = pipeWidth }) => position + width > x + toLeft) ?? pipes.at(-1)!;
  return {
    ...checked,
    cosmo: { ...cosmo, x, y, velocity, ...(motion && { phase: phaseOf(motion, state, 'invalid-state', 'state') }) },
    pipes,
    rules: { ...rules, ...(rules.hitboxOffset && { hitboxOffset: { ...rules.hitboxOffset } }) },
    frameNumber,
    currentPipe: { ...currentPipe },
  };
}
