import { finiteNumber } from '@games/internal';
import * as v from 'valibot';
import { checkOptions, asWhole } from '../input/options';
import { describeForecast } from '../people/describe';
import type { Forecast } from '../people/forecast';
import { drawCurves } from './curves';
import { COLOURS } from './style';

/** Options of `renderForecastSvg`. */
export interface ForecastSvgOptions {
  /** The heading, such as the name of the game. */
  readonly title?: string | undefined;
}

const numbers = v.pipe(v.array(finiteNumber), v.minLength(2));
const aForecast = asWhole(
  'a result of forecast',
  v.pipe(
    v.object({
      risk: finiteNumber,
      medianScore: finiteNumber,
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
  const name = 'attempts that reach each score, and the range of the sample';
  return drawCurves(title, describeForecast(forecast).replace(/^m/, 'M'), [{ forecast, colour: COLOURS.flight, name }]);
}
