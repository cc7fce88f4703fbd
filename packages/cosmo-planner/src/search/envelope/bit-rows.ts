import { withRoom } from '../../input/budget';

/** Stands for a row that has every bit. */
export const FULL = -1;

/** Rows of bits in one buffer. A row is known by the index of its first word. */
export class BitRows {
  private words = new Int32Array(1024);
  private size = 0;

  /** Adds a row of zeros. */
  add(bits: number): number {
    const row = this.size;
    this.size = row + Math.ceil(bits / 32);
    // A shifted copy reads one word past the end.
    this.words = withRoom(this.words, this.size + 1);
    return row;
  }

  /** The first bit that is set from `first` to `last`. It is past `last` if there is none. */
  firstSet(row: number, first: number, last: number): number {
    if (row === FULL) return first;
    for (let bit = first; bit <= last; bit = (bit | 31) + 1) {
      const rest = this.words[row + (bit >> 5)]! >>> bit;
      if (rest !== 0) return bit + 31 - Math.clz32(rest & -rest);
    }
    return last + 1;
  }

  /** The last bit that is set in a row that has one. */
  lastSet(row: number, bits: number): number {
    let word = (bits - 1) >> 5;
    while (this.words[row + word] === 0) word--;
    return 32 * word + 31 - Math.clz32(this.words[row + word]!);
  }

  /** Sets each bit from `first` to `last` that is set in `source`, where it has a number `shift` less. */
  merge(row: number, first: number, last: number, source: number, shift: number): void {
    const { words } = this;
    const down = -shift & 31;
    const offset = source - row + (-shift >> 5);
    const [start, end] = [row + (first >> 5), row + (last >> 5)];
    for (let word = start; word <= end; word++) {
      let bits =
        source === FULL ? -1 : (words[word + offset]! >>> down) | ((words[word + offset + 1]! << 1) << (31 - down));
      if (word === start) bits &= -1 << first;
      if (word === end) bits &= -1 >>> (31 - (last & 31));
      words[word]! |= bits;
    }
  }
}
