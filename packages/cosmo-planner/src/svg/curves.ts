import { formatScore } from '../people/describe';
import type { Forecast } from '../people/forecast';
import { drawLegend, type LegendEntry } from './legend';
import { disc, label, round } from './markup';
import { drawPage } from './page';
import { COLOURS, HEADER_HEIGHT, LEAST_WIDTH } from './style';

const CHART = { left: 44, top: HEADER_HEIGHT + 8, width: 376, height: 180 };
const AXIS_HEIGHT = 26;
const MOST_TICKS = 8;
const BAND_OPACITY = 0.2;
const GRID = '#dde3ea';

export interface LabelledCurve {
  readonly forecast: Forecast;
  readonly colour: string;
  readonly name: string;
}

/** A chart of survival curves, each with its range as a band and its median as a dot. */
export function drawCurves(title: string, findings: string, curves: readonly LabelledCurve[]): string {
  // Long tails would squeeze the other curves against the axis.
  const share = curves.length > 1 ? 0.1 : 0;
  const last = Math.max(
    1,
    ...curves.map(({ forecast }) => forecast.survival.findLastIndex((chance) => chance >= share)),
  );
  const x = (score: number): number => round(CHART.left + (CHART.width * score) / last);
  const y = (chance: number): number => round(CHART.top + CHART.height * (1 - chance));
  const stride = Math.ceil(last / CHART.width);
  const hasMedian = curves.some(({ forecast }) => !forecast.isLowerBound);

  const draw = ({ forecast: { survival, range, medianScore, isLowerBound }, colour }: LabelledCurve): string[] => {
    const scores = [...survival.keys()].filter((score) => (score < last && score % stride === 0) || score === last);
    const points = (chanceOf: (score: number) => number): string[] =>
      scores.map((score) => `${x(score)},${y(chanceOf(score))}`);
    const band = [
      ...points((score) => range.survival[score]![1]),
      ...points((score) => range.survival[score]![0]).reverse(),
    ];
    const median = isLowerBound ? '' : disc(x(medianScore), y(survival[medianScore] ?? 0.5), 3);
    return [
      `<polygon class="range" fill="${colour}" fill-opacity="${BAND_OPACITY}" points="${band.join(' ')}"/>`,
      `<polyline class="survival" fill="none" stroke="${colour}" stroke-width="1.5" stroke-linejoin="round" points="${points((score) => survival[score]!).join(' ')}"/>`,
      `<path class="median" fill="${COLOURS.alarm}" d="${median}"/>`,
    ];
  };

  const bottom = CHART.top + CHART.height;
  const keys = curves.map(({ colour, name }): LegendEntry => [colour, name]);
  const legend = drawLegend(hasMedian ? [...keys, [COLOURS.alarm, 'median']] : keys, bottom + AXIS_HEIGHT, LEAST_WIDTH);
  const gridLine = (chance: number): string =>
    `<path stroke="${GRID}" d="M${CHART.left} ${y(chance)}h${CHART.width}"/>${label(CHART.left - 5, y(chance) + 3, 'end', `${100 * chance}%`)}`;
  return drawPage(title, findings, LEAST_WIDTH, bottom + AXIS_HEIGHT + legend.height, [
    ...[0, 0.25, 0.5, 0.75, 1].map(gridLine),
    ...ticksTo(last).map((score) => label(x(score), bottom + 11, 'middle', formatScore(score))),
    label(x(last / 2), bottom + 23, 'middle', 'score'),
    ...curves.flatMap(draw),
    legend.markup,
  ]);
}

/** Round scores from 0 to `last`. */
function ticksTo(last: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(last / MOST_TICKS)));
  const step = unit * [1, 2, 5, 10].find((times) => last <= MOST_TICKS * unit * times)!;
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}
