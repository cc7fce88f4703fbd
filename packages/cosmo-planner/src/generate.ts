import {
  CosmoError,
  type Level,
  type LevelInput,
  MAX_FRAMES,
  MAX_PIPES,
  parseLevel,
  type Pipe,
} from '@games/cosmo-physics';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { anObject, checkOptions, type OptionRule, pixels, wholeNumber } from './options';
import { parseWithoutPipes } from './pipeless-level';
import { bestPipeMargin } from './search/best-flights';
import { Budget } from './search/budget';
import { buildCorridor, type Corridor } from './search/corridor';
import { buildCourse, type Course } from './search/course';
import { addLaunch, emptyFlight, type Flight, Flyer, heightsAlong, refly } from './search/flight';
import { search } from './search/search';

/** Options of `generateLevel`. */
export interface GenerateOptions {
  /** A whole number that fits 32 bits. */
  readonly seed: number;
  /** How many pipes. */
  readonly pipes: number;
  /** The margin of the safest flight, in pixels. */
  readonly margin: number;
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

const distance: OptionRule = [
  'a positive number of pixels',
  (value) => Number.isFinite(value) && (value as number) > 0,
];
const RULES = {
  seed: wholeNumber(-(2 ** 31), 2 ** 32 - 1),
  pipes: wholeNumber(1, MAX_PIPES),
  margin: pixels,
  spacing: distance,
  base: ['a level', (value) => typeof value === 'string' || anObject[1](value)] satisfies OptionRule,
};

const FRAMES_TO_FIRST_PIPE = 40;
/** The open air between two pipes, in frames, when no spacing is given. */
const [FEWEST_FRAMES_BETWEEN, MOST_FRAMES_BETWEEN] = [10, 36];
/** Edges fall on eighths of a pixel, which read well and add up without rounding. */
const EDGE_STEP = 1 / 8;
const MEASURING_TOLERANCE = 0.1;

/**
 * A varied level whose safest flight has a margin from `margin` to 0.5 px more. The flight comes first and the gaps are
 * fitted around it, so the level is passable by construction.
 */
export function generateLevel(options: GenerateOptions): Level {
  checkOptions(options, RULES, ['seed', 'pipes', 'margin']);
  const { seed, pipes: count, margin, spacing } = options;
  const generator = mersenne(seed | 0);
  const between = (least: number, most: number): number => least + uniformFloat64(generator) * (most - least);
  const mapName = `generated-${seed}-${count}-${margin}`;
  const base = { ...parseWithoutPipes(options.base ?? DEFAULT_BASE), mapName };
  const withPipes = (pipes: Pipe[]): Level => parseLevel({ ...base, pipes });

  const positions = placePipes(base, count, spacing, between);
  const frames = (positions.at(-1)! + base.pipeWidth - base.cosmo.x) / base.pipeSpeed;
  if (frames > MAX_FRAMES) {
    const path = spacing === undefined ? 'pipes' : 'spacing';
    throw new CosmoError(
      'limit-exceeded',
      path,
      `a level of at most ${MAX_FRAMES} frames`,
      `${Math.ceil(frames)} frames`,
    );
  }
  const draft = withPipes(
    positions.map((position) => ({ position, topHeight: 0, gap: base.canvasHeight - base.groundHeight })),
  );
  const course = buildCourse(draft);
  const pipes = fitGaps(draft, heightsAlong(course, wander(course, margin, between)), margin);

  // Another flight may have more room than the one that the gaps were fitted to. Closing them all takes that away.
  const best = bestPipeMargin(buildCourse(withPipes(pipes)), margin, MEASURING_TOLERANCE, new Budget())!;
  const spare = Math.max(0, Math.ceil((best - margin) / EDGE_STEP) - 1) * EDGE_STEP;
  return withPipes(
    pipes.map(({ position, topHeight, gap }) => ({ position, topHeight: topHeight + spare, gap: gap - 2 * spare })),
  );
}

type Between = (least: number, most: number) => number;

function placePipes(
  { cosmo, pipeSpeed, pipeWidth }: Level,
  count: number,
  spacing: number | undefined,
  between: Between,
): number[] {
  // The first pipe is centred on a frame, so that even a Cosmo that skips thin pipes meets one.
  const first = cosmo.x + FRAMES_TO_FIRST_PIPE * pipeSpeed + (cosmo.width - pipeWidth) / 2;
  const framesBeside = Math.ceil((cosmo.width + pipeWidth) / pipeSpeed);
  const positions = [first + Math.floor(framesBeside / 2) * pipeSpeed];
  while (positions.length < count) {
    const frames = framesBeside + Math.round(between(FEWEST_FRAMES_BETWEEN, MOST_FRAMES_BETWEEN));
    positions.push(positions.at(-1)! + (spacing ?? frames * pipeSpeed));
  }
  return positions;
}

/** A flight that roams the screen and leaves room for `margin` on it. `course` has gaps as tall as the screen. */
function wander(course: Course, margin: number, between: Between): Flight {
  if (course.stretches.length === 0) {
    throw new CosmoError('invalid-option', 'base', 'pipes that Cosmo can overlap', 'a Cosmo and pipes without width');
  }
  const corridor = buildCorridor(course, margin);
  const flight = refly(hopBetweenHeights(corridor, margin, between), corridor);
  // Hopping fails where the margin leaves hardly any room; the search then finds a flight if there is one.
  if (search(corridor, new Budget(), flight) === null) return flight;
  throw CosmoError.forValue(
    'invalid-option',
    'margin',
    'a margin that some flight can keep on this screen, from this start',
    margin,
  );
}

/** Bounces whenever Cosmo would sink below a height that is drawn anew after each pipe. */
function hopBetweenHeights({ course }: Corridor, margin: number, between: Between): Flight {
  const { bouncePower, gravity, stretches } = course;
  const lowest = course.floor - course.height - margin;
  const highest = Math.min(lowest, margin + bouncePower ** 2 / (2 * gravity) - 2 * bouncePower);
  const flight = emptyFlight();
  const flyer = new Flyer(course);
  for (const { end } of stretches) {
    const level = between(highest, lowest);
    for (; flyer.frame < end; flyer.advance()) {
      if (flyer.frame < course.firstLaunch || flyer.y + flyer.velocity + gravity < level) continue;
      addLaunch(flight, flyer.frame, flyer.y);
      flyer.launch();
    }
  }
  return flight;
}

/** Gaps that leave a little over `margin` above and below the flight. */
function fitGaps({ cosmo, pipes, pipeSpeed, pipeWidth }: Level, heights: Float64Array, margin: number): Pipe[] {
  // Frames that only touch a pipe, or all but do, count as beside it.
  const frameAt = (x: number): number => (x - cosmo.x) / pipeSpeed - 1;
  return pipes.map(({ position }) => {
    const first = Math.max(0, Math.ceil(frameAt(position - cosmo.width) - 0.01));
    const beside = heights.subarray(first, Math.max(first, Math.floor(frameAt(position + pipeWidth) + 0.01)) + 1);
    const top = beside.reduce((least, y) => Math.min(least, y)) - margin;
    const bottom = beside.reduce((most, y) => Math.max(most, y)) + cosmo.height + margin;
    const topHeight = (Math.ceil(top / EDGE_STEP) - 1) * EDGE_STEP;
    return { position, topHeight, gap: (Math.floor(bottom / EDGE_STEP) + 1) * EDGE_STEP - topHeight };
  });
}
