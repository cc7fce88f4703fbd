import { withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { latticeOf } from '../../model/lattice';
import { arcOf } from '../../model/motion/arc';
import { slackIn } from '../../model/rounding';
import { Combs, type Detail } from './combs';

/** What an envelope holds within its one range a frame: wide ranges, and combs for those thinner than gravity. */
export class Pieces {
  /** The wide ranges of each frame, the latest frame first, as start, end, start, end. */
  private ranges = new Float64Array(256);
  private readonly ends = [0];
  /** Those of the frame in hand follow them up to here, in order and apart. */
  private size = 0;
  /** The ends of the widest of those, which most that are added lie in. */
  private least = Infinity;
  private most = -Infinity;
  /** For each frame of the fall in hand: how far it has dropped, and the ends of the heights that can launch again there. */
  readonly falls: Float64Array;
  private readonly combs: Combs | undefined;
  /** Ranges that are no further apart than this have no point of the lattice between them. */
  private readonly gap: number;
  private work = 0;

  constructor(
    private readonly corridor: Corridor,
    readonly detail: Detail,
  ) {
    const { gravity, drops } = arcOf(corridor.course);
    this.gap = latticeOf(corridor)?.step ?? 0;
    this.falls = new Float64Array(3 * drops.length);
    // Residues tell nothing without gravity, or if all flights have the same one.
    const hasResidues = gravity > Math.max(1.5 * this.gap, 100 * slackIn(corridor));
    this.combs = hasResidues ? new Combs(corridor, detail) : undefined;
  }

  /** Whether more detail could leave anything out of the frames so far. */
  get couldBeCloser(): boolean {
    return this.detail === 'ends' || this.combs?.hasWideTeeth === true;
  }

  /** Whether a piece holds a height, in a frame that is finished. */
  hold(frame: number, y: number): boolean {
    const { ranges, ends } = this;
    const row = this.corridor.horizon - 1 - frame;
    const at = this.firstReaching(ends[row]!, ends[row + 1]!, y);
    return (at < ends[row + 1]! && ranges[at]! <= y) || this.combs?.hold(ends.length - 2 - row, y) === true;
  }

  add(low: number, high: number): void {
    if (low > high || (low >= this.least && high <= this.most)) return;
    const { gap, size } = this;
    const ranges = size + 2 > this.ranges.length ? (this.ranges = withRoom(this.ranges, size + 2)) : this.ranges;
    const start = this.firstReaching(this.ends[this.ends.length - 1]!, size, low - gap);
    let end = start;
    while (end < size && ranges[end]! <= high + gap) end += 2;
    if (end > start) {
      if (ranges[start]! < low) low = ranges[start]!;
      if (ranges[end - 1]! > high) high = ranges[end - 1]!;
    }
    if (end !== start + 2) {
      if (end < size) ranges.copyWithin(start + 2, end, size);
      this.size += start + 2 - end;
    }
    ranges[start] = low;
    ranges[start + 1] = high;
    if (high - low > this.most - this.least) [this.least, this.most] = [low, high];
  }

  /**
   * Adds the launches whose first `frames` frames of `falls` lead into a later piece, and stores the frame in hand. Returns
   * the ends of its pieces and the work done.
   */
  finish(frames: number): [low: number, high: number, work: number] {
    const { combs, falls, ends } = this;
    const before = this.work + (combs?.work ?? 0);
    for (let age = 0; age < frames; age++) this.pullBack(age);
    const start = ends.at(-1)!;
    this.sortOut(start);
    const { ranges, size, least, most } = this;
    combs?.pullBack(falls, frames, least, most);
    const [low, high] = combs?.finish(least, most) ?? [Infinity, -Infinity];
    ends.push(size);
    [this.least, this.most] = [Infinity, -Infinity];
    const work = this.work + (combs?.work ?? 0) - before;
    return size > start ? [Math.min(low, ranges[start]!), Math.max(high, ranges[size - 1]!), work] : [low, high, work];
  }

  private pullBack(age: number): void {
    const { falls, ends } = this;
    const drop = falls[3 * age]!;
    const from = falls[3 * age + 1]!;
    const to = falls[3 * age + 2]!;
    const end = ends[ends.length - 1 - age]!;
    for (let at = this.firstReaching(ends[ends.length - 2 - age]!, end, from + drop); at < end; at += 2) {
      let low = this.ranges[at]! - drop;
      let high = this.ranges[at + 1]! - drop;
      if (low > to) break;
      if (low < from) low = from;
      if (high > to) high = to;
      if (low < this.least || high > this.most) this.add(low, high);
      this.work += 4;
    }
  }

  /** Hands the thin ranges of the frame in hand to the combs, and joins the others if only ends count. */
  private sortOut(start: number): void {
    const { ranges, combs } = this;
    let size = start;
    for (let at = start; at < this.size; at += 2) {
      if (combs && ranges[at + 1]! - ranges[at]! + this.gap < combs.period) {
        combs.addThin(ranges[at]!, ranges[at + 1]!);
        continue;
      }
      if (size === start || this.detail !== 'ends') {
        ranges[size] = ranges[at]!;
        size += 2;
      }
      ranges[size - 1] = ranges[at + 1]!;
    }
    this.size = size;
    if (size === start) [this.least, this.most] = [Infinity, -Infinity];
    else if (this.detail === 'ends') [this.least, this.most] = [ranges[start]!, ranges[size - 1]!];
  }

  /** The index of the first range from `start` to `end` that reaches down to `y`. */
  private firstReaching(start: number, end: number, y: number): number {
    while (start < end) {
      const middle = ((start + end) >> 2) << 1;
      if (this.ranges[middle + 1]! < y) start = middle + 2;
      else end = middle;
    }
    return start;
  }
}
