import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { latticeOf } from '../../model/lattice';
import { Envelope } from '../../search/envelope/envelope';
import { blankGuide, type Guide } from '../../search/guess/guide';
import type { Room } from './room';

/** Two amounts of room: the envelope finds a way through with the first, and none with the second. */
type Range = [open: number, closed: number];

/** Where a level is tight: at `frame` or a little before, for flights that must go on to `horizon`. */
interface Spot {
  readonly frame: number;
  readonly horizon: number;
}

/** How to narrow a range. The limit is usually near its upper end, so the probes start `firstDrop` below that. */
interface Narrowing {
  readonly tolerance: number;
  readonly firstDrop?: number;
}

/** What closes an envelope seldom lies further ahead. */
const HOPS_PAST_A_SPOT = 3;
/** How closely each spot is measured on the way, in pixels, and the tightest one in the end. */
const [SPOT_TOLERANCE, TIGHTEST_TOLERANCE] = [0.5, 0.05];
/** A spot is mostly only a little tighter than the tightest before it. */
const FIRST_DROP_SHARE = 1 / 16;
/** Each probe goes this many times as far down as the one before, until halving the range is quicker. */
export const DROP_GROWTH = 3;

/**
 * About the least room at which the envelope finds no way through. It goes through the level once, backward, and lowers
 * its aim at each spot where it closes. The bounds that it leaves behind can guide a flight with about that room.
 */
export function roughLimit(room: Room, kept: number, budget: Budget): { range: Range; guide: Guide } {
  let range: Range = [room.tooMuch, room.tooMuch];
  let spot: Spot | undefined;
  let corridor = room.corridorFor(room.tooMuch);
  const { horizon } = corridor;
  const guide = blankGuide(horizon, Infinity);
  while (range[0] > kept) {
    const closedAt = new Envelope(corridor, budget, { guide }).backTo(0);
    if (closedAt < 0) break;
    spot = { frame: closedAt, horizon: Math.min(horizon, closedAt + HOPS_PAST_A_SPOT * room.hop) };
    const firstDrop = FIRST_DROP_SHARE * (range[0] - kept);
    range = limitNear(room, spot, [kept, range[0]], { tolerance: SPOT_TOLERANCE, firstDrop }, budget);
    corridor = room.corridorFor(range[0], spot.horizon);
  }
  return { range: spot ? limitNear(room, spot, range, { tolerance: TIGHTEST_TOLERANCE }, budget) : range, guide };
}

/** Narrows a range of room to where the envelope closes at a spot. */
export function limitNear(
  room: Room,
  { frame, horizon }: Spot,
  [open, closed]: Range,
  { tolerance, firstDrop = Infinity }: Narrowing,
  budget: Budget,
): Range {
  const hair = room.tolerance / 2;
  let scratch: Guide | undefined;
  for (let drop = firstDrop; closed - open > tolerance; drop *= DROP_GROWTH) {
    const probe = Math.max(closed - drop, (open + closed) / 2);
    const corridor = room.corridorFor(probe, horizon);
    // The envelope counts as closed only once it has stayed empty for a whole fall.
    const from = Math.max(0, frame - room.hop - corridor.course.arc.longestFall);
    const envelope = new Envelope(corridor, budget, { guide: (scratch ??= blankGuide(horizon, Infinity)) });
    const [less, more] = playIn(corridor, from);
    if (envelope.backTo(from) >= 0) {
      closed = Math.max(open, Math.min(probe, probe - less + hair));
    } else {
      open = probe + more < closed ? probe + more : Math.max(probe, closed - hair);
    }
  }
  return [open, closed];
}

/** With how much less room, and how much more, the corridor would hold the same points of its lattice from a frame on. */
function playIn(corridor: Corridor, from: number): [less: number, more: number] {
  const lattice = latticeOf(corridor);
  if (!lattice) return [0, 0];
  const { origin, step } = lattice;
  const { low, high, horizon } = corridor;
  // The least and the greatest distance from a bound to the first point inside it, in steps.
  let [least, most] = [1, 0];
  const measure = (bound: number): void => {
    const inward = Math.ceil(bound - 1e-6) - bound;
    if (inward < least) least = inward;
    if (inward > most) most = inward;
  };
  for (let frame = from; frame < horizon; frame++) {
    if (frame === from || low[frame] !== low[frame - 1]) measure((low[frame]! - origin) / step);
    if (frame === from || high[frame] !== high[frame - 1]) measure((origin - high[frame]!) / step);
  }
  const pixels = step / corridor.course.pixel;
  return [(1 - most) * pixels, Math.max(0, least) * pixels];
}
