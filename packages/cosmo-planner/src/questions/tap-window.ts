import type { LevelInput } from '@games/cosmo-physics';
import type { Budget, SearchLimits } from '../input/budget';
import { readLevel } from '../input/level';
import { budgetFor } from '../input/options';
import { arcOf } from '../model/motion/arc';
import { buildCorridor, type Corridor } from '../model/corridor';
import { compile } from '../model/course';
import { emptyFlight, refly } from '../model/flight/flight';
import { Reach } from '../search/exact/reach';
import { tapWindowOf } from '../search/exact/scoring';
import { Sweep } from '../search/exact/sweep';
import { firstBlocked, pipeToBlame, stretchBefore, through } from './blocks/blame';
import { findBlockage } from './blocks/blockage';

/** How exactly a player must time their taps. */
export interface TapWindow {
  /**
   * The largest w such that the level can be passed when each tap lands, by chance, in any of w frames in a row, and the
   * player then sees where it landed. 0 if the level is impassable, Infinity if it needs no tap.
   */
  readonly frames: number;
  /** The index of the first pipe that cannot be passed with a window one frame wider; null if no pipe is in the way. */
  readonly pipeIndex: number | null;
}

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
export function tapWindow(level: LevelInput, limits: SearchLimits = {}): TapWindow {
  const budget = budgetFor(limits);
  const course = compile(readLevel(level));
  const corridor = buildCorridor(course, 0);
  budget.begin('window', course.frames);
  const flight = refly(emptyFlight(), corridor);
  if (flight.survived === course.frames) return { frames: Infinity, pipeIndex: null };
  const blockage = findBlockage(corridor, 0, flight, budget);
  if (blockage) return { frames: 0, pipeIndex: blockage.pipeIndex };

  const reach = Reach.whole(corridor, budget);
  // A sweep that fails ends early, so the search comes down from above, and passes the whole level as seldom as it can.
  let [frames, tooWide, lostAt] = [1, Infinity, 0];
  for (let probe = Math.max(2, arcOf(course).hop >> 2); frames + 1 < tooWide;) {
    const frame = frameOfLoss(corridor, probe, budget, reach);
    if (frame === undefined) frames = probe;
    else [tooWide, lostAt] = [probe, frame];
    probe = tooWide === Infinity ? 2 * frames : Math.max(frames + 1, tooWide - Math.ceil((tooWide - frames) / 8));
  }
  return { frames, pipeIndex: pipeInTheWay(corridor, tooWide, lostAt, budget, reach) };
}

/** Whether a corridor can be flown with a window of that many frames. */
export function hasWindow(corridor: Corridor, frames: number, budget: Budget): boolean {
  return frameOfLoss(corridor, frames, budget) === undefined;
}

/** A frame, no earlier than `earliest`, at which every flight is lost with that window. Undefined if there is none. */
function frameOfLoss(
  corridor: Corridor,
  frames: number,
  budget: Budget,
  reach?: Reach,
  earliest = 0,
): number | undefined {
  const { startY, motion } = corridor.course;
  const sweep = new Sweep(corridor, budget, { scoring: tapWindowOf(frames), reach }).backTo(earliest);
  const isLost = sweep.size === 0 || (sweep.frame === 0 && sweep.scoreOf(startY, motion.start) < frames);
  return isLost ? sweep.frame : undefined;
}

/** The first pipe that cannot be passed with a window. All are lost at `lostAt`, so it is soon after that, or before. */
function pipeInTheWay(
  corridor: Corridor,
  frames: number,
  lostAt: number,
  budget: Budget,
  reach: Reach | undefined,
): number | null {
  const { course } = corridor;
  const runUp = 2 * arcOf(course).hop;
  let blocked = course.stretches.length - 1;
  for (let frame: number | undefined = lostAt; frame !== undefined;) {
    const earliest = Math.max(0, frame - runUp);
    const seemsToPass = (part: Corridor): boolean => frameOfLoss(part, frames, budget, reach, earliest) === undefined;
    blocked = firstBlocked(corridor, stretchBefore(course, frame + 1) - 1, blocked, seemsToPass);
    frame = blocked >= 0 ? frameOfLoss(through(corridor, blocked - 1), frames, budget, reach) : undefined;
    if (frame !== undefined) blocked--;
  }
  return pipeToBlame(corridor, 0, blocked, (part) => hasWindow(part, frames, budget));
}
