import { CosmoError } from '@games/cosmo-physics';
import type { SearchLimits } from '../index';

/** What a search ran out of, if that is why it threw. */
export function exhausted(error: unknown): 'time' | 'memory' | undefined {
  if (!(error instanceof CosmoError)) return undefined;
  return error.code === 'time-limit' ? 'time' : error.code === 'out-of-memory' ? 'memory' : undefined;
}

/** Searches that run one after another under one time limit. */
export interface Shared {
  /** What `find` gives in the time that is left, or undefined if it runs out of that or of memory. */
  readonly within: <Result>(part: string, find: (limits: SearchLimits) => Result) => Result | undefined;
  /** The parts that did, each with its cause. */
  readonly unfinished: string[];
}

export function sharing({ timeLimitMs, onProgress }: SearchLimits): Shared {
  const startedAt = performance.now();
  const unfinished: string[] = [];
  const within: Shared['within'] = (part, find) => {
    try {
      return find({
        onProgress,
        timeLimitMs: timeLimitMs && Math.max(0, timeLimitMs - (performance.now() - startedAt)),
      });
    } catch (error) {
      const cause = exhausted(error);
      if (!cause) throw error;
      unfinished.push(`out of ${cause} for the ${part}`);
      return undefined;
    }
  };
  return { within, unfinished };
}
