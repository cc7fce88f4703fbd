import { type Level, type Params, parseLevel, simulate, type State, type Strategy } from '@games/cosmo-physics';
import {
  createPilot,
  generateLevel,
  type HeightRange,
  type Impassable,
  safeHeights,
  shortfall,
  solve,
  type SolveOptions,
  type TightSpot,
} from '@games/cosmo-planner';
import type { Report } from '../../jobs/protocol';
import { fairness, hints } from './fairness-jobs';
import { statesOf } from '../flight/states';
import { cornerOf, widthOf } from '../stage/geometry';
import { type Found, type Question, reporting, solveInTime } from './searching';

/** Safe ranges closer than this many pixels are drawn as one. A hard level has thousands to a frame. */
const VISIBLE_GAP = 0.25;

export type Verdict = Found | (Impassable & { readonly shortfall: number | null });

/** How the autopilot flies. */
export interface Style {
  readonly kind: 'any' | 'safest' | 'human' | 'fewest' | 'near-sighted';
  /** For `human`: the fewest frames between two bounces. */
  readonly interval: number;
  /** For `near-sighted`: how many pipes it sees. */
  readonly sight: number;
}

export interface Plan {
  readonly bounces: readonly number[];
  /** Of the whole flight, the part before the plan included. */
  readonly margin: number;
  /** `too-fast` passes, but not at the pace asked for. `doomed` only lasts as long as any flight can. */
  readonly outcome: 'passes' | 'too-fast' | 'surprised' | 'doomed';
  /** Unknown if it lies before the plan, or if the plan did not come from one search. */
  readonly tightest?: TightSpot;
  /** Whether the pilot was shown more pipes than its style allows, to save a flight. */
  readonly sawAll: boolean;
  /** Whether the search for the best flight was cut short. */
  readonly unfinished?: true;
}

interface PlanRequest extends Question {
  readonly style: Style;
  readonly from: State;
  /** The bounces that led to `from`. */
  readonly flown: readonly number[];
  readonly rescuing: boolean;
}

const OBJECTIVES = { any: 'any', safest: 'safest', human: 'safest', fewest: 'fewest', 'near-sighted': 'any' } as const;

function verdict({ level, timeLimitMs }: Question, report: Report): Verdict {
  const solution = solveInTime(level, { objective: 'safest', timeLimitMs, ...reporting(report) });
  return solution.passable ? solution : { ...solution, shortfall: shortfall(level, reporting(report)) };
}

function plan({ level: input, style, from, flown, rescuing, timeLimitMs }: PlanRequest, report: Report): Plan {
  const level = parseLevel(input);
  // With few pipes in sight, the pilot would fly into the same crash again.
  const sawAll = rescuing && style.kind === 'near-sighted';
  const rest = flyOn(level, sawAll ? { ...style, kind: 'safest' } : style, { from, timeLimitMs, ...reporting(report) });
  const { margin } = simulate(level, [...flown, ...rest.bounces]);
  return { ...rest, margin, tightest: margin < rest.margin ? undefined : rest.tightest, sawAll };
}

function flyOn(level: Level, style: Style, options: SolveOptions & { from: State }): Omit<Plan, 'sawAll'> {
  const fly = (strategy: Strategy, failure: Plan['outcome']): Omit<Plan, 'sawAll'> => {
    const { bounces, margin, state } = simulate(level, strategy, { from: options.from });
    return { bounces, margin, outcome: state.status === 'passed' ? 'passes' : failure };
  };
  const solution = solveInTime(level, {
    ...options,
    objective: OBJECTIVES[style.kind],
    minBounceInterval: style.kind === 'human' ? style.interval : 1,
  });
  if (solution.passable) {
    return style.kind === 'near-sighted'
      ? fly(nearSighted(level, style.sight), 'surprised')
      : { ...solution, outcome: 'passes' };
  }
  const faster = style.kind === 'human' ? solveInTime(level, { ...options, objective: 'any' }) : solution;
  return faster.passable ? { ...faster, outcome: 'too-fast' } : fly(createPilot(), 'doomed');
}

function nearSighted(level: Level, sight: number): Strategy {
  const pilot = createPilot({ partialMap: true });
  return (params: Params) => {
    const { x } = cornerOf(level, params.cosmo);
    const ahead = params.pipes.filter((pipe) => pipe.position + widthOf(level, pipe) >= x);
    return pilot({ ...params, pipes: ahead.sort((one, other) => one.position - other.position).slice(0, sight) });
  };
}

function heights(level: Level, report: Report): HeightRange[][] {
  return safeHeights(level, reporting(report)).map((ranges) => {
    const merged: [number, number][] = [];
    for (const [least, most] of ranges) {
      const last = merged.at(-1);
      if (last && least - last[1] < VISIBLE_GAP) last[1] = most;
      else merged.push([least, most]);
    }
    return merged;
  });
}

/** The last frame of a crashed flight from which the level could still be passed, or null if there was none. */
function lastChance(input: { level: Level; bounces: readonly number[] }): number | null {
  const level = parseLevel(input.level);
  const states = statesOf(level, new Set(input.bounces));
  // A state that leads to a savable one is savable, so the boundary can be bisected.
  let [savable, lost] = [-1, states.length - 1];
  while (lost - savable > 1) {
    const middle = (savable + lost) >> 1;
    if (solve(level, { from: states[middle] }).passable) savable = middle;
    else lost = middle;
  }
  return savable < 0 ? null : savable;
}

export const plannerJobs = { verdict, plan, heights, lastChance, fairness, hints, generate: generateLevel };
