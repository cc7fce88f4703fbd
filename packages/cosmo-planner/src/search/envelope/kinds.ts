import { withRoom } from '../../input/budget';

/** The numbers of a kind: the ends of its comb, and those of its teeth's residues. */
export const [LOW, HIGH, FIRST, LAST, KIND] = [0, 1, 2, 3, 4];

/** Teeth whose starts and widths are within this share of the period are of one kind. Only kinds that occur cost time. */
const SHARES = 4096;
/** Combs are alike if their ends differ by less than this share of their length. At 0.05 dives are often misled. */
const ALIKE = 0.01;
/** More kinds than there can be, so that a sort can keep a kind's number below its key. */
const NUMBERS = 2 ** 26;

/** The combs of one frame, one for each kind of tooth. A kind is widened to hold all that is added, which only adds heights. */
export class Kinds {
  /** A kind is known by the index of its first number here. */
  table = new Float64Array(16 * KIND);
  size = 0;
  private keys = new Int32Array(16);
  /** An open hash table from keys to kinds, counted from 1. A `Map` here takes most of a search's time. */
  private slots = new Int32Array(16);
  private readonly sharesAPixel: number;

  constructor(period: number) {
    this.sharesAPixel = SHARES / period;
  }

  /** Adds the heights from `low` to `high` whose residues are from `first` to `last`. Returns their kind. */
  add(low: number, high: number, first: number, last: number): number {
    // Keys rise with the start and then fall with the width. An odd offset keeps round numbers off the borders.
    const start = (first * this.sharesAPixel + Math.SQRT1_2) | 0;
    const key = 2 * SHARES * (start + 1) - (((last - first) * this.sharesAPixel + Math.SQRT1_2) | 0);
    const known = this.slots[this.slotOf(key)]!;
    const kind = known > 0 ? KIND * (known - 1) : this.open(key);
    this.widen(kind, low, high, first, last);
    return kind;
  }

  /**
   * Lets each comb take in those that it holds, and those that are alike and carry on its residues. The others are kept.
   *
   * @param gap Residues that are no further apart than this have no flight between them.
   */
  join(gap: number): void {
    const { table, keys } = this;
    if (this.size <= KIND) return;
    const order = new Float64Array(this.size / KIND);
    for (let index = 0; index < order.length; index++) order[index] = keys[index]! * NUMBERS + index;
    const hosts: number[] = [];
    for (const entry of order.sort()) {
      const kind = KIND * (entry % NUMBERS);
      let [open, isTaken] = [0, false];
      for (const host of hosts) {
        if (table[host + LAST]! + gap < table[kind + FIRST]!) continue;
        hosts[open++] = host;
        isTaken ||= this.takeIn(host, kind);
      }
      hosts.length = open;
      if (!isTaken) hosts.push(kind);
    }
  }

  clear(): void {
    if (this.size > 0) this.slots.fill(0);
    this.size = 0;
  }

  /** A narrower comb that reaches further is never taken in: its outermost tooth is what a tight spot turns on. */
  private takeIn(host: number, kind: number): boolean {
    const { table } = this;
    const low = table[kind + LOW]!;
    const high = table[kind + HIGH]!;
    const above = low - table[host + LOW]!;
    const below = table[host + HIGH]! - high;
    const isNarrower = (table[kind + LAST]! - table[host + LAST]!) * this.sharesAPixel <= 1;
    if (isNarrower ? above < 0 || below < 0 : Math.abs(above) + Math.abs(below) >= ALIKE * (high - low)) return false;
    this.widen(host, low, high, table[kind + FIRST]!, table[kind + LAST]!);
    table[kind + LOW] = Infinity;
    return true;
  }

  private widen(kind: number, low: number, high: number, first: number, last: number): void {
    const { table } = this;
    if (low < table[kind + LOW]!) table[kind + LOW] = low;
    if (high > table[kind + HIGH]!) table[kind + HIGH] = high;
    if (first < table[kind + FIRST]!) table[kind + FIRST] = first;
    if (last > table[kind + LAST]!) table[kind + LAST] = last;
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    const last = slots.length - 1;
    let slot = Math.imul(key, 0x9e3779b1) >>> Math.clz32(last);
    while (slots[slot] !== 0 && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & last;
    return slot;
  }

  private open(key: number): number {
    const kind = this.size;
    const count = (this.size += KIND) / KIND;
    const table = (this.table = withRoom(this.table, this.size));
    table[kind + LOW] = table[kind + FIRST] = Infinity;
    table[kind + HIGH] = table[kind + LAST] = -Infinity;
    this.keys = withRoom(this.keys, count);
    this.keys[count - 1] = key;
    const isCrowded = 4 * count > this.slots.length;
    if (isCrowded) this.slots = new Int32Array(4 * this.slots.length);
    for (let index = isCrowded ? 0 : count - 1; index < count; index++)
      this.slots[this.slotOf(this.keys[index]!)] = index + 1;
    return kind;
  }
}
