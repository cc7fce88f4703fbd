import { withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { arcOf } from '../../model/motion/arc';
import { noiseIn } from '../../model/rounding';
import { BitRows } from './bit-rows';
import { Kinds } from './kinds';

/**
 * A comb has the heights from `LOW` to `HIGH` that lie on a tooth of its `KIND`. Tooth 0 starts at `BASE`, and `ROW` says
 * which teeth are there.
 */
const [LOW, HIGH, KIND, BASE, ROW, COMB] = [0, 1, 2, 3, 4, 5];
/** A part is the heights from `LOW` to `HIGH` of a `KIND` that `DROP` into the later comb `SOURCE`, or else one tooth. */
const [SOURCE, DROP, PART] = [3, 4, 5];
const ONE_TOOTH = -1;

/**
 * What a comb knows: only its `ends`, or which `teeth` it has, or that for each of its `residues` apart. A tooth that an edge
 * cuts stays whole unless it is the only one, so narrower teeth leave less that is false.
 */
export type Detail = 'ends' | 'teeth' | 'residues';

/** Fewer combs than this cost less than joining them. */
const FEWEST_TO_JOIN = 5;

/**
 * The launches that lead into a range thinner than gravity, for each frame from the horizon back.
 *
 * After a launch, each frame moves Cosmo by the launch's velocity and a whole number of gravities. So a height modulo
 * gravity, less a steady drift, does not depend on the bounces: it is a flight's residue. The heights that lead into a
 * thin range therefore stand one gravity apart, like the teeth of a comb. There are many thousands of them, but each
 * takes one bit at most. Other velocities, such as a capped one, turn the residue by an amount that is measured. So any
 * period would be sound, and gravity keeps the combs few.
 */
export class Combs {
  private combs = new Float64Array(64 * COMB);
  /** For each frame, the latest first: where its combs end, and a height whose residue is 0. */
  private readonly ends = [0];
  private readonly zeros: number[] = [];
  private readonly teeth: BitRows | undefined;
  private readonly kinds: Kinds;
  private readonly drift: number;
  /** A frame that turns residues by no more than this does not count as turning them. */
  private readonly noise: number;
  // The frame in hand.
  private parts = new Float64Array(0);
  private partsEnd = 0;
  private zero: number;
  readonly period: number;
  /** The work done so far. */
  work = 0;
  hasWideTeeth = false;

  constructor(
    corridor: Corridor,
    private readonly detail: Detail,
  ) {
    const { velocity, launch } = corridor.course.motion;
    this.period = arcOf(corridor.course).gravity;
    this.drift = velocity[launch]!;
    this.noise = noiseIn(corridor);
    this.kinds = new Kinds(corridor);
    this.teeth = detail === 'ends' ? undefined : new BitRows();
    // An odd share of the period keeps round heights off the borders between kinds.
    this.zero = Math.SQRT1_2 * this.period;
  }

  holds(row: number, y: number): boolean {
    const { combs, ends } = this;
    for (let at = ends[row]!; at < ends[row + 1]!; at += COMB) {
      if (y >= combs[at + LOW]! && y <= combs[at + HIGH]! && this.hasTooth(at, y, y)) return true;
    }
    return false;
  }

  addThin(low: number, high: number): void {
    if (this.detail === 'residues') {
      this.kinds.split(low, high, this.zero, (from, to) => this.addTooth(from, to));
      return;
    }
    this.hasWideTeeth ||= high - low > this.kinds.grain / 2;
    this.addTooth(low, high);
  }

  /** Adds the launches whose first `frames` frames of `falls` lead into a later comb, but for those from `least` to `most`. */
  pullBack(falls: Float64Array, frames: number, least: number, most: number): void {
    const { combs, ends, period, kinds } = this;
    for (let age = 0, row = ends.length - 2; age < frames; age++, row--) {
      const end = ends[row + 1]!;
      if (ends[row] === end) continue;
      const drop = falls[3 * age]!;
      const from = falls[3 * age + 1]!;
      const to = falls[3 * age + 2]!;
      const turn = this.zeros[row]! - drop - this.zero;
      const isTurned = Math.abs(turn - period * Math.round(turn / period)) > (age + 1) * this.noise;
      this.work += end - ends[row]!;
      for (let at = ends[row]!; at < end; at += COMB) {
        let low = combs[at + LOW]! - drop;
        let high = combs[at + HIGH]! - drop;
        const isCut = low < from || high > to;
        if (low < from) low = from;
        if (high > to) high = to;
        if (low > high || (low >= least && high <= most)) continue;
        if (isCut && high - low < period && this.addOnlyTooth(at, low, high, drop)) continue;
        const kind = combs[at + KIND]! | 0;
        this.add(low, high, isTurned ? kinds.of(kinds.first[kind]! + turn, kinds.width[kind]!) : kind, at, drop);
      }
    }
  }

  /** Stores the frame in hand, without the combs that lie from `least` to `most`. Returns the ends of them all. */
  finish(least: number, most: number): [low: number, high: number] {
    const { kinds, period, zero, teeth } = this;
    const { present } = kinds;
    if (!teeth && present.length >= FEWEST_TO_JOIN) kinds.joinAlike();
    const start = this.ends.at(-1)!;
    const end = start + COMB * present.length;
    const combs = (this.combs = withRoom(this.combs, end));
    for (let index = 0, at = start; at < end; index++, at += COMB) {
      const kind = present[index]!;
      const first = zero + kinds.first[kind]!;
      combs[at + LOW] = kinds.low[kind]!;
      combs[at + HIGH] = kinds.high[kind]!;
      combs[at + KIND] = kind;
      combs[at + BASE] = first + period * Math.ceil((kinds.low[kind]! - first - kinds.width[kind]!) / period);
      if (teeth) combs[at + ROW] = teeth.add(this.lastTooth(at, combs[at + HIGH]!) + 1);
    }
    if (teeth) this.copyTeeth(teeth, start);
    kinds.clear();

    let [size, lowest, highest] = [start, Infinity, -Infinity];
    for (let at = start; at < end; at += COMB) {
      const count = this.lastTooth(at, combs[at + HIGH]!) + 1;
      const first = teeth?.firstSet(combs[at + ROW]! | 0, 0, count - 1) ?? 0;
      if (first >= count) continue;
      const last = teeth?.lastSet(combs[at + ROW]! | 0, count) ?? count - 1;
      const low = Math.max(combs[at + LOW]!, combs[at + BASE]! + first * period);
      const high = Math.min(combs[at + HIGH]!, combs[at + BASE]! + last * period + this.widthOf(at));
      if (low >= least && high <= most) continue;
      for (let field = KIND; field < COMB; field++) combs[size + field] = combs[at + field]!;
      combs[size + LOW] = low;
      combs[size + HIGH] = high;
      size += COMB;
      if (low < lowest) lowest = low;
      if (high > highest) highest = high;
    }
    this.ends.push(size);
    this.zeros.push(zero);
    this.zero = (zero - this.drift) % period;
    return [lowest, highest];
  }

  /** What is left of a single tooth has fewer residues. Adds that, unless the range meets two teeth. */
  private addOnlyTooth(at: number, low: number, high: number, drop: number): boolean {
    const tooth = this.lastTooth(at, high + drop);
    if (this.firstTooth(at, low + drop) < tooth) return false;
    const start = this.combs[at + BASE]! + tooth * this.period - drop;
    if (this.hasTooth(at, low + drop, high + drop))
      this.addTooth(Math.max(low, start), Math.min(high, start + this.widthOf(at)));
    return true;
  }

  private addTooth(low: number, high: number): void {
    this.add(low, high, this.kinds.of(low - this.zero, high - low), ONE_TOOTH, 0);
  }

  private add(low: number, high: number, kind: number, source: number, drop: number): void {
    this.kinds.extend(kind, low, high);
    if (!this.teeth) return;
    const at = this.partsEnd;
    if ((this.partsEnd += PART) > this.parts.length) this.parts = withRoom(this.parts, this.partsEnd);
    const { parts } = this;
    parts[at + LOW] = low;
    parts[at + HIGH] = high;
    parts[at + KIND] = kind;
    parts[at + SOURCE] = source;
    parts[at + DROP] = drop;
  }

  private copyTeeth(teeth: BitRows, start: number): void {
    const { combs, parts, kinds, period } = this;
    for (let part = 0; part < this.partsEnd; part += PART) {
      const at = start + COMB * kinds.place[parts[part + KIND]! | 0]!;
      const source = parts[part + SOURCE]! | 0;
      const low = parts[part + LOW]!;
      const high = parts[part + HIGH]!;
      const most = this.lastTooth(at, combs[at + HIGH]!);
      if (source === ONE_TOOTH) {
        const tooth = Math.round((low - combs[at + BASE]!) / period) | 0;
        if (tooth >= 0 && tooth <= most) teeth.set(combs[at + ROW]! | 0, tooth);
        continue;
      }
      const drop = parts[part + DROP]!;
      const shift = Math.round((combs[source + BASE]! - drop - combs[at + BASE]!) / period) | 0;
      const first = Math.max(0, shift, this.firstTooth(source, low + drop) + shift);
      const last = Math.min(most, this.lastTooth(source, Math.min(high + drop, combs[source + HIGH]!)) + shift);
      if (first <= last) teeth.merge(combs[at + ROW]! | 0, first, last, combs[source + ROW]! | 0, shift);
      this.work += 10 + (Math.abs(last - first) >> 6);
    }
    this.partsEnd = 0;
  }

  private hasTooth(at: number, low: number, high: number): boolean {
    const first = Math.max(0, this.firstTooth(at, low));
    const last = this.lastTooth(at, Math.min(high, this.combs[at + HIGH]!));
    return (this.teeth?.firstSet(this.combs[at + ROW]! | 0, first, last) ?? first) <= last;
  }

  /** The first tooth of a comb that reaches down to `y`, and the last that reaches up to it. */
  private firstTooth(at: number, y: number): number {
    return Math.ceil((y - this.combs[at + BASE]! - this.widthOf(at)) / this.period) | 0;
  }

  private lastTooth(at: number, y: number): number {
    return Math.floor((y - this.combs[at + BASE]!) / this.period) | 0;
  }

  private widthOf(at: number): number {
    return this.kinds.width[this.combs[at + KIND]! | 0]!;
  }
}
