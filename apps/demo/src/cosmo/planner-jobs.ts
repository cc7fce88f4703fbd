import { type Level, type Params, parseLevel, simulate, type State, type Strategy } from '@games/cosmo-physics';
import {
  createPilot,
  generateLevel,
  type HeightRange,
  type Impassable,
  type Passable,
  safeHeights,
  type SearchLimits,
  shortfall,
  solve,
  type TightSpot,
} from '@games/cosmo-planner';
import type { Report } from '../jobs/protocol';
import { statesOf } from './flight';

/** Safe ranges closer than this many pixels are drawn as one. A hard level has thousands to a frame. */
const VISIBLE_GAP = 0.25;

export type Verdict = Passable | (Impassable & { readonly shortfall: number | null });

/** How the autopilot flies. */
export interface Style {
  readonly kind: 'any' | 'safest' | 'human' | 'near-sighted';
  /** For `human`: the fewest frames between two bounces. */
  readonly interval: number;
  /** For `near-sighted`: how many pipes it sees. */
  readonly sight: number;
}

export interface Plan {
  readonly bounces: readonly number[];
  readonly margin: number;
  /** `too-fast` passes, but not at the pace asked for. `doomed` only lasts as long as any flight can. */
  readonly outcome: 'passes' | 'too-fast' | 'surprised' | 'doomed';
  readonly tightest?: TightSpot;
}

function reporting(report: Report): SearchLimits {
  return { onProgress: ({ frame, frames }) => report(`frame ${frame} of ${frames}`) };
}

function verdict(level: Level, report: Report): Verdict {
  const solution = solve(level, { objective: 'safest', ...reporting(report) });
  return solution.passable ? solution : { ...solution, shortfall: shortfall(level, reporting(report)) };
}

function plan(input: { level: Level; style: Style; from: State }, report: Report): Plan {
  const { style, from } = input;
  const level = parseLevel(input.level);
  const fly = (strategy: Strategy, failure: Plan['outcome']): Plan => {
    const { bounces, margin, state } = simulate(level, strategy, { from });
    return { bounces, margin, outcome: state.status === 'passed' ? 'passes' : failure };
  };
  const options = { from, ...reporting(report) };
  const solution = solve(level, {
    ...options,
    objective: style.kind === 'safest' || style.kind === 'human' ? 'safest' : 'any',
    minBounceInterval: style.kind === 'human' ? style.interval : 1,
  });
  if (solution.passable) {
    return style.kind === 'near-sighted'
      ? fly(nearSighted(style.sight), 'surprised')
      : { ...solution, outcome: 'passes' };
  }
  const faster = style.kind === 'human' ? solve(level, options) : solution;
  return faster.passable ? { ...faster, outcome: 'too-fast' } : fly(createPilot(), 'doomed');
}

function nearSighted(sight: number): Strategy {
  const pilot = createPilot({ partialMap: true });
  return (params: Params) => {
    const ahead = params.pipes.filter(({ position }) => position + params.pipeWidth >= params.cosmo.x);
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

export const plannerJobs = { verdict, plan, heights, lastChance, generate: generateLevel };
