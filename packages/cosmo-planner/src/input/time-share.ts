import type { SearchLimits } from './budget';
import { exhausted } from './faults';

/** How long a question that has no natural end is worked on, unless its asker says otherwise. */
export const USUAL_SECONDS = 60;

/** Searches that run one after another under one time limit. */
export class TimeShare {
  /** The parts that ran out of time or memory, each with its cause. */
  readonly unfinished: string[] = [];
  private readonly startedAt = performance.now();

  constructor(private readonly whole: SearchLimits) {}

  /** The limits for a search that may take a share of the time that is left. */
  limits(share = 1): SearchLimits {
    const { timeLimitMs, onProgress } = this.whole;
    return {
      onProgress,
      timeLimitMs: timeLimitMs && share * Math.max(0, timeLimitMs - (performance.now() - this.startedAt)),
    };
  }

  /** What `find` gives within those. If it runs out, the `best` that its error holds, if any. */
  within<Result>(part: string, find: (limits: SearchLimits) => Result, share = 1): Result | undefined {
    try {
      return find(this.limits(share));
    } catch (error) {
      const cause = exhausted(error);
      if (!cause) throw error;
      this.unfinished.push(`out of ${cause} for the ${part}`);
      return (error as { best?: Result }).best;
    }
  }
}
