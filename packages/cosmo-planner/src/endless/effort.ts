import type { Budget, SearchLimits } from '../input/budget';

class Exhausted extends Error {}

/**
 * An allowance of steps for one line of attack. Running out of it only ends that line. It counts steps and not time, so
 * that a game gets the same verdict on every machine.
 */
export class Effort {
  spent = 0;

  constructor(
    private readonly budget: Budget,
    private readonly allowance: number,
  ) {}

  spend(steps: number, frame: number): void {
    this.budget.spend(steps, frame);
    if ((this.spent += steps) > this.allowance) throw new Exhausted();
  }

  /** What `work` returns, or undefined if the allowance runs out first. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof Exhausted) return undefined;
      throw error;
    }
  }
}

/** Limits that keep a question about a level within the budget of a larger search. */
export function limitsWithin(budget: Budget): SearchLimits {
  return { onProgress: ({ frame }) => budget.spend(Infinity, frame) };
}
