import { withRoom } from '../../input/budget';
import type { Ranges } from '../../model/ranges';
import { BitRows, FULL } from './bit-rows';
import { FIRST, HIGH, KIND, Kinds, LAST, LOW } from './kinds';

/**
 * A comb has the heights from `LOW` to `HIGH` that lie on a tooth. Tooth 0 starts at `BASE`, each is `WIDTH` wide, and `ROW`
 * says which are there.
 */
const [BASE, WIDTH, ROW, COMB] = [2, 3, 4, 5];
/** A part is the heights from `LOW` to `HIGH` of the kind `TARGET` that `DROP` into the later comb `SOURCE`, or all of them. */
const [TARGET, SOURCE, DROP, PART] = [2, 3, 4, 5];

/**
 * The launches that lead into a range thinner than gravity, for each frame from the horizon back.
 *
 * After a launch, each frame moves Cosmo by the launch's velocity and a whole number of gravities. So the heights that lead
 * into a thin range stand one gravity apart, like the teeth of a comb: they share their residue modulo gravity. There are
 * many thousands of them, but each takes one bit at most. Other velocities, such as a capped one, lead to combs with other
 * residues. So any period would be sound, and gravity keeps the combs few.
 */
export class Combs {
  /** The work done on the frame in hand. */
  work = 0;
  private combs = new Float64Array(64 * COMB);
  /** For each frame, the latest first: where its combs end. */
  private readonly ends = [0];
  private readonly teeth = new BitRows();
  private readonly perPixel: number;
  // The frame in hand. Only the combs of `uncut` may end within a tooth.
  private countsTeeth = false;
  private readonly uncut: Kinds;
  private readonly kinds: Kinds;
  private parts = new Float64Array(0);
  private partsEnd = 0;

  /** @param gap Heights that are no further apart than this have no flight between them. */
  constructor(
    readonly period: number,
    private readonly gap: number,
  ) {
    this.perPixel = 1 / period;
    [this.uncut, this.kinds] = [new Kinds(period), new Kinds(period)];
  }

  holds(row: number, y: number): boolean {
    const { combs, ends } = this;
    for (let at = ends[row]!; at < ends[row + 1]!; at += COMB) {
      if (y >= combs[at + LOW]! && y <= combs[at + HIGH]! && this.hasTooth(at, y, y)) return true;
    }
    return false;
  }

  keepRows(count: number): void {
    this.ends.splice(count + 1);
  }

  /** Starts a frame. Unless it `countsTeeth`, a comb has all the teeth between its ends, at far less cost. */
  begin(countsTeeth: boolean): void {
    this.countsTeeth = countsTeeth;
    this.work = 0;
  }

  addTooth(low: number, high: number): void {
    this.add(low, high, this.residueOf(low), high - low, FULL, 0);
  }

  /** Adds the launches whose first `frames` frames of `falls` lead into a later comb, but for those from `least` to `most`. */
  pullBack(falls: Float64Array, frames: number, least: number, most: number): void {
    const { combs, ends, uncut, countsTeeth } = this;
    const rows = ends.length - 1;
    this.work += ends[rows]! - ends[rows - frames]!;
    for (let age = 0, at = ends[rows]! - COMB, start = ends[rows - frames]!; at >= start; at -= COMB) {
      while (at < ends[rows - 1 - age]!) age++;
      const drop = falls[3 * age]!;
      let low = combs[at + LOW]! - drop;
      let high = combs[at + HIGH]! - drop;
      if (low < falls[3 * age + 1]!) low = falls[3 * age + 1]!;
      if (high > falls[3 * age + 2]!) high = falls[3 * age + 2]!;
      if (low > high || (low >= least && high <= most)) continue;
      const first = this.residueOf(combs[at + BASE]! - drop);
      if (countsTeeth) this.cut(low, high, first, combs[at + WIDTH]!, at, drop);
      else uncut.add(low, high, first, first + combs[at + WIDTH]!);
    }
  }

  /** Stores the frame in hand. A comb without gaps goes to `ranges`. Returns the ends of the others. */
  finish(ranges: Ranges): [low: number, high: number] {
    const { uncut, kinds, period, teeth, countsTeeth } = this;
    for (let kind = 0, { table } = uncut; kind < uncut.size; kind += KIND) {
      const first = table[kind + FIRST]!;
      this.cut(table[kind + LOW]!, table[kind + HIGH]!, first, table[kind + LAST]! - first, FULL, 0);
    }
    if (!countsTeeth) kinds.join(this.gap);

    const start = this.ends.at(-1)!;
    const end = start + (COMB * kinds.size) / KIND;
    const combs = (this.combs = withRoom(this.combs, end));
    for (let kind = 0, at = start, { table } = kinds; at < end; kind += KIND, at += COMB) {
      const first = table[kind + FIRST]!;
      const width = (combs[at + WIDTH] = table[kind + LAST]! - first);
      const low = (combs[at + LOW] = table[kind + LOW]!);
      const high = (combs[at + HIGH] = table[kind + HIGH]!);
      combs[at + BASE] = first + period * Math.ceil((low - first - width) / period);
      combs[at + ROW] = countsTeeth ? teeth.add(this.lastTooth(at, high) + 1) : FULL;
      if (countsTeeth || width + this.gap < period) continue;
      ranges.add(low, high);
      combs[at + LOW] = Infinity;
    }
    this.copyTeeth(start);
    uncut.clear();
    kinds.clear();

    let [size, lowest, highest] = [start, Infinity, -Infinity];
    for (let at = start; at < end; at += COMB) {
      if (countsTeeth) this.trim(at);
      const [low, high] = [combs[at + LOW]!, combs[at + HIGH]!];
      if (low > high || (low >= ranges.least && high <= ranges.most)) continue;
      for (let field = 0; field < COMB; field++) combs[size++] = combs[at + field]!;
      if (low < lowest) lowest = low;
      if (high > highest) highest = high;
    }
    this.ends.push(size);
    return [lowest, highest];
  }

