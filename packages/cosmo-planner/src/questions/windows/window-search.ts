import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { arcOf } from '../../model/motion/arc';
import { INNER, OUTER } from '../../search/envelope/edges';
import { WindowBound } from '../../search/envelope/window-bound';
import { Reach } from '../../search/exact/reach';
import { tapWindowOf } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';
import { edgeToBlame, firstBlocked, stretchBefore, through, throughOpened } from '../blocks/blame';

/** What makes every flight lost in a frame nearly always lies within this many falls after it. */
const FALLS_OF_A_SPOT = 3;
/** A window that is too wide is narrowed by this share, in whole frames. */
const NARROWING = 1 / 8;

/** The widest window, and the first stretch that cannot be passed with a wider one; null if the sky is in the way. */
interface Widest {
  readonly frames: number;
  readonly blocked: number | null;
}

/** A frame, no earlier than `earliest`, at which every flight is lost with a window. Undefined if there is none. */
type Loss = (corridor: Corridor, frames: number, earliest?: number) => number | undefined;

/** Whether a corridor can be flown with a window of that many frames. */
export function hasWindow(corridor: Corridor, frames: number, budget: Budget): boolean {
  if (WindowBound.suits(corridor)) {
    if (!new WindowBound(corridor, frames, OUTER, budget).passes()) return false;
    if (new WindowBound(corridor, frames, INNER, budget).passes()) return true;
  }
  return bySweep(budget)(corridor, frames) === undefined;
}

/** The widest window of a corridor that can be flown, and the pipe that allows no wider one. */
export function widestWindow(corridor: Corridor, budget: Budget): { frames: number; pipeIndex: number | null } {
  const probe = Math.max(2, arcOf(corridor.course).hop >> 1);
  const { frames, blocked } = WindowBound.suits(corridor)
    ? searchByBounds(corridor, probe, budget)
    : search(corridor, 1, probe, bySweep(budget, corridor));
  const passes = (part: Corridor): boolean => hasWindow(part, frames + 1, budget);
  return { frames, pipeIndex: blocked === null ? null : edgeToBlame(corridor, 0, blocked, passes) };
}

/** What an inner bound passes is certain, so only its last failure is left to confirm, or else to look at more closely. */
function searchByBounds(corridor: Corridor, probe: number, budget: Budget): Widest {
  const byInner =
    (isRough: boolean): Loss =>
    (part, frames, earliest = 0) =>
      new WindowBound(part, frames, INNER, budget, isRough).frameOfLoss(earliest);
  const rough = search(corridor, 1, probe, byInner(true));
  if (
    rough.blocked !== null &&
    !new WindowBound(through(corridor, rough.blocked), rough.frames + 1, OUTER, budget).passes()
  )
    return rough;
  const close = search(corridor, rough.frames, rough.frames + 1, byInner(false));
  if (close.blocked !== null && !hasWindow(through(corridor, close.blocked), close.frames + 1, budget)) return close;
  const exactly: Loss = (...asked) => (byInner(false)(...asked) === undefined ? undefined : bySweep(budget)(...asked));
  return search(corridor, close.frames, close.frames + 1, exactly);
}

/**
 * A search that fails ends early, so the probes come down from above. After a failure they start just past that spot, and
 * so go through the level about once as they narrow the window, and once more to confirm it.
 */
function search(corridor: Corridor, known: number, probe: number, frameOfLoss: Loss): Widest {
  const { hop, longestFall } = arcOf(corridor.course);
  let [frames, tooWide, lostAt, horizon] = [known, Infinity, 0, Infinity];
  while (frames + 1 < tooWide) {
    const frame =
      (2 * horizon < corridor.horizon ? frameOfLoss({ ...corridor, horizon }, probe) : undefined) ??
      frameOfLoss(corridor, probe);
    if (frame === undefined) frames = probe;
    else [tooWide, lostAt, horizon] = [probe, frame, frame + FALLS_OF_A_SPOT * Math.max(hop, longestFall)];
    probe =
      tooWide === Infinity ? 2 * frames - known : tooWide - Math.max(1, Math.floor(NARROWING * (tooWide - frames)));
  }
  return { frames, blocked: stretchInTheWay(corridor, tooWide, lostAt, frameOfLoss) };
}

/** The first stretch that cannot be passed with a window. All are lost at `lostAt`, so it is soon after that, or before. */
function stretchInTheWay(corridor: Corridor, frames: number, lostAt: number, frameOfLoss: Loss): number | null {
  const { course } = corridor;
  const { hop, longestFall } = arcOf(course);
  const earliest = Math.max(0, lostAt - hop - longestFall);
  const passes = (part: Corridor): boolean => frameOfLoss(part, frames) === undefined;
  const seemsToPass = (part: Corridor): boolean => frameOfLoss(part, frames, earliest) === undefined;
  // One search shows both that the pipes before pass, and that the floor and ceiling are not to blame.
  const isToBlame = (index: number): boolean => index >= 0 && passes(throughOpened(corridor, 0, index));
  const near = firstBlocked(corridor, stretchBefore(course, lostAt + 1) - 1, course.stretches.length - 1, seemsToPass);
  if (isToBlame(near)) return near;
  const first = firstBlocked(corridor, -2, near, passes);
  return first < near && isToBlame(first) ? first : null;
}

/** @param whole A corridor whose reach is worth sharing among the sweeps of its parts. */
function bySweep(budget: Budget, whole?: Corridor): Loss {
  // A reach from the start does not follow a held button where bounces are ignored.
  const isPlain = ({ course }: Corridor): boolean =>
    !course.motion.unheeded || course.stops.noBounceAbove === -Infinity;
  const shared = whole && isPlain(whole) ? Reach.whole(whole, budget) : undefined;
  return (corridor, frames, earliest = 0) => {
    const { startY, motion } = corridor.course;
    const sweep = new Sweep(corridor, budget, {
      scoring: tapWindowOf(frames),
      flights: isPlain(corridor) ? 'from-the-start' : 'from-any-state',
      reach: corridor.low === whole?.low ? shared : undefined,
    }).backTo(earliest);
    const isLost = sweep.size === 0 || (sweep.frame === 0 && sweep.scoreOf(startY, motion.start) < frames);
    return isLost ? sweep.frame : undefined;
  };
}
