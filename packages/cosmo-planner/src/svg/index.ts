import { type Level, type LevelInput, parseLevel, simulate } from '@games/cosmo-physics';
import { describeBlock, describeTightest, formatPixels } from '../describe';
import { checkOptions, flag, limitRules, type OptionRule } from '../options';
import { type HeightRange, safeHeights } from '../safe-heights';
import { bestFlight } from '../search/best-flights';
import { Budget, type SearchLimits } from '../search/budget';
import { buildCourse } from '../search/course';
import { type Impassable, type Passable, type Solution, solve } from '../solve';
import { box, disc, escapeText, round } from './markup';

/** Options of `renderSvg`. The limits hold for each search that the picture needs. */
export interface SvgOptions extends SearchLimits {
  /** The result of `solve` to draw. By default, the safest flight. */
  readonly solution?: Solution | undefined;
  /** Whether to shade the heights from which a bounce can still pass the level. True by default. */
  readonly safeHeights?: boolean | undefined;
}

const COLOURS = {
  sky: '#eef6fc',
  ground: '#c9b38a',
  pipe: '#5b6b7c',
  safe: '#a5dfb5',
  flight: '#1456c4',
  alarm: '#d1242f',
  ink: '#1f2933',
};
const HEADER_HEIGHT = 40;
const LEGEND_HEIGHT = 22;
const PADDING = 12;
const LEAST_WIDTH = 440;
const SCALE = 2;
/** Ranges thinner than this, or nearer each other, could not be seen as they are. */
const THINNEST_SHADE = 0.3;

const aSolution: OptionRule = [
  'a result of solve',
  (value) => {
    const { passable, margin, tightest, blockedFrame } = (value ?? {}) as Partial<
      Omit<Passable, 'passable'> & Impassable
    >;
    return passable === false
      ? Number.isInteger(blockedFrame)
      : Number.isFinite(margin) && Number.isInteger(tightest?.frame);
  },
];

/** The part of the level that the picture shows. */
interface View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

type Point = readonly [x: number, y: number];

/**
 * A standalone SVG of a level: the flight and its bounces, the safe heights, and the tightest or blocked spot.
 * The flight and the shading follow the middle of Cosmo's hitbox. For an impassable level it draws the longest flight.
 */
export function renderSvg(input: LevelInput, options: SvgOptions = {}): string {
  checkOptions(options, { solution: aSolution, safeHeights: flag, ...limitRules });
  const level = parseLevel(input);
  const { solution: given, safeHeights: shades = true, ...limits } = options;
  const solution = given ?? solve(level, { objective: 'safest', ...limits });
  const { trace = [], state } = simulate(level, solution.passable ? solution.bounces : longestPlan(level, limits), {
    trace: true,
  });
  const middles = [...trace, state].map(({ x, y }): Point => [x + level.cosmo.width / 2, y + level.cosmo.height / 2]);
  const view = viewOf(level, middles);
  // A delayed bounce turns the flight one frame after it is asked for.
  const turn = level.rules.bounce === 'delayed' ? 1 : 0;
  const bounces = trace.flatMap(({ bounce }, frame) => (bounce ? [disc(...middles[frame + turn]!, 2)] : []));
  const spotFrame = solution.passable ? solution.tightest.frame : solution.blockedFrame;
  const [spotX, spotY] = middles[spotFrame + 1] ?? middles.at(-1)!;
  const { width, height } = level.cosmo;

  const name = escapeText(level.mapName ?? 'Cosmo level');
  const verdict = escapeText(
    solution.passable
      ? `Margin ${formatPixels(solution.margin)}, ${describeTightest(solution)}`
      : `Impassable: ${describeBlock(solution)}`,
  );
  const fullHeight = HEADER_HEIGHT + view.height + LEGEND_HEIGHT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 ${view.width} ${fullHeight}" width="${SCALE * view.width}" height="${SCALE * fullHeight}" font-family="system-ui, sans-serif" font-size="9" fill="${COLOURS.ink}">`,
    `<title>${name}. ${verdict}</title>`,
    `<path fill="#fff" d="${box(0, 0, view.width, fullHeight)}"/>`,
    `<text x="${PADDING}" y="17" font-size="12" font-weight="600">${name}</text>`,
    `<text x="${PADDING}" y="32">${verdict}</text>`,
    `<svg y="${HEADER_HEIGHT}" width="${view.width}" height="${view.height}" viewBox="${view.left} ${view.top} ${view.width} ${view.height}">`,
    `<path fill="${COLOURS.sky}" d="${box(view.left, view.top, view.width, view.height)}"/>`,
    `<path class="safe" fill="${COLOURS.safe}" d="${shades && solution.passable ? shading(level, safeHeights(level, limits)) : ''}"/>`,
    `<path class="pipes" fill="${COLOURS.pipe}" d="${pipeShapes(level, view)}"/>`,
    `<path fill="${COLOURS.ground}" d="${box(view.left, level.canvasHeight - level.groundHeight, view.width, view.height)}"/>`,
    `<polyline class="flight" fill="none" stroke="${COLOURS.flight}" stroke-width="1.2" stroke-linejoin="round" points="${middles.map((point) => point.map(round).join()).join(' ')}"/>`,
    `<path class="bounces" fill="${COLOURS.flight}" d="${bounces.join('')}"/>`,
    `<path class="spot" fill="${COLOURS.alarm}" fill-opacity="0.2" stroke="${COLOURS.alarm}" d="${box(spotX - width / 2, spotY - height / 2, width, height)}"/>`,
    '</svg>',
    legend(fullHeight - 8, solution.passable, shades),
    '</svg>\n',
  ].join('\n');
}

