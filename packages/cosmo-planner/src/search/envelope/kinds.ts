import { withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { type Lattice, latticeOf } from '../../model/lattice';
import { arcOf } from '../../model/motion/arc';
import { slackIn } from '../../model/rounding';

/** Residues within this share of the period are of one kind. Only the kinds that occur cost time. */
const SHARES = 4096;
/** Narrow teeth are the points of a lattice with no more than this many a period, or else that many equal cells. */
const [MOST_POINTS, CELLS] = [512, 16];
/** Combs are alike if their ends differ by less than this share of their length. */
const ALIKE = 0.25;

/**
 * The ranges of residues that combs have, and the ends of each one's comb in the frame in hand. Ranges that are nearly the
 * same are of one kind, which is widened to hold them all. That can only add heights.
 */
export class Kinds {
  // By kind.
  first = new Float64Array(16);
  width = new Float64Array(16);
  low = new Float64Array(16);
  high = new Float64Array(16);
  /** Its index in `present`, or -1. */
  place = new Int32Array(16);
  readonly present: number[] = [];
  /** The distance from one narrow tooth to the next. */
  readonly grain: number;
  private readonly byShares = new Map<number, number>();
  private readonly period: number;
  private readonly points: Lattice | undefined;

  constructor(corridor: Corridor) {
    const lattice = latticeOf(corridor);
    this.period = arcOf(corridor.course).gravity;
    if (lattice && lattice.step * MOST_POINTS > this.period)
      this.points = { ...lattice, error: lattice.error + slackIn(corridor) };
    this.grain = this.points?.step ?? this.period / CELLS;
  }

  of(residue: number, width: number): number {
    const { period, byShares } = this;
    const first = residue - period * Math.floor(residue / period);
    // An odd offset keeps round widths off the borders between kinds.
    const key =
      Math.floor((first / period) * SHARES) + 2 * SHARES * Math.floor((width / period) * SHARES + Math.SQRT1_2);
    let kind = byShares.get(key);
    if (kind === undefined) {
      byShares.set(key, (kind = byShares.size));
      if (kind === this.first.length) this.grow();
      [this.first[kind], this.width[kind], this.place[kind]] = [first, width, -1];
    }
    const last = Math.max(first + width, this.first[kind]! + this.width[kind]!);
    if (first < this.first[kind]!) this.first[kind] = first;
    this.width[kind] = last - this.first[kind]!;
    return kind;
  }

  /** Lets a kind's comb reach from `low` to `high`. */
  extend(kind: number, low: number, high: number): void {
    const isNew = this.place[kind]! < 0;
    if (isNew) this.place[kind] = this.present.push(kind) - 1;
    if (isNew || low < this.low[kind]!) this.low[kind] = low;
    if (isNew || high > this.high[kind]!) this.high[kind] = high;
  }

  clear(): void {
    for (let kind; (kind = this.present.pop()) !== undefined;) this.place[kind] = -1;
  }

  /** Puts one comb in place of those that are alike and whose residues adjoin. No residue is added. */
  joinAlike(): void {
    const runs: { low: number; high: number; first: number; last: number }[] = [];
    for (const kind of this.present.sort((a, b) => this.first[a]! - this.first[b]!)) {
      const [low, high, first] = [this.low[kind]!, this.high[kind]!, this.first[kind]!];
      const last = first + this.width[kind]!;
      const run = runs.at(-1);
      const adjoins = run !== undefined && first <= run.last + (this.points?.step ?? 0);
      if (adjoins && Math.abs(low - run.low) + Math.abs(high - run.high) < ALIKE * (high - low)) {
        run.low = Math.min(run.low, low);
        run.high = Math.max(run.high, high);
        run.last = Math.max(run.last, last);
      } else runs.push({ low, high, first, last });
    }
    this.clear();
    for (const { low, high, first, last } of runs)
      this.extend(this.of(first, Math.min(this.period, last - first)), low, high);
  }

  /** Visits narrow teeth that between them hold every flight from `low` to `high`, given a height whose residue is 0. */
  split(low: number, high: number, zero: number, visit: (low: number, high: number) => void): void {
    const { points, grain } = this;
    if (points) {
      const { origin, error } = points;
      for (let point = Math.ceil((low - error - origin) / grain); origin + point * grain - error <= high; point++)
        visit(origin + point * grain - error, origin + point * grain + error);
      return;
    }
    for (let cell = Math.floor((low - zero) / grain); zero + cell * grain <= high; cell++)
      visit(Math.max(low, zero + cell * grain), Math.min(high, zero + (cell + 1) * grain));
  }

  private grow(): void {
    const length = this.first.length + 1;
    this.first = withRoom(this.first, length);
    this.width = withRoom(this.width, length);
    this.low = withRoom(this.low, length);
    this.high = withRoom(this.high, length);
    this.place = withRoom(this.place, length);
  }
}
