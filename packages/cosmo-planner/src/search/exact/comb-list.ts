import { withRoom } from '../../input/budget';

/** A comb is its class, the numbers of its first and last tooth, and the index of its first word. */
export const COMB = 4;

/**
 * Combs side by side. Bit `i` of a comb's words says whether it has the tooth `i` after its first. A rough list has no
 * words: its combs have every tooth from their first to their last.
 */
export class CombList {
  combs = new Int32Array(256);
  words = new Int32Array(256);
  /** How many numbers of each are in use. */
  size = 0;
  wordCount = 0;

  constructor(readonly isRough: boolean) {}

  clear(): void {
    this.size = this.wordCount = 0;
  }

  /** Whether the comb at `index` has a tooth from `first` to `last`. */
  hasTooth(index: number, first: number, last: number): boolean {
    const { combs, words } = this;
    const base = combs[index + 1]!;
    for (let bit = Math.max(0, first - base), end = Math.min(last, combs[index + 2]!) - base; bit <= end; bit++) {
      if (this.isRough || words[combs[index + 3]! + (bit >> 5)]! & (1 << bit)) return true;
    }
    return false;
  }

  /** Adds a comb, without teeth unless it is rough, and returns its index. */
  open(residueClass: number, first: number, last: number): number {
    const start = this.wordCount;
    const end = (this.wordCount = this.isRough ? start : start + ((last - first) >> 5) + 1);
    if (end + 2 > this.words.length) this.words = withRoom(this.words, end + 2);
    if (this.size + COMB > this.combs.length) this.combs = withRoom(this.combs, this.size + COMB);
    const { combs, words, size } = this;
    for (let word = start; word < end; word++) words[word] = 0;
    combs[size] = residueClass;
    combs[size + 1] = first;
    combs[size + 2] = last;
    combs[size + 3] = start;
    this.size += COMB;
    return size;
  }

  /** Gives the comb at `index` all teeth from `first` to `last`. */
  fill(index: number, first: number, last: number): void {
    const { words } = this;
    const base = this.combs[index + 1]!;
    const start = this.combs[index + 3]!;
    for (let bit = first - base, end = last - base; bit <= end; bit = (bit | 31) + 1) {
      words[start + (bit >> 5)]! |= (-1 << bit) & (end - bit >= 31 - (bit & 31) ? -1 : -1 >>> (31 - (end & 31)));
    }
  }

  /** Gives it those from `first` to `last` that a comb of another list has, where their numbers are `shift` less. */
  copy(index: number, first: number, last: number, source: CombList, sourceIndex: number, shift: number): void {
    const { words } = this;
    const from = source.words;
    const firstBit = first - this.combs[index + 1]!;
    const lastBit = last - this.combs[index + 1]!;
    const firstWord = this.combs[index + 3]! + (firstBit >> 5);
    const lastWord = this.combs[index + 3]! + (lastBit >> 5);
    // The source's bit that lands on bit 0 of the first word. Bits from beyond its ends are masked off.
    const sourceBit = first - shift - source.combs[sourceIndex + 1]! - (firstBit & 31);
    const down = sourceBit & 31;
    let at = source.combs[sourceIndex + 3]! + (sourceBit >> 5);
    let lower = at >= 0 ? from[at]! : 0;
    let mask = -1 << firstBit;
    for (let word = firstWord; word < lastWord; word++, mask = -1) {
      const upper = from[++at]!;
      words[word]! |= ((lower >>> down) | ((upper << 1) << (31 - down))) & mask;
      lower = upper;
    }
    mask &= -1 >>> (31 - (lastBit & 31));
    words[lastWord]! |= ((lower >>> down) | ((from[at + 1]! << 1) << (31 - down))) & mask;
  }

  /** Takes the empty words off the ends of each comb from `start` on, and drops the combs that have none left. */
  trim(start: number): void {
    const { combs, words } = this;
    let size = start;
    for (let index = start; index < this.size; index += COMB) {
      const base = combs[index + 1]!;
      const origin = combs[index + 3]!;
      let first = origin;
      let last = origin + ((combs[index + 2]! - base) >> 5);
      while (first <= last && words[first] === 0) first++;
      if (first > last) continue;
      while (words[last] === 0) last--;
      combs[size] = combs[index]!;
      combs[size + 1] = base + 32 * (first - origin);
      combs[size + 2] = base + 32 * (last - origin) + 31 - Math.clz32(words[last]!);
      combs[size + 3] = first;
      size += COMB;
    }
    this.size = size;
  }

  /** Adds copies of the combs of another list from `start` to `end`. */
  append(source: CombList, start: number, end: number): void {
    for (let index = start; index < end; index += COMB) {
      const [first, last] = [source.combs[index + 1]!, source.combs[index + 2]!];
      const copy = this.open(source.combs[index]!, first, last);
      if (!this.isRough) this.copy(copy, first, last, source, index, 0);
    }
  }
}
