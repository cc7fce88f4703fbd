import type { Choice } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';

/** A range's last step may overshoot `max` by this share of a step, as 3 × 0.1 does 0.3. */
const STEP_ROUNDING = 1e-9;

/** More values than this are taken as a range without a step, where each would cost work of its own. */
const MAX_LISTED = 10_000;

/** Values from `least` to `greatest`. Pipes with such tops are taken as one pipe, open only where all of them are. */
export interface Band {
  readonly least: number;
  readonly greatest: number;
}

/** The values that a game may draw for one field of a pipe, in order, without listing a range. */
export class Draws implements Band {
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

  get isListed(): boolean {
    return this.count <= MAX_LISTED;
  }

  /** Every value, of draws that are listed. */
  all(): number[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index));
  }

  /** The greatest value up to `limit`, which must not be below the least. */
  upTo(limit: number): number {
    return this.count === Infinity
      ? Math.min(limit, this.greatest)
      : this.at(this.countWhile((value) => value <= limit) - 1);
  }

  /** The least value above `limit`, or the greatest if there is none. In a range without a step, `limit` itself. */
  above(limit: number): number {
    if (this.count === Infinity) return Math.min(Math.max(limit, this.least), this.greatest);
    const upTo = this.countWhile((value) => value <= limit);
    return this.at(Math.min(upTo, this.count - 1));
  }

  nearest(value: number): number {
    const [below, above] = [this.upTo(Math.max(value, this.least)), this.above(value)];
    return value - below <= above - value ? below : above;
  }

  /** The values above `floor` and up to `limit`, if there are any. */
  between(floor: number, limit: number): Band | undefined {
    const least = this.above(floor);
    return floor < this.greatest && least <= limit ? { least, greatest: this.upTo(limit) } : undefined;
  }

  /** The values that may follow one of `last`: those within `maxJump` of it, or else the nearest. */
  after(last: Band, maxJump: number): Band {
    if (maxJump === Infinity) return this;
    if (this.count === Infinity) {
      return { least: this.above(last.least - maxJump), greatest: this.above(last.greatest + maxJump) };
    }
    const reachOf = (value: number): number => Math.max(maxJump, Math.abs(this.nearest(value) - value));
    const [down, up] = [reachOf(last.least), reachOf(last.greatest)];
    return {
      least: this.at(this.countWhile((value) => last.least - value > down)),
      greatest: this.at(this.countWhile((value) => value - last.greatest <= up) - 1),
    };
  }

  private countWhile(test: (value: number) => boolean): number {
    return firstThat((index) => !test(this.at(index)), 0, this.count);
  }
}

/** A choice with each of its values changed. A range's step is multiplied by `scale`. */
export function mapChoice(choice: Choice, change: (value: number) => number, scale = 1): Choice {
  if (typeof choice === 'number') return change(choice);
  if (!('min' in choice)) return choice.map(change);
  return { min: change(choice.min), max: change(choice.max), ...(choice.step && { step: choice.step * scale }) };
}
