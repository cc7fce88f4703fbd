import type { LevelInput } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../../input/budget';
import { readLevel } from '../../input/read';
import { aControl, checkOptions, limitRules } from '../../input/options';
import { buildCorridor } from '../../model/corridor';
import { compile, withMotion } from '../../model/course';
import { emptyFlight, refly } from '../../model/flight/flight';
import { looksHeld, whenHeld } from '../../model/motion/held';
import { findBlockage } from '../blocks/blockage';
import { widestWindow } from './window-search';

/** Options of `tapWindow`. */
export interface TapWindowOptions extends SearchLimits {
  /** `tap` by default. With `hold`, each frame with the button down is a bounce, and presses and releases are timed. */
  readonly control?: 'tap' | 'hold' | undefined;
}

/** How exactly a player must time their taps. */
export interface TapWindow {
  /**
   * The largest w such that the level can be passed when each tap lands, by chance, in any of w frames in a row, and the
   * player then sees where it landed. 0 if the level is impassable, Infinity if it needs no tap.
   */
  readonly frames: number;
  /** The index of the first pipe that cannot be passed with a window one frame wider; null if no pipe is in the way. */
  readonly pipeIndex: number | null;
  /** Present if the game looks as if its button is held, and no `control` was given. */
  readonly warning?: string;
}

const RULES = { control: aControl, ...limitRules };
const LOOKS_HELD = 'One tap hardly lifts Cosmo, so the button seems to be held. If it is, ask with the control "hold".';

/**
 * The widest timing window with which a level can be passed, exactly.
 *
 * @example
 * ```ts
 * import { generateLevel, tapWindow } from '@games/cosmo-planner';
 *
 * console.log(tapWindow(generateLevel({ seed: 7, pipes: 5, tapWindow: 4 })).frames); // 4
 * ```
 */
export function tapWindow(level: LevelInput, options: TapWindowOptions = {}): TapWindow {
  const checked = checkOptions(options, RULES);
  const budget = new Budget(checked);
  const course = compile(readLevel(level), { budget });
  const corridor = buildCorridor(course, 0);
  budget.begin('window', course.frames);
  const flight = refly(emptyFlight(), corridor);
  if (flight.survived === course.frames) return { frames: Infinity, pipeIndex: null };
  const blockage = findBlockage(corridor, 0, flight, budget);
  if (blockage) return { frames: 0, pipeIndex: blockage.pipeIndex };

  if (checked.control === 'hold')
    return widestWindow({ ...corridor, course: withMotion(course, whenHeld(course.motion)) }, budget);
  const window = widestWindow(corridor, budget);
  return checked.control === undefined && looksHeld(course.motion) ? { ...window, warning: LOOKS_HELD } : window;
}
