import { CosmoError } from '@games/cosmo-physics';

/** What a search ran out of, if that is why it threw. */
export function exhausted(error: unknown): 'time' | 'memory' | undefined {
  if (!(error instanceof CosmoError)) return undefined;
  return error.code === 'time-limit' ? 'time' : error.code === 'out-of-memory' ? 'memory' : undefined;
}

/** What `work` gives, or else what `instead` makes of its `CosmoError`. With a `code`, any other error is thrown on. */
export function catching<Result, Other = undefined>(
  work: () => Result,
  instead?: (error: CosmoError) => Other,
  code?: string,
): Result | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof CosmoError && error.code === (code ?? error.code)) return instead?.(error) as Other;
    throw error;
  }
}

/** What `work` gives. If it runs out of time or memory, its error holds the `best` so far. */
export function keepingBest<Result>(work: () => Result, best: () => Result): Result {
  return catching(work, (error) => {
    throw Object.assign(error, { best: best() });
  });
}
