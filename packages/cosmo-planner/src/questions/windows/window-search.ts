// A search on the window's width. Quick bounds settle most widths, and the exact sweep the rest.
import { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { lastBefore } from '../../model/pipes/stretches';
import { INNER, OUTER } from '../../search/envelope/edges';
import { WindowBound } from '../../search/envelope/window-bound';
import { tapWindowOf } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';
import { edgeToBlame, firstBlocked, through, throughOpened } from '../blocks/blame';

/** A window that is too wide is narrowed by this share, in whole frames. */
const NARROWING = 1 / 8;
/** The ranges a frame of an inner bound that is seldom wrong, and those of ever closer bounds. Only combs have hundreds. */
const [USUAL_RANGES, CLOSER_RANGES] = [3, [12, 64, Infinity]];

/** A frame, no earlier than `earliest`, at which every flight is lost with a window. Undefined if there is none. */
type Loss = (corridor: Corridor, frames: number, earliest?: number) => number | undefined;

/** The widest window, and the first stretch that cannot be passed with a wider one; null if the sky is in the way. */
interface Widest {
  readonly frames: number;
  readonly blocked: number | null;
}

/** Whether a corridor can be flown with a window of that many frames. */
export function hasWindow(corridor: Corridor, frames: number, budget: Budget): boolean {
  return exactly(budget)(corridor, frames) === undefined;
}

/** The widest window of a corridor that can be flown, and the pipe that allows no wider one. */
export function widestWindow(corridor: Corridor, budget: Budget): { frames: number; pipeIndex: number | null } {
  const probe = Math.max(2, corridor.course.arc.hop >> 1);
  const byInner: Loss = (part, frames, earliest = 0) =>
    new WindowBound(part, frames, INNER, budget, USUAL_RANGES).frameOfLoss(earliest);
  // What an inner bound passes is certain, so only its last failure is left to confirm.
  let found = WindowBound.suits(corridor) ? search(corridor, 1, probe, byInner) : undefined;
  if (found?.blocked == null || hasWindow(through(corridor, found.blocked), found.frames + 1, budget))
    found = search(corridor, found?.frames ?? 1, found ? found.frames + 1 : probe, exactly(budget));
  const { frames, blocked } = found;
  const passes = (part: Corridor): boolean => hasWindow(part, frames + 1, budget);
  return { frames, pipeIndex: blocked === null ? null : edgeToBlame(corridor, 0, blocked, passes) };
}

/** Starts from a window that is `known` to pass. A try that fails ends early, so the probes come down from above. */
function search(corridor: Corridor, known: number, probe: number, frameOfLoss: Loss): Widest {
  let [frames, lostAt] = [known, Infinity];
  for (let tooWide = Infinity; frames + 1 < tooWide;) {
    const frame = frameOfLoss(corridor, probe);
    if (frame === undefined) frames = probe;
    else [tooWide, lostAt] = [probe, frame];
    probe =
      tooWide === Infinity ? 2 * frames - known : tooWide - Math.max(1, Math.floor(NARROWING * (tooWide - frames)));
  }
  return { frames, blocked: stretchInTheWay(corridor, frames + 1, lostAt, frameOfLoss) };
}

/** The first stretch that cannot be passed with a window. All are lost at `lostAt`, so it is soon after that, or before. */
function stretchInTheWay(corridor: Corridor, frames: number, lostAt: number, frameOfLoss: Loss): number | null {
  const { stretches, arc } = corridor.course;
  const earliest = Math.max(0, lostAt - arc.hop - arc.longestFall);
  const passes = (part: Corridor): boolean => frameOfLoss(part, frames) === undefined;
  const seemsToPass = (part: Corridor): boolean => frameOfLoss(part, frames, earliest) === undefined;
  // One search shows both that the pipes before pass, and that the floor and ceiling are not to blame.
  const isToBlame = (index: number): boolean => index >= 0 && passes(throughOpened(corridor, 0, index));
  const near = firstBlocked(corridor, lastBefore(stretches, lostAt + 1) - 1, stretches.length - 1, seemsToPass);
  if (isToBlame(near)) return near;
  const first = firstBlocked(corridor, -2, near, passes);
  return first < near && isToBlame(first) ? first : null;
}

/** The closest bounds differ only where rounding decides. */
function exactly(budget: Budget): Loss {
  return (corridor, frames, earliest = 0) => {
    for (const ranges of WindowBound.suits(corridor) ? CLOSER_RANGES : []) {
      const outer = new WindowBound(corridor, frames, OUTER, budget, ranges);
      const frame = outer.frameOfLoss(earliest);
      if (frame !== undefined && !outer.passes()) return frame;
      const inner = new WindowBound(corridor, frames, INNER, budget, ranges);
      if (inner.frameOfLoss(earliest) === undefined) return undefined;
      if (!inner.isSifted && !outer.isSifted) break;
    }
    const { startY, motion, stops } = corridor.course;
    // A reach from the start does not follow a held button where bounces are ignored.
    const flights = motion.unheeded && stops.noBounceAbove > -Infinity ? 'from-any-state' : 'from-the-start';
    const sweep = new Sweep(corridor, budget, { scoring: tapWindowOf(frames), flights }).backTo(earliest);
    const isLost = sweep.size === 0 || (sweep.frame === 0 && sweep.scoreOf(startY, motion.start) < frames);
    return isLost ? sweep.frame : undefined;
  };
}
