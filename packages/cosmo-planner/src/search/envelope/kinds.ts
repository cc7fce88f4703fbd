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
  private readonly byKey = new Map<number, number>();
  private readonly sharesAPixel: number;

  constructor(period: number) {
    this.sharesAPixel = SHARES / period;
  }

  /** Adds the heights from `low` to `high` whose residues are from `first` to `last`. Returns their kind. */
  add(low: number, high: number, first: number, last: number): number {
    // Keys rise with the start and then fall with the width. An odd offset keeps round numbers off the borders.
    const start = (first * this.sharesAPixel + Math.SQRT1_2) | 0;
    const key = 2 * SHARES * (start + 1) - (((last - first) * this.sharesAPixel + Math.SQRT1_2) | 0);
    const kind = this.byKey.get(key) ?? this.open(key);
    this.widen(kind, low, high, first, last);
    return kind;
  }

  /**
   * Lets each comb take in those that it holds, and those that are alike and carry on its residues. The others are kept.
   *
   * @param gap Residues that are no further apart than this have no flight between them.
   */
  join(gap: number): void {
    const { table } = this;
    if (this.size <= KIND) return;
    const order = new Float64Array(this.size / KIND);
    this.byKey.forEach((kind, key) => (order[kind / KIND] = key * NUMBERS + kind / KIND));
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
    if (this.size > 0) this.byKey.clear();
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

  private open(key: number): number {
    const kind = this.size;
    const table = (this.table = withRoom(this.table, (this.size += KIND)));
    table[kind + LOW] = table[kind + FIRST] = Infinity;
    table[kind + HIGH] = table[kind + LAST] = -Infinity;
    this.byKey.set(key, kind);
    return kind;
  }
}
