import { type Corridor, slackIn } from '../../model/corridor';
import { Ranges } from '../../model/ranges';
import { Combs } from './combs';
import { Edges, OUTER } from './edges';

/** What misleads a dive lies up to about this many times as far before the frame in which it ends as after it. */
const BEHIND_A_SPOT = 2;

/**
 * What an envelope holds within its one range a frame: wide ranges, and combs for those thinner than gravity. At first a frame
 * has one range and only the ends of its combs. Full detail costs several times as much, and is needed only here and there.
 */
export class Pieces {
  readonly ranges: Ranges;
  /** For each frame of the fall in hand: how far it has dropped, and the ends of the heights that can launch again there. */
  readonly falls: Float64Array;
  private readonly combs: Combs | undefined;
  private readonly step: number;
  /** For each frame, 1 if it is to have full detail. */
  private readonly isDetailed: Uint8Array;

  constructor(private readonly corridor: Corridor) {
    const { gravity, drops } = corridor.course.arc;
    this.step = new Edges(corridor, OUTER).step;
    this.ranges = new Ranges(this.step);
    this.falls = new Float64Array(3 * drops.length);
    // Residues tell nothing without gravity, or if all flights have the same one.
    const hasResidues = gravity > Math.max(1.5 * this.step, 100 * slackIn(corridor));
    this.combs = hasResidues ? new Combs(gravity, this.step) : undefined;
    // Without combs, one range a frame is the guide that has failed already.
    this.isDetailed = new Uint8Array(corridor.horizon);
    if (!hasResidues) this.isDetailed.fill(1);
  }

  /** Whether a piece holds a height, in a frame that is finished. */
  hold(frame: number, y: number): boolean {
    const row = this.corridor.horizon - 1 - frame;
    return this.ranges.has(row, y) || this.combs?.holds(row, y) === true;
  }

  /**
   * Gives full detail to more of the frames around a spot, and forgets all frames before the one that it returns. Undefined
   * if those from `first` on have it already.
   */
  refineAround(spot: number, first: number): number | undefined {
    const { isDetailed, corridor } = this;
    if (!isDetailed.includes(0, first)) return undefined;
    for (let reach = corridor.course.arc.hop; ; reach *= 2) {
      const [start, end] = [Math.max(0, spot - BEHIND_A_SPOT * reach), Math.min(corridor.horizon, spot + reach)];
      if (!isDetailed.subarray(Math.max(start, first), end).includes(0)) continue;
      isDetailed.fill(1, start, end);
      this.ranges.keepRows(corridor.horizon - end);
      this.combs?.keepRows(corridor.horizon - end);
      return end;
    }
  }

  /**
   * Adds the launches whose first `fallen` frames of `falls` lead into a later piece, and stores them as those of `frame`.
   * Returns the ends of its pieces and the work done.
   */
  finish(frame: number, fallen: number): [low: number, high: number, work: number] {
    const { combs, ranges } = this;
    const isDetailed = this.isDetailed[frame] === 1;
    combs?.begin(isDetailed);
    const work = this.pullBack(fallen);
    ranges.sift(this.staysRange, isDetailed ? 0 : Infinity);
    combs?.pullBack(this.falls, fallen, ranges.least, ranges.most);
    let [low, high] = combs?.finish(ranges) ?? [Infinity, -Infinity];
    const { bounds, start, size } = ranges;
    if (size > start) [low, high] = [Math.min(low, bounds[start]!), Math.max(high, bounds[size - 1]!)];
    ranges.endRow();
    return [low, high, work + (combs?.work ?? 0)];
  }

  private pullBack(frames: number): number {
    const { falls, ranges } = this;
    const { starts } = ranges;
    let work = 0;
    for (let age = 0, row = ranges.rows - 1; age < frames; age++, row--) {
      const drop = falls[3 * age]!;
      const from = falls[3 * age + 1]!;
      const to = falls[3 * age + 2]!;
      for (let at = starts[row]!, end = starts[row + 1]!; at < end; at += 2, work += 4) {
        let low = ranges.bounds[at]! - drop;
        let high = ranges.bounds[at + 1]! - drop;
        if (low > to) break;
        if (low < from) low = from;
        if (high > to) high = to;
        if (low <= high && (low < ranges.least || high > ranges.most)) ranges.add(low, high);
      }
    }
    return work;
  }

  /** Hands a thin range to the combs. */
  private readonly staysRange = (low: number, high: number): boolean => {
    const { combs } = this;
    if (!combs || high - low + this.step >= combs.period) return true;
    combs.addTooth(low, high);
    return false;
  };
}
