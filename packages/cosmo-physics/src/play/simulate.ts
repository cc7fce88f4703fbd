import { check, flag, onlyFields } from '@games/internal';
import * as v from 'valibot';
import { askStrategy, followPlan } from './control';
import { CosmoError } from '../error';
import { clearance, playFrame, startOf } from './frame';
import { checkRunLength } from '../input/limits';
import { phaseOf } from './motion';
import { stateSchema } from '../input/schemas';
import { paramsAt } from './step';
import type { Level, State, Strategy, TraceRow } from '../types';
import { type World, worldOf } from './world';

/** Options of `simulate`. */
export interface SimulateOptions {
  /** The state to start in, instead of the level's start. Without a `status` it is flying. */
  readonly from?: Omit<State, 'status'> & Partial<State>;
  /** Whether to record every frame. */
  readonly trace?: boolean;
}

/** How a run went. */
export interface Simulation {
  /** The last state: passed or crashed. */
  readonly state: State;
  /** How many pipes are wholly behind Cosmo at the end. */
  readonly pipesPassed: number;
  /** The least vertical distance to anything fatal after any frame played. Not positive after a crash. */
  readonly margin: number;
  /** The frames in which a bounce was asked for: a plan that repeats this run. */
  readonly bounces: readonly number[];
  /** A row for each frame played, if `trace` was set. */
  readonly trace?: readonly TraceRow[];
}

const optionsSchema = v.nullish(onlyFields({ from: v.nullish(stateSchema), trace: v.nullish(flag) }));

/**
 * Flies a plan, which lists the frames to bounce in, or a strategy, to the end of the run.
 *
 * @example
 * ```ts
 * import { simulate } from '@games/cosmo-physics';
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * console.log(simulate(level, [0, 17]).state.crash?.edge); // bottom
 * ```
 */
export function simulate(
  level: Level,
  control: Iterable<number> | Strategy,
  options: SimulateOptions = {},
): Simulation {
  const world = worldOf(level);
  const checked = check(CosmoError, optionsSchema, options, 'invalid-option');
  const wantsBounce =
    typeof control === 'function' ? askStrategy(control, (state) => paramsAt(world.level, state)) : followPlan(control);
  const bounces: number[] = [];
  const trace: TraceRow[] | undefined = checked?.trace ? [] : undefined;
  let state = checked?.from ? resume(world, { ...options.from, ...checked.from }) : startOf(world);
  let margin = Infinity;
  while (state.status === 'flying') {
    const bounce = wantsBounce(state);
    if (bounce) bounces.push(state.frameNumber);
    trace?.push({ x: state.x, y: state.y, velocity: state.velocity, bounce });
    const before = state;
    state = playFrame(world, before, bounce);
    margin = Math.min(margin, clearance(world, before, state));
  }
  const pipesPassed = world.pipes.passedCount(state.x + world.toLeft);
  return { state, pipesPassed, margin, bounces, ...(trace && { trace }) };
}

function resume({ level, motion }: World, from: State): State {
  checkRunLength(level, from.x);
  return motion ? { ...from, phase: phaseOf(motion, from, 'invalid-option', 'from') } : from;
}
