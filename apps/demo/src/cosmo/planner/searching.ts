import { CosmoError, type Level } from '@games/cosmo-physics';
import {
  type Impassable,
  type Passable,
  type SearchLimits,
  solve,
  type SolveOptions,
  type UnfinishedSolve,
} from '@games/cosmo-planner';
import type { Report } from '../../jobs/protocol';
import { messageOf } from '../../ui/words';

/** How long a search for the best flight or the tap window goes on, unless it is asked to go on longer. */
export const SEARCH_MS = 10_000;

export interface Question {
  readonly level: Level;
  /** None if left out. */
  readonly timeLimitMs?: number | undefined;
}

/** A flight that passes. An unfinished one is the best that a search had when it was cut short. */
export type Found = Passable & { readonly unfinished?: true };

export function reporting(report: Report): SearchLimits {
  return { onProgress: ({ frame, frames }) => report(`frame ${frame} of ${frames}`) };
}

export function ranOut(error: unknown): error is UnfinishedSolve {
  return error instanceof CosmoError && ['time-limit', 'out-of-memory'].includes(error.code);
}

/** The time limit cuts short only the search for a better flight. Whether there is one at all is always settled. */
export function solveInTime(level: Level, options: SolveOptions): Found | Impassable {
  const anyFlight = (): Passable | Impassable => solve(level, { ...options, objective: 'any', timeLimitMs: undefined });
  if (options.objective === 'any') return anyFlight();
  try {
    return solve(level, options);
  } catch (error) {
    if (!ranOut(error)) throw error;
    const solution = error.best ?? anyFlight();
    return solution.passable ? { ...solution, unfinished: true } : solution;
  }
}

export function describeFailure(error: unknown): string {
  return ranOut(error) ? 'the search needs more memory than it may use.' : messageOf(error);
}

/** Keeps the last thing made, since a worker is often asked about the same level many times. */
export function rememberLast<Input, Made>(make: (input: Input) => Made): (input: Input) => Made {
  let last: { key: string; made: Made } | undefined;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, made: make(input) };
    return last.made;
  };
}
