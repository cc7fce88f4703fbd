import * as v from 'valibot';
import { checkOptions, finite, asWhole } from '../input/options';
import { describeForecast, formatScore } from '../people/describe';
import type { Forecast } from '../people/forecast';
import { drawLegend } from './legend';
import { disc, round } from './markup';
import { drawPage } from './page';
import { COLOURS, HEADER_HEIGHT, LEAST_WIDTH } from './style';

/** Options of `renderForecastSvg`. */
export interface ForecastSvgOptions {
  /** The heading, such as the name of the game. */
  readonly title?: string | undefined;
}

const CHART = { left: 44, top: HEADER_HEIGHT + 8, width: 376, height: 180 };
const AXIS_HEIGHT = 26;
const MOST_TICKS = 8;
const BAND = '#c5d7f5';
const GRID = '#dde3ea';

const numbers = v.pipe(v.array(finite), v.minLength(2));
const aForecast = asWhole(
  'a result of forecast',
  v.pipe(
    v.object({
      risk: finite,
      medianScore: finite,
      survival: numbers,
      range: v.object({ risk: numbers, medianScore: numbers, survival: v.array(numbers) }),
    }),
    v.check(({ survival, range }) => range.survival.length === survival.length),
  ),
);
const text = asWhole('a string', v.string());

/**
 * A standalone SVG of a forecast's survival curve: the share of attempts that reach each score.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { forecast } from '@games/cosmo-planner/people';
 * import { renderForecastSvg } from '@games/cosmo-planner/svg';
 *
 * const svg = renderForecastSvg(forecast(games.flappybird), { title: 'FlapPyBird' });
 * console.log(svg.startsWith('<svg')); // true
 * ```
 */
export function renderForecastSvg(forecast: Forecast, options: ForecastSvgOptions = {}): string {
  checkOptions({ forecast }, { forecast: aForecast }, ['forecast']);
  const { title = 'Forecast' } = checkOptions(options, { title: text });
  const { survival, range, medianScore, isLowerBound } = forecast;
  const last = survival.length - 1;
  const x = (score: number): number => round(CHART.left + (CHART.width * score) / last);
  const y = (chance: number): number => round(CHART.top + CHART.height * (1 - chance));
  const stride = Math.ceil(last / CHART.width);
  const scores = [...survival.keys()].filter((score) => score % stride === 0 || score === last);
  const points = (chanceOf: (score: number) => number): string[] =>
    scores.map((score) => `${x(score)},${y(chanceOf(score))}`);
  const band = [
    ...points((score) => range.survival[score]![1]),
    ...points((score) => range.survival[score]![0]).reverse(),
  ];
  const median = isLowerBound ? '' : disc(x(medianScore), y(survival[medianScore] ?? 0.5), 3);

  const bottom = CHART.top + CHART.height;
  const legend = drawLegend(
    [
      [COLOURS.flight, 'attempts that reach each score'],
      [BAND, 'range of the sample'],
      ...(median ? [[COLOURS.alarm, 'median'] as const] : []),
    ],
    bottom + AXIS_HEIGHT,
    LEAST_WIDTH,
  );
  const findings = describeForecast(forecast).replace(/^m/, 'M');
  return drawPage(title, findings, LEAST_WIDTH, bottom + AXIS_HEIGHT + legend.height, [
    ...[0, 0.25, 0.5, 0.75, 1].map(
      (chance) =>
        `<path stroke="${GRID}" d="M${CHART.left} ${y(chance)}h${CHART.width}"/><text x="${CHART.left - 5}" y="${y(chance) + 3}" font-size="8" text-anchor="end">${100 * chance}%</text>`,
    ),
    ...ticksTo(last).map(
      (score) =>
        `<text x="${x(score)}" y="${bottom + 11}" font-size="8" text-anchor="middle">${formatScore(score)}</text>`,
    ),
    `<text x="${x(last / 2)}" y="${bottom + 23}" font-size="8" text-anchor="middle">score</text>`,
    `<polygon class="range" fill="${BAND}" points="${band.join(' ')}"/>`,
    `<polyline class="survival" fill="none" stroke="${COLOURS.flight}" stroke-width="1.5" stroke-linejoin="round" points="${points((score) => survival[score]!).join(' ')}"/>`,
    `<path class="median" fill="${COLOURS.alarm}" d="${median}"/>`,
    legend.markup,
  ]);
}

/** Round scores from 0 to `last`. */
function ticksTo(last: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(last / MOST_TICKS)));
  const step = unit * [1, 2, 5, 10].find((times) => last <= MOST_TICKS * unit * times)!;
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}
