const FINEST = 2 ** -20;
/** Stands for no bound. It is beyond every number that a game may hold. */
export const UNBOUNDED = 2 ** 32;

/** Whether sums of such numbers never round, up to `UNBOUNDED`. */
export function addsExactly(value: number): boolean {
  return value % FINEST === 0;
}

/**
 * The multiples of a power of two, by which the heights of an endless game are bounded. They add without rounding, so a
 * true sum that lies between two of them still does once the game has rounded it.
 */
export class HeightGrid {
  readonly unit: number;
  /** Whether every height of every flight is on the grid. If so nothing is lost to it, and nothing lies between neighbours. */
  readonly isExact: boolean;

  /** @param terms All that a height can be a sum of. */
  constructor(terms: readonly number[]) {
    this.isExact = terms.every(addsExactly);
    this.unit = this.isExact ? 1 : FINEST;
    while (this.isExact && terms.some((term) => term % this.unit !== 0)) this.unit /= 2;
  }

  up(value: number): number {
    return Math.ceil(value / this.unit) * this.unit;
  }

  down(value: number): number {
    return Math.floor(value / this.unit) * this.unit;
  }
}
