import { type Level, type LevelInput, type Pipe, simulate } from '@games/cosmo-physics';
import { flag, integerFrom } from '@games/internal';
import * as v from 'valibot';
import { describeBlock, describeMargin } from '../describe';
import { type SearchLimits, type Solution, solve } from '../index';
import { Budget } from '../input/budget';
import { readLevel } from '../input/read';
import { anObject, checkOptions, limitRules, asWhole } from '../input/options';
import { compile, type Course } from '../model/course';
import { type PlayerOptions, whoPlays } from '../people/options';
import { perfectFlight } from '../people/pass-chance';
import { drawDeaths } from './deaths';
import { drawLegend, type LegendEntry } from './legend';
import { box, disc, round } from './markup';
import { drawBounds, drawPipes } from './obstacles';
import { drawPage } from './page';
import { Scene } from './scene';
import { drawShading, shadedHeights, shadingLabel } from './shading';
import { COLOURS, HEADER_HEIGHT } from './style';
import { drawTapWindows, windowsOfTaps } from './tap-windows';

/** Options of `renderSvg`. The limits hold for each search that the picture needs. */
export interface SvgOptions extends SearchLimits {
  /** The result of `solve` to draw. By default, the safest flight. */
  readonly solution?: Solution | undefined;
  /** Whether to shade the heights from which a bounce can still pass the level. True by default. */
  readonly safeHeights?: boolean | undefined;
  /** Whether to show, for each tap, the frames in a row in which it could land and the level still be passed. */
  readonly tapWindows?: boolean | undefined;
  /** Shows where the attempts of these players of `passChance` end. `{}` is the default audience. */
  readonly deaths?: Pick<PlayerOptions, 'audience' | 'precisionMs' | 'control'> | undefined;
}

const aSolution = asWhole(
  'a result of solve',
  v.union([
    v.object({ passable: v.literal(false), blockedFrame: integerFrom(-1) }),
    v.object({
      passable: v.nullish(v.literal(true)),
      margin: v.pipe(v.number(), v.gtValue(-Infinity)),
      tightest: v.object({ frame: integerFrom(-1) }),
    }),
  ]),
);

/**
 * A standalone SVG of a level: the flight and its bounces, the safe heights, the tightest or blocked spot and the pipe
 * that sets the limit. The flight and the shading follow the middle of Cosmo's hitbox. For an impassable level it
 * draws the longest flight.
 *
 * @example
 * ```ts
 * import { generateLevel } from '@games/cosmo-planner';
 * import { renderSvg } from '@games/cosmo-planner/svg';
 *
 * const svg = renderSvg(generateLevel({ seed: 7, pipes: 5, margin: 3 }));
 * console.log(svg.startsWith('<svg')); // true
 * ```
 */
