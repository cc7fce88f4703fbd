/** A column that keeps less than this share of its weight, once the others are allowed for, says nothing of its own. */
const LEAST_PIVOT = 1e-11;

/**
 * The normal equations of a small linear least-squares problem, whose last column is the residual. Unlike a solver that
 * takes all rows at once, they can be summed in pieces and solved again for next to nothing with some unknowns held.
 */
export class NormalEquations {
  private readonly sums: Float64Array;

  constructor(private readonly width: number) {
    this.sums = new Float64Array(width * width);
  }

  addRow(row: Float64Array): void {
    const { sums, width } = this;
    for (let i = 0; i < width; i++) for (let j = 0; j < width; j++) sums[i * width + j]! += row[i]! * row[j]!;
  }

  /** Adds another problem, in which the `own` unknowns are its own and take their best values. */
  addProblem(other: NormalEquations, own: readonly number[]): void {
    const { width } = this;
    const reduced = other.sums.slice();
    for (const unknown of own) other.eliminate(reduced, unknown);
    reduced.forEach((sum, at) => {
      if (!own.includes(at % width) && !own.includes(Math.floor(at / width))) this.sums[at]! += sum;
    });
  }

  /** The best value of each unknown that is not `held`, and the sum of squares left. One that nothing shows gets 0. */
  solve(held: readonly (number | undefined)[] = []): { values: number[]; squares: number } {
    const { width } = this;
    const last = width - 1;
    const sums = this.sums.slice();
    const isSolved = Array.from(
      { length: last },
      (_, index) => held[index] === undefined && this.eliminate(sums, index),
    );
    const weights = [...isSolved.map((_, index) => -(held[index] ?? 0)), 1];
    const weighed = (row: number): number =>
      weights.reduce((sum, weight, j) => sum + weight * sums[row * width + j]!, 0);
    return {
      values: isSolved.map((solved, index) => (solved ? weighed(index) : (held[index] ?? 0))),
      squares: weights.reduce((sum, weight, row) => sum + weight * weighed(row), 0),
    };
  }

  /** One step of Gauss-Jordan elimination. Gives false, and does nothing, if the unknown cannot be told. */
  private eliminate(sums: Float64Array, unknown: number): boolean {
    const { width } = this;
    const start = unknown * width;
    const pivot = sums[start + unknown]!;
    if (!(pivot > LEAST_PIVOT * this.sums[start + unknown]!)) return false;
    for (let j = 0; j < width; j++) sums[start + j]! /= pivot;
    for (let i = 0; i < width; i++) {
      const factor = i === unknown ? 0 : sums[i * width + unknown]!;
      for (let j = 0; j < width; j++) sums[i * width + j]! -= factor * sums[start + j]!;
    }
    return true;
  }
}
