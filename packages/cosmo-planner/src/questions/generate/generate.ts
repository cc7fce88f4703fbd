import {
  CosmoError,
  type Level,
  type LevelInput,
  MAX_FRAMES,
  MAX_PIPES,
  parseLevel,
  type Pipe,
} from '@games/cosmo-physics';
import { finiteNumber, firstThat, integerFrom } from '@games/internal';
import * as v from 'valibot';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Budget, type SearchLimits } from '../../input/budget';
import { readWithoutPipes } from '../../input/read';
import { aSeed, asWhole, checkOptions, limitRules, pixels } from '../../input/options';
import { buildCorridor } from '../../model/corridor';
import { compile, type Course } from '../../model/course';
import { type Between, edgeStepOf, fitGaps, opened, placePipes, wander } from './layout';
import { speedAfter } from '../../model/pipes/travel';
import { bestPipeMargin } from '../flights/safest';
import { hasWindow } from '../windows/window-search';

/** Options of `generateLevel`. */
export interface GenerateOptions extends SearchLimits {
  /** A whole number that fits 32 bits. */
  readonly seed: number;
  /** How many pipes. */
  readonly pipes: number;
  /** The margin of the safest flight, or else the `frames` that `tapWindow` finds. Give one of the two. */
  readonly margin?: number | undefined;
  readonly tapWindow?: number | undefined;
  /** The distance from one pipe's position to the next. By default it varies. */
  readonly spacing?: number | undefined;
  /** A level whose physics, screen and start to use. Its pipes are ignored. */
  readonly base?: (Omit<LevelInput, 'pipes'> & Partial<Pick<LevelInput, 'pipes'>>) | undefined;
}

const DEFAULT_BASE = {
  cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 },
  pipeSpeed: 3,
  pipeWidth: 18,
  canvasWidth: 800,
  canvasHeight: 250,
  groundHeight: 20,
  frameTime: 16,
};

const RULES = {
  seed: aSeed,
  pipes: integerFrom(1, MAX_PIPES),
  margin: pixels,
  tapWindow: integerFrom(1, 1000),
  spacing: asWhole('a positive number of pixels', v.pipe(finiteNumber, v.gtValue(0))),
  base: asWhole('a level', v.union([v.string(), v.object({})])),
  ...limitRules,
};

const CODE = 'invalid-option';
const MEASURING_TOLERANCE = 0.1;
/** Opening the gaps can skip a window, and then other gaps are drawn. */
const MOST_DRAWS = 20;

/**
 * A varied level whose safest flight has a margin from `margin` to 0.5 px more, or whose tap window is `tapWindow` frames.
 * A flight comes first and the gaps are fitted around it.
 *
 * @example
 * ```ts
 * import { generateLevel, solve } from '@games/cosmo-planner';
 *
 * const safest = solve(generateLevel({ seed: 7, pipes: 5, margin: 3 }), { objective: 'safest' });
 * console.log(safest.passable && Math.floor(safest.margin)); // 3
 * ```
 */
export function generateLevel(options: GenerateOptions): Level {
  const checked = checkOptions(options, RULES, ['seed', 'pipes']);
  const { seed, pipes: count, margin, tapWindow, spacing } = checked;
  if ((margin === undefined) === (tapWindow === undefined)) {
    throw new CosmoError(CODE, 'margin', 'either margin or tapWindow', margin === undefined ? 'neither' : 'both');
  }
  const budget = new Budget(checked);
  const generator = mersenne(seed | 0);
  const between: Between = (least, most) => least + uniformFloat64(generator) * (most - least);
  const mapName = `generated-${seed}-${count}-${margin ?? `window-${tapWindow!}`}`;
  const draft = draftOf({ ...readWithoutPipes(checked.base ?? DEFAULT_BASE), mapName }, count, spacing, between);
  const course = compile(draft);
  if (course.stretches.length === 0) {
    throw new CosmoError(CODE, 'base', 'pipes that Cosmo can overlap', 'a Cosmo and pipes without width');
  }
  budget.begin('generate', course.frames);
  const pipes =
    margin === undefined
      ? gapsForWindow(draft, course, tapWindow!, between, budget)
      : gapsForMargin(draft, course, margin, between, budget);
  return parseLevel({ ...draft, pipes });
}

/** A level with its pipes in place, and gaps as tall as the screen. */
function draftOf(base: Level, count: number, spacing: number | undefined, between: Between): Level {
  const positions = placePipes(base, count, spacing, between);
  const lengths = positions.map(
    (position, index) => position - (positions[index - 1] ?? base.cosmo.x - base.pipeWidth),
  );
  const frames = Math.ceil(lengths.reduce((sum, length, index) => sum + length / speedAfter(base, index), 0));
  if (frames > MAX_FRAMES) {
    const path = spacing === undefined ? 'pipes' : 'spacing';
    throw new CosmoError('limit-exceeded', path, `a level of at most ${MAX_FRAMES} frames`, `${frames} frames`);
  }
  const gap = base.canvasHeight - base.groundHeight;
  return parseLevel({ ...base, pipes: positions.map((position) => ({ position, topHeight: 0, gap })) });
}

function gapsForMargin(draft: Level, course: Course, margin: number, between: Between, budget: Budget): Pipe[] {
  const flight = wander(course, margin, between, budget);
  if (!flight) throw outOfReach('margin', margin);
  const pipes = fitGaps(draft, course, flight, margin);
  const edgeStep = edgeStepOf(course);
  // Another flight may have more room than the one that the gaps were fitted to. Closing them all takes that away.
  const best = bestPipeMargin(compile({ ...draft, pipes }), margin, MEASURING_TOLERANCE, budget)!;
  return opened(pipes, -Math.max(0, Math.ceil((best - margin) / edgeStep) - 1) * edgeStep);
}

/** Wider gaps never narrow the window, so the least opening that gives it is found by halving. */
function gapsForWindow(draft: Level, course: Course, frames: number, between: Between, budget: Budget): Pipe[] {
  const height = draft.canvasHeight - draft.groundHeight;
  const edgeStep = edgeStepOf(course);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    // Each frame of the window takes about this much room, which the gaps should find on the screen.
    const room = Math.min((frames * -course.arc.climb) / 2, height / 5) / 2 ** draw;
    const flight = wander(course, draw < MOST_DRAWS / 2 ? room : 0, between, budget);
    if (!flight) continue;
    const fitted = fitGaps(draft, course, flight, 0);
    const allows = (window: number, steps: number): boolean =>
      hasWindow(buildCorridor(compile({ ...draft, pipes: opened(fitted, steps * edgeStep) }), 0), window, budget);

    const shut = -Math.floor(fitted.reduce((least, { gap }) => Math.min(least, gap), Infinity) / 2 / edgeStep);
    const open = Math.ceil(height / edgeStep);
    if (!allows(frames, open)) break;
    const enough = firstThat((steps) => allows(frames, steps), shut + 1, open);
    if (!allows(frames + 1, enough)) return opened(fitted, enough * edgeStep);
  }
  throw outOfReach('tapWindow', frames);
}

function outOfReach(aim: string, value: number): CosmoError {
  return CosmoError.forValue(CODE, aim, `a ${aim} that a level can have on this screen, from this start`, value);
}