export function renderSvg(input: LevelInput, options: SvgOptions = {}): string {
  const checked = checkOptions(options, {
    solution: aSolution,
    safeHeights: flag,
    tapWindows: flag,
    deaths: anObject,
    ...limitRules,
  });
  const level = readLevel(input);
  const { solution: given, safeHeights: shades = true, tapWindows = false, deaths: player, ...limits } = checked;
  const solution = given ?? solve(level, { objective: 'safest', ...limits });
  const plan = solution.passable ? solution.bounces : longestPlan(compile(level), new Budget(limits));
  const { trace = [], state } = simulate(level, plan, { trace: true });
  const flight = [...trace, state];
  const scene = new Scene(level, flight);
  const { course, view, zoom } = scene;
  const middles = flight.map(({ y }, frameNumber) => scene.middleOf({ frameNumber, y }));
  const bounces = trace.flatMap(({ y, bounce }, frame) =>
    bounce && y > course.stops.noBounceAbove ? [disc(...middles[frame + course.turnLag]!, 2)] : [],
  );
  const spot = solution.passable ? solution.tightest : { frame: solution.blockedFrame, pipeIndex: solution.pipeIndex };
  const testsOldHeight = course.pipeLag === 1 && spot.pipeIndex !== null;
  const [spotX, spotY] = middles[spot.frame + (testsOldHeight ? 0 : 1)] ?? middles.at(-1)!;
  const [width, height] = [zoom * level.cosmo.width, zoom * level.cosmo.height];

  const deaths = player && drawDeaths(scene, { ...checkOptions(player, whoPlays), ...limits }, solution.passable);
  const entries = legendOf(scene, solution, shades, tapWindows);
  if (deaths) entries.push([COLOURS.deaths, `where attempts end; ${deaths.summary}`]);
  const legend = drawLegend(entries, HEADER_HEIGHT + view.height, view.width);
  const findings = verdictOn(solution, course.pixel);
  return drawPage(level.mapName ?? 'Cosmo level', findings, view.width, HEADER_HEIGHT + view.height + legend.height, [
    `<svg y="${HEADER_HEIGHT}" width="${view.width}" height="${view.height}" viewBox="${view.left} ${view.top} ${view.width} ${view.height}">`,
    `<path fill="${COLOURS.sky}" d="${box(view.left, view.top, view.width, view.height)}"/>`,
    `<path class="safe" fill="${COLOURS.safe}" d="${shades && solution.passable ? drawShading(scene, shadedHeights(level, limits)) : ''}"/>`,
    ...drawPipes(scene, limitingPipe(solution, level)),
    ...drawBounds(scene),
    ...(tapWindows && solution.passable ? drawTapWindows(scene, windowsOfTaps(level, solution.bounces, limits)) : []),
    `<polyline class="flight" fill="none" stroke="${COLOURS.flight}" stroke-width="1.2" stroke-linejoin="round" points="${middles.map((point) => point.map(round).join()).join(' ')}"/>`,
    `<path class="bounces" fill="${COLOURS.flight}" d="${bounces.join('')}"/>`,
    `<path class="spot" fill="${COLOURS.alarm}" fill-opacity="0.2" stroke="${COLOURS.alarm}" d="${hasSpot(solution) ? box(spotX - width / 2, spotY - height / 2, width, height) : ''}"/>`,
    ...(deaths?.markup ?? []),
    '</svg>',
    legend.markup,
  ]);
}

/** The bounces of a flight that survives the most frames. */
function longestPlan(course: Course, budget: Budget): number[] {
  budget.begin('flight', course.frames);
  return perfectFlight(course, budget).frames.map((launch) => launch - course.motion.lag);
}

function verdictOn(solution: Solution, pixel: number): string {
  if (!solution.passable)
    return `Impassable: ${describeBlock({ ...solution, pipeIndex: numberOf(solution.pipeIndex) })}`;
  if (solution.margin === Infinity) return 'Passable, with nothing to hit';
  const { tightest, limitedBy } = solution;
  const numbered = {
    tightest: { ...tightest, pipeIndex: numberOf(tightest.pipeIndex) },
    limitedBy: numberOf(limitedBy),
  };
  return `Margin ${describeMargin({ ...solution, ...numbered }, pixel)}`;
}

/** Whoever looks at a picture counts its pipes from 1. */
function numberOf<None extends null | undefined>(pipeIndex: number | None): number | None {
  return typeof pipeIndex === 'number' ? pipeIndex + 1 : pipeIndex;
}

/** The pipe that blocks the level, or any greater margin. */
function limitingPipe(solution: Solution, { pipes }: Level): Pipe | undefined {
  return pipes[(solution.passable ? solution.limitedBy : solution.pipeIndex) ?? -1];
}

function legendOf({ level, course }: Scene, solution: Solution, shades: boolean, tapWindows: boolean): LegendEntry[] {
  const { passable } = solution;
  const entries: LegendEntry[] = [[COLOURS.flight, passable ? 'flight and bounces' : 'longest flight']];
  if (hasSpot(solution))
    entries.push([COLOURS.alarm, passable ? 'hitbox at the tightest spot' : 'hitbox where it ends']);
  if (passable && shades) entries.push([COLOURS.safe, shadingLabel(course)]);
  if (limitingPipe(solution, level)) entries.push([COLOURS.limit, passable ? 'limiting pipe' : 'blocking pipe']);
  if (passable && tapWindows) entries.push([COLOURS.window, "each tap's window, in frames"]);
  if (level.pipes.some(({ offsets }) => offsets)) entries.push([COLOURS.sweep, 'pipe sweep']);
  return entries;
}

function hasSpot(solution: Solution): boolean {
  return !solution.passable || solution.margin < Infinity;
}
