import * as v from 'valibot';
import { CosmoError } from './error';
import { stateSchema } from './level-schema';
import { checkRunLength } from './limits';
import { indexOf, type PipeIndex } from './pipe-index';
import { checkWith } from './schema-check';
import { initialState, paramsAt, playFrame } from './step';
import type { Level, State, Strategy, TraceRow } from './types';

/** Options of `simulate`. */
export interface SimulateOptions {
  /** The state to start in, instead of the level's start. */
  readonly from?: State;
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

const optionsSchema = v.strictObject(
  { from: v.optional(stateSchema), trace: v.optional(v.boolean('true or false')) },
  'an object with no keys but from and trace',
);

/** Flies a plan, which lists the frames to bounce in, or a strategy, to the end of the run. */
export function simulate(
  level: Level,
  control: Iterable<number> | Strategy,
  options: SimulateOptions = {},
): Simulation {
  const index = indexOf(level);
  checkWith(optionsSchema, options, 'invalid-option');
  if (options.from) checkRunLength(index.level, options.from.x);
  const wantsBounce = typeof control === 'function' ? askStrategy(index.level, control) : followPlan(control);
  const bounces: number[] = [];
  const trace: TraceRow[] | undefined = options.trace ? [] : undefined;
  let state = options.from ?? initialState(index.level);
  let margin = Infinity;
  while (state.status === 'flying') {
    const bounce = wantsBounce(state);
    if (bounce) bounces.push(state.frameNumber);
    trace?.push({ x: state.x, y: state.y, velocity: state.velocity, bounce });
    state = playFrame(index, state, bounce);
    margin = Math.min(margin, clearance(index, state));
  }
  return { state, pipesPassed: index.passedCount(state.x), margin, bounces, ...(trace && { trace }) };
}

function clearance(index: PipeIndex, { x, y }: State): number {
  const { cosmo, rules, canvasHeight, groundHeight } = index.level;
  const { top, bottom } = index.openingAt(x);
  const below = Math.min(bottom, canvasHeight - groundHeight) - (y + cosmo.height);
  return Math.min(below, y - top, rules.ceiling === 'fatal' ? y : Infinity);
}

function followPlan(plan: Iterable<number>): (state: State) => boolean {
  if (typeof plan !== 'object' || !(Symbol.iterator in Object(plan))) {
    throw CosmoError.forValue('invalid-control', 'control', 'a list of frames or a strategy function', plan);
  }
  const frames = [...plan];
  const bad = frames.findIndex((frame) => !Number.isInteger(frame) || frame < 0);
  if (bad >= 0) throw CosmoError.forValue('invalid-control', `control[${bad}]`, 'a frame number', frames[bad]);
  const planned = new Set(frames);
  return (state) => planned.has(state.frameNumber);
}

function askStrategy(level: Level, strategy: Strategy): (state: State) => boolean {
  return (state) => {
    const answer: unknown = strategy(paramsAt(level, state));
    const bounce = (answer as { shouldBounce?: unknown } | null | undefined)?.shouldBounce ?? answer;
    if (typeof bounce === 'boolean') return bounce;
    const expected = `a boolean or { shouldBounce } in frame ${state.frameNumber}`;
    throw CosmoError.forValue('invalid-control', 'control', expected, bounce);
  };
}