  /** Adds a part of a comb. What its ends leave of a tooth has fewer residues than the rest, and is added apart. */
  private cut(low: number, high: number, first: number, width: number, source: number, drop: number): void {
    const top = low - this.residueOf(low - first);
    const bottom = high - this.residueOf(high - first);
    if (top + width >= low) this.addCutTooth(low, Math.min(high, top + width), source, drop);
    if (bottom - top < this.period / 2) return;
    const isCut = bottom + width > high;
    if (isCut) this.addCutTooth(bottom, high, source, drop);
    const last = bottom + width - (isCut ? this.period : 0);
    if (top + this.period <= last) this.add(top + this.period, last, first, width, source, drop);
  }

  private addCutTooth(low: number, high: number, source: number, drop: number): void {
    if (source === FULL || this.hasTooth(source, low + drop, high + drop)) this.addTooth(low, high);
  }

  private add(low: number, high: number, first: number, width: number, source: number, drop: number): void {
    const kind = this.kinds.add(low, high, first, first + width);
    if (!this.countsTeeth) return;
    const at = this.partsEnd;
    if ((this.partsEnd += PART) > this.parts.length) this.parts = withRoom(this.parts, this.partsEnd);
    const { parts } = this;
    parts[at + LOW] = low;
    parts[at + HIGH] = high;
    parts[at + TARGET] = kind;
    parts[at + SOURCE] = source;
    parts[at + DROP] = drop;
  }

  /** Gives the combs from `start` on the teeth of their parts. */
  private copyTeeth(start: number): void {
    const { combs, parts, period, teeth } = this;
    for (let part = 0; part < this.partsEnd; part += PART) {
      const at = start + (((COMB * parts[part + TARGET]!) / KIND) | 0);
      const source = parts[part + SOURCE]! | 0;
      const row = source === FULL ? FULL : combs[source + ROW]! | 0;
      let first = Math.max(0, this.firstTooth(at, parts[part + LOW]!));
      let last = this.lastTooth(at, parts[part + HIGH]!);
      let shift = 0;
      if (row !== FULL) {
        shift = Math.round((combs[source + BASE]! - parts[part + DROP]! - combs[at + BASE]!) / period) | 0;
        first = Math.max(first, shift);
        last = Math.min(last, this.lastTooth(source, combs[source + HIGH]!) + shift);
      }
      if (first <= last) teeth.merge(combs[at + ROW]! | 0, first, last, row, shift);
      this.work += 10 + (Math.abs(last - first) >> 6);
    }
    this.partsEnd = 0;
  }

  /** Draws a comb's ends in to the teeth that it has. They cross if it has none. */
  private trim(at: number): void {
    const { combs, teeth, period } = this;
    const [row, base, high] = [combs[at + ROW]! | 0, combs[at + BASE]!, combs[at + HIGH]!];
    const count = this.lastTooth(at, high) + 1;
    const first = teeth.firstSet(row, 0, count - 1);
    combs[at + LOW] = first < count ? Math.max(combs[at + LOW]!, base + first * period) : Infinity;
    if (first < count)
      combs[at + HIGH] = Math.min(high, base + teeth.lastSet(row, count) * period + combs[at + WIDTH]!);
  }

  private hasTooth(at: number, low: number, high: number): boolean {
    const first = Math.max(0, this.firstTooth(at, low));
    const last = this.lastTooth(at, Math.min(high, this.combs[at + HIGH]!));
    return this.teeth.firstSet(this.combs[at + ROW]! | 0, first, last) <= last;
  }

  /** The first tooth of a comb that reaches down to `y`, and the last that reaches up to it. */
  private firstTooth(at: number, y: number): number {
    return Math.ceil((y - this.combs[at + BASE]! - this.combs[at + WIDTH]!) * this.perPixel) | 0;
  }

  private lastTooth(at: number, y: number): number {
    return Math.floor((y - this.combs[at + BASE]!) * this.perPixel) | 0;
  }

  private residueOf(y: number): number {
    return y - this.period * Math.floor(y * this.perPixel);
  }
}
