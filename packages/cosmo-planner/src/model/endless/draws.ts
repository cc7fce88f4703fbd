import type { Choice } from '@games/cosmo-physics';

/** A range's last step may overshoot `max` by this share of a step, as 3 × 0.1 does 0.3. */
const STEP_ROUNDING = 1e-9;

/** The values that a game may draw for one field of a pipe, in order, without listing a range. */
export class Draws {
  /** Infinity for a range without a step. */
  readonly count: number;
  readonly least: number;
  readonly greatest: number;
  private readonly at: (index: number) => number;

  constructor(choice: Choice) {
    if (typeof choice === 'number' || !('min' in choice)) {
      const values = [...new Set([choice].flat())].sort((a, b) => a - b);
      this.count = values.length;
      this.at = (index) => values[index]!;
    } else {
      const { min, max, step } = choice;
      this.count = step ? Math.floor((max - min) / step + STEP_ROUNDING) + 1 : min < max ? Infinity : 1;
      this.at = (index) => (index === Infinity ? max : min + index * (step ?? 0));
    }
    this.least = this.at(0);
    this.greatest = this.at(this.count - 1);
  }

  /** Every value. Only for a count that is small. */
  all(): number[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index));
  }

  /** The greatest value up to `limit`, which must not be below the least. */
  upTo(limit: number): number {
    return this.count === Infinity ? Math.min(limit, this.greatest) : this.at(this.countUpTo(limit) - 1);
  }

  /** The least value above `limit`, or the greatest if there is none. In a range without a step, `limit` itself. */
  above(limit: number): number {
    if (this.count === Infinity) return Math.min(Math.max(limit, this.least), this.greatest);
    return this.at(Math.min(this.countUpTo(limit), this.count - 1));
  }

  /** The greatest value in each of `parts` equal parts of the whole span; or every value, if there are no more than that. */
  cuts(parts: number): number[] {
    if (parts >= this.count) return this.all();
    const span = this.greatest - this.least;
    const inner = Array.from({ length: parts - 1 }, (_, part) => this.upTo(this.least + (span * (part + 1)) / parts));
    return [...new Set([...inner, this.greatest])];
  }

  private countUpTo(limit: number): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (this.at(middle) <= limit) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
