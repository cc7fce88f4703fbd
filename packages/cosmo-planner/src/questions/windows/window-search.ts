// A search on the window's width, a frame at a time. Quick bounds settle most widths, and the exact sweep the rest.
import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { lastBefore } from '../../model/pipes/stretches';
import { INNER, OUTER } from '../../search/envelope/edges';
import { WindowBound } from '../../search/envelope/window-bound';
import { Reach } from '../../search/exact/reach';
import { tapWindowOf } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';
import { edgeToBlame, firstBlocked, through, throughOpened } from '../blocks/blame';

/** What makes every flight lost in a frame nearly always lies within this many falls after it. */
const FALLS_OF_A_SPOT = 3;
/** A window that is too wide is narrowed by this share, in whole frames. */
const NARROWING = 1 / 8;
/** A window that is lost only after this many falls is nearly narrow enough. */
const FALLS_OF_A_NEAR_MISS = 3;
/** The ranges a frame of an inner bound that is seldom wrong, and those of ever closer bounds. Only combs have hundreds. */
const [USUAL_RANGES, CLOSER_RANGES] = [3, [12, 64, Infinity]];

/** A frame, no earlier than `earliest`, at which every flight is lost with a window. Undefined if there is none. */
type Loss = (corridor: Corridor, frames: number, earliest?: number) => number | undefined;

/** A window that passes, and a frame at which every flight is lost with the next. */
interface Limit {
  readonly frames: number;
  readonly lostAt: number;
}

/** The widest window, and the first stretch that cannot be passed with a wider one; null if the sky is in the way. */
interface Widest extends Limit {
  readonly blocked: number | null;
}

/** A corridor that can be flown has a window of one frame. */
const LEAST: Limit = { frames: 1, lostAt: Infinity };

/** Whether a corridor can be flown with a window of that many frames. */
export function hasWindow(corridor: Corridor, frames: number, budget: Budget): boolean {
  return (WindowBound.suits(corridor) ? byBoundsFirst(budget) : bySweep(budget))(corridor, frames) === undefined;
}

/** The widest window of a corridor that can be flown, and the pipe that allows no wider one. */
export function widestWindow(corridor: Corridor, budget: Budget): { frames: number; pipeIndex: number | null } {
  const probe = Math.max(2, corridor.course.arc.hop >> 1);
  const { frames, blocked } = WindowBound.suits(corridor)
    ? searchByBounds(corridor, probe, budget)
    : search(corridor, LEAST, bySweep(budget, corridor), probe);
  const passes = (part: Corridor): boolean => hasWindow(part, frames + 1, budget);
  return { frames, pipeIndex: blocked === null ? null : edgeToBlame(corridor, 0, blocked, passes) };
}

/** What an inner bound passes is certain, so only its last failure is left to confirm. */
function searchByBounds(corridor: Corridor, probe: number, budget: Budget): Widest {
  const remembering = memoryOfPasses(corridor);
  const rough = narrow(corridor, LEAST, byInner(1, budget), probe);
  const usual = remembering(byInner(USUAL_RANGES, budget));
  const found = search(corridor, rough, usual);
  const exact = remembering(byBoundsFirst(budget));
  if (found.blocked !== null && exact(through(corridor, found.blocked), found.frames + 1) !== undefined) return found;
  return search(corridor, found, (...question) => (usual(...question) === undefined ? undefined : exact(...question)));
}

/** Lets searches share how much of a corridor each window is known to pass. */
function memoryOfPasses(whole: Corridor): (frameOfLoss: Loss) => Loss {
  const horizons = new Map<number, number>();
  return (frameOfLoss) => (corridor, frames, earliest) => {
    const isPart = corridor.low === whole.low;
    if (isPart && corridor.horizon <= (horizons.get(frames) ?? -1)) return undefined;
    const frame = frameOfLoss(corridor, frames, earliest);
    if (isPart && frame === undefined && !earliest) horizons.set(frames, corridor.horizon);
    return frame;
  };
}

function search(corridor: Corridor, known: Limit, frameOfLoss: Loss, probe?: number): Widest {
  const { frames, lostAt } = narrow(corridor, known, frameOfLoss, probe);
  return { frames, lostAt, blocked: stretchInTheWay(corridor, frames + 1, lostAt, frameOfLoss) };
}

/**
 * The limit that a search finds, from a lesser one. A search that fails ends early, so the probes come down from above. After
 * a failure they start just past that spot, and so go through the level about once as they narrow the window, and once more
 * to confirm it.
 */
function narrow(corridor: Corridor, known: Limit, frameOfLoss: Loss, probe = known.frames + 1): Limit {
  const { hop, longestFall } = corridor.course.arc;
  let { frames, lostAt } = known;
  for (let tooWide = Infinity; frames + 1 < tooWide;) {
    const horizon = lostAt + FALLS_OF_A_SPOT * Math.max(hop, longestFall);
    const near = 2 * horizon < corridor.horizon ? frameOfLoss({ ...corridor, horizon }, probe) : undefined;
    const frame = near ?? frameOfLoss(corridor, probe);
    if (frame === undefined) frames = probe;
    else [tooWide, lostAt] = [probe, frame];
    const isNearly = frame !== near && corridor.horizon - lostAt > FALLS_OF_A_NEAR_MISS * longestFall;
    const step = isNearly ? 1 : Math.max(1, Math.floor(NARROWING * (tooWide - frames)));
    probe = tooWide === Infinity ? 2 * frames - known.frames : tooWide - step;
  }
  return { frames, lostAt };
}

/** The first stretch that cannot be passed with a window. All are lost at `lostAt`, so it is soon after that, or before. */
function stretchInTheWay(corridor: Corridor, frames: number, lostAt: number, frameOfLoss: Loss): number | null {
  const { course } = corridor;
  const { hop, longestFall } = course.arc;
  const earliest = Math.max(0, lostAt - hop - longestFall);
  const passes = (part: Corridor): boolean => frameOfLoss(part, frames) === undefined;
  const seemsToPass = (part: Corridor): boolean => frameOfLoss(part, frames, earliest) === undefined;
  // One search shows both that the pipes before pass, and that the floor and ceiling are not to blame.
  const isToBlame = (index: number): boolean => index >= 0 && passes(throughOpened(corridor, 0, index));
  const near = firstBlocked(
    corridor,
    lastBefore(course.stretches, lostAt + 1) - 1,
    course.stretches.length - 1,
    seemsToPass,
  );
  if (isToBlame(near)) return near;
  const first = firstBlocked(corridor, -2, near, passes);
  return first < near && isToBlame(first) ? first : null;
}

function byInner(ranges: number, budget: Budget): Loss {
  return (corridor, frames, earliest = 0) =>
    new WindowBound(corridor, frames, INNER, budget, ranges).frameOfLoss(earliest);
}

/** Exact. The closest bounds differ only where rounding decides. */
function byBoundsFirst(budget: Budget): Loss {
  return (corridor, frames, earliest = 0) => {
    for (const ranges of CLOSER_RANGES) {
      const outer = new WindowBound(corridor, frames, OUTER, budget, ranges);
      const frame = outer.frameOfLoss(earliest);
      if (frame !== undefined && !outer.passes()) return frame;
      const inner = new WindowBound(corridor, frames, INNER, budget, ranges);
      if (inner.frameOfLoss(earliest) === undefined) return undefined;
      if (!inner.isSifted && !outer.isSifted) break;
    }
    return bySweep(budget)(corridor, frames, earliest);
  };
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