function longestPlan(level: Level, limits: SearchLimits): number[] {
  const course = buildCourse(level);
  return bestFlight(course, {}, new Budget(limits)).frames.map((launch) => launch - course.firstLaunch);
}

function viewOf({ cosmo, pipes, pipeWidth, canvasHeight }: Level, middles: readonly Point[]): View {
  const left = Math.floor(cosmo.x) - PADDING;
  const right =
    pipes.reduce((most, { position }) => Math.max(most, position + pipeWidth), middles.at(-1)![0]) +
    cosmo.width +
    PADDING;
  const top = Math.floor(middles.reduce((least, [, y]) => Math.min(least, y - cosmo.height / 2), 0));
  return { left, top, width: Math.max(LEAST_WIDTH, Math.ceil(right - left)), height: Math.ceil(canvasHeight - top) };
}

function pipeShapes({ pipes, pipeWidth }: Level, view: View): string {
  return pipes
    .map(({ position, topHeight, gap }) => {
      const upper = box(position, view.top, pipeWidth, Math.max(0, topHeight - view.top));
      return upper + box(position, topHeight + gap, pipeWidth, Math.max(0, view.top + view.height - topHeight - gap));
    })
    .join('');
}

function shading({ cosmo, pipeSpeed }: Level, frames: readonly HeightRange[][]): string {
  return frames
    .map((ranges, frame) => {
      const left = cosmo.x + (frame - 0.5) * pipeSpeed + cosmo.width / 2;
      let data = '';
      for (let index = 0; index < ranges.length; index++) {
        const [top] = ranges[index]!;
        while (index + 1 < ranges.length && ranges[index + 1]![0] - ranges[index]![1] < THINNEST_SHADE) index++;
        data += box(left, top + cosmo.height / 2, pipeSpeed, Math.max(THINNEST_SHADE, ranges[index]![1] - top));
      }
      return data;
    })
    .join('');
}

function legend(y: number, passable: boolean, shades: boolean): string {
  const entries: [colour: string, label: string][] = [
    [COLOURS.flight, passable ? 'flight and bounces' : 'longest flight'],
    [COLOURS.alarm, passable ? 'hitbox at the tightest spot' : 'hitbox where it ends'],
  ];
  if (passable && shades) entries.push([COLOURS.safe, 'a bounce here can still pass']);
  return entries
    .map(([colour, label], index) => {
      const x = PADDING + [0, 105, 250][index]!;
      return `<path fill="${colour}" d="${box(x, y - 7, 7, 7)}"/><text x="${x + 11}" y="${y}" font-size="8">${label}</text>`;
    })
    .join('\n');
}
