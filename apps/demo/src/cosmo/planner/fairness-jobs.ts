import { type Level, parseLevel, type State } from '@games/cosmo-physics';
import { type Advice, createAdvisor, type TapWindow, tapWindow } from '@games/cosmo-planner';
import type { Report } from '../../jobs/protocol';
import { statesOf } from '../flight/states';
import { type Question, ranOut, rememberLast, reporting, solveInTime } from './searching';

export interface Fairness {
  /** Null if its search was cut short. */
  readonly window: TapWindow | null;
  /** Null if no flight passes. */
  readonly fewest: { readonly taps: number; readonly unfinished: boolean } | null;
}

export interface HintRequest {
  readonly level: Level;
  readonly bounces: readonly number[];
  /** The frames to advise on, up to but not including `end`. */
  readonly first: number;
  readonly end: number;
}

export interface Hint extends Advice {
  readonly state: State;
}

export function fairness({ level, timeLimitMs }: Question, report: Report): Fairness {
  const limits = { timeLimitMs, ...reporting(report) };
  const flight = solveInTime(level, { objective: 'fewest', ...limits });
  const fewest = flight.passable ? { taps: flight.bounces.length, unfinished: !!flight.unfinished } : null;
  try {
    return { window: tapWindow(level, limits), fewest };
  } catch (error) {
    if (!ranOut(error)) throw error;
    return { window: null, fewest };
  }
}

const advisorFor = rememberLast((level: Level) => createAdvisor(level));

/** Advice along a flight, and along the fall that follows its last bounce, so that the page need not ask in each frame. */
export function hints({ level, bounces, first, end }: HintRequest): Hint[] {
  const advise = advisorFor(level);
  return statesOf(parseLevel(level), new Set(bounces))
    .slice(first, end)
    .filter(({ status }) => status === 'flying')
    .map((state) => ({ state, ...advise(state) }));
}
