import type { Forecast } from './forecast';
import type { PassChance } from './pass-chance';
import type { PlayerOptions } from './options';

/** From here up, two digits would round to 100%. */
const NEARLY_SURE = 0.995;

export const HIGHEST_RECORDED_MEDIAN = 20;
export const EXTRAPOLATED = `a median above ${HIGHEST_RECORDED_MEDIAN} is extrapolated, since no record of real people has one`;

/** A chance as a percentage with two digits, but never a false 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.00001) return 'under 0.001%';
  if (chance < 1 && chance >= NEARLY_SURE) return 'over 99%';
  return `${Number((100 * chance).toPrecision(2))}%`;
}

export function formatScore(score: number): string {
  return score.toLocaleString('en-US');
}

export function describeScore({ medianScore, isLowerBound }: Forecast): string {
  return `${isLowerBound ? 'over ' : ''}${formatScore(medianScore)}`;
}

export function describePlayer({ audience = 'newcomers', precisionMs, control }: PlayerOptions): string {
  const people = typeof audience === 'string' ? audience : `players like yours, of about ${audience.precisionMs} ms`;
  return `${precisionMs === undefined ? `for ${people}` : `at ${precisionMs} ms`}${control === 'hold' ? ' with a held button' : ''}`;
}

export function describeForecast(forecast: Forecast): string {
  const { risk, isLowerBound, range } = forecast;
  const between = ([low, high]: readonly string[]): string => (low === high ? '' : ` (${low} to ${high})`);
  const scores = isLowerBound ? '' : between(range.medianScore.map(formatScore));
  const risks =
    risk === 0
      ? `under ${formatChance(range.risk[1])} a pipe`
      : `${formatChance(risk)} a pipe${between(range.risk.map(formatChance))}`;
  return `median score ${describeScore(forecast)}${scores}, risk ${risks}`;
}

export function describePassing({ chance }: PassChance, player: PlayerOptions): string {
  return `${formatChance(chance)} of attempts pass ${describePlayer(player)}`;
}

export function describeChance(result: PassChance, player: PlayerOptions): string {
  if (result.chance >= NEARLY_SURE) return describePassing(result, player);
  const { floor, ceiling, endsAt } = result;
  const most = endsAt.reduce((found, share) => Math.max(found, share), Math.max(floor, ceiling));
  const place = most === floor ? 'the floor' : most === ceiling ? 'the ceiling' : `pipe ${endsAt.indexOf(most)}`;
  return `${describePassing(result, player)}, and ${place} is the deadliest, ending ${formatChance(most)} of all`;
}
