import type { Corridor } from '../../model/corridor';
import { arcOf } from '../../model/motion/arc';
import { slackIn } from '../../model/rounding';
import { Combs, type Detail } from './combs';
import { Edges, OUTER } from './edges';
import { RangeRows } from './range-rows';

/** What an envelope holds within its one range a frame: wide ranges, and combs for those thinner than gravity. */
export class Pieces {
  readonly ranges: RangeRows;
  /** For each frame of the fall in hand: how far it has dropped, and the ends of the heights that can launch again there. */
  readonly falls: Float64Array;
  private readonly combs: Combs | undefined;
  private readonly step: number;

  constructor(
    private readonly corridor: Corridor,
    readonly detail: Detail,
  ) {
    const { gravity, drops } = arcOf(corridor.course);
    this.step = new Edges(corridor, OUTER).step;
    this.ranges = new RangeRows(this.step);
    this.falls = new Float64Array(3 * drops.length);
    // Residues tell nothing without gravity, or if all flights have the same one.
    const hasResidues = gravity > Math.max(1.5 * this.step, 100 * slackIn(corridor));
    this.combs = hasResidues ? new Combs(corridor, detail) : undefined;
  }

  get hasCombs(): boolean {
    return this.combs !== undefined;
  }

  /** Whether more detail could leave anything out of the frames so far. */
  get couldBeCloser(): boolean {
    return this.detail === 'ends' || this.combs?.hasWideTeeth === true;
  }

  /** Whether a piece holds a height, in a frame that is finished. */
  hold(frame: number, y: number): boolean {
    const row = this.corridor.horizon - 1 - frame;
    return this.ranges.holds(row, y) || this.combs?.holds(row, y) === true;
  }

  /**
   * Adds the launches whose first `frames` frames of `falls` lead into a later piece, and stores the frame in hand. Returns
   * the ends of its pieces and the work done.
   */
  finish(frames: number): [low: number, high: number, work: number] {
    const { combs, ranges } = this;
    const work = this.pullBack(frames) - (combs?.work ?? 0);
    ranges.sift(this.staysRange, this.detail === 'ends' ? Infinity : 0);
    const { bounds, start, size, least, most } = ranges;
    combs?.pullBack(this.falls, frames, least, most);
    let [low, high] = combs?.finish(least, most) ?? [Infinity, -Infinity];
    if (size > start) [low, high] = [Math.min(low, bounds[start]!), Math.max(high, bounds[size - 1]!)];
    ranges.endRow();
    return [low, high, work + (combs?.work ?? 0)];
  }

  private pullBack(frames: number): number {
    const { falls, ranges } = this;
    const { ends } = ranges;
    let work = 0;
    for (let age = 0, row = ends.length - 2; age < frames; age++, row--) {
      const drop = falls[3 * age]!;
      const from = falls[3 * age + 1]!;
      const to = falls[3 * age + 2]!;
      for (let at = ends[row]!, end = ends[row + 1]!; at < end; at += 2, work += 4) {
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
    combs.addThin(low, high);
    return false;
  };
}
