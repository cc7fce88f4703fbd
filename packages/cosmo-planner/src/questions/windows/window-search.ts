// A search on the window's width. Quick bounds settle most widths, and the exact sweep the rest.
import { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { INNER, OUTER } from '../../search/envelope/edges';
import { WindowBound } from '../../search/envelope/window-bound';
import { tapWindowOf } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';
import { edgeToBlame, firstBlocked, isByPipes, through } from '../blocks/blame';

/** A window that is too wide is narrowed by this share, in whole frames. */
const NARROWING = 1 / 8;
/** The ranges a frame of an inner bound that is seldom wrong, and those of ever closer bounds. Only combs have hundreds. */
const [USUAL_RANGES, CLOSER_RANGES] = [3, [12, 64, Infinity]];

type Test = (corridor: Corridor, frames: number) => boolean;

/** The widest window, and the first stretch that cannot be passed with a wider one; null if the sky is in the way. */
interface Widest {
  readonly frames: number;
  readonly blocked: number | null;
}

/** Whether a corridor can be flown with a window of that many frames. The closest bounds differ only where rounding decides. */
export function hasWindow(corridor: Corridor, frames: number, budget: Budget): boolean {
  for (const ranges of WindowBound.suits(corridor) ? CLOSER_RANGES : []) {
    const outer = new WindowBound(corridor, frames, OUTER, budget, ranges);
    if (!outer.passes()) return false;
    const inner = new WindowBound(corridor, frames, INNER, budget, ranges);
    if (inner.passes()) return true;
    if (!inner.isSifted && !outer.isSifted) break;
  }
  const { startY, motion, stops } = corridor.course;
  // A reach from the start does not follow a held button where bounces are ignored.
  const flights = motion.unheeded && stops.noBounceAbove > -Infinity ? 'from-any-state' : 'from-the-start';
  const sweep = new Sweep(corridor, budget, { scoring: tapWindowOf(frames), flights }).backTo(0);
  return sweep.scoreOf(startY, motion.start) === frames;
}

/** The widest window of a corridor that can be flown, and the pipe that allows no wider one. */
export function widestWindow(corridor: Corridor, budget: Budget): { frames: number; pipeIndex: number | null } {
  const probe = Math.max(2, corridor.course.arc.hop >> 1);
  const exactly: Test = (part, frames) => hasWindow(part, frames, budget);
  const surely: Test = (part, frames) => new WindowBound(part, frames, INNER, budget, USUAL_RANGES).passes();
  // What an inner bound passes is certain, so only its last failure is left to confirm.
  let found = WindowBound.suits(corridor) ? search(corridor, 1, probe, surely) : undefined;
  if (found?.blocked == null || exactly(through(corridor, found.blocked), found.frames + 1))
    found = search(corridor, found?.frames ?? 1, found ? found.frames + 1 : probe, exactly);
  const { frames, blocked } = found;
  return {
    frames,
    pipeIndex: blocked === null ? null : edgeToBlame(corridor, 0, blocked, (part) => exactly(part, frames + 1)),
  };
}

/** Starts from a window that is `known` to pass. A try that fails ends early, so the probes come down from above. */
function search(corridor: Corridor, known: number, probe: number, test: Test): Widest {
  let frames = known;
  for (let tooWide = Infinity; frames + 1 < tooWide;) {
    if (test(corridor, probe)) frames = probe;
    else tooWide = probe;
    probe =
      tooWide === Infinity ? 2 * frames - known : tooWide - Math.max(1, Math.floor(NARROWING * (tooWide - frames)));
  }
  const passes = (part: Corridor): boolean => test(part, frames + 1);
  const first = firstBlocked(corridor, -2, corridor.course.stretches.length - 1, passes);
  return { frames, blocked: isByPipes(corridor, 0, first, passes) ? first : null };
}
