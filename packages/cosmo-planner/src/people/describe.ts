import type { Forecast } from './forecast';
import type { PassChance } from './pass-chance';
import { DEFAULT_PRECISION_MS, type PlayerOptions } from './options';

/** A chance as a percentage with two digits, but never a false 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.00001) return 'under 0.001%';
  if (chance < 1 && chance >= 0.995) return 'over 99%';
  return `${Number((100 * chance).toPrecision(2))}%`;
}

export function formatScore(score: number): string {
  return score.toLocaleString('en-US');
}

export function describeScore({ medianScore, isLowerBound }: Forecast): string {
  return `${isLowerBound ? 'over ' : ''}${formatScore(medianScore)}`;
}

export function describePlayer({ precisionMs = DEFAULT_PRECISION_MS, control }: PlayerOptions): string {
  return `at ${precisionMs} ms${control === 'hold' ? ' with a held button' : ''}`;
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

/** The share of all attempts that ends at each pipe, or on the way to it. */
export function deathsByPipe({ byPipe }: PassChance): number[] {
  // A level may list its pipes in any order, and the chances fall in the order in which they are met.
  const order = [...byPipe.keys()].sort((a, b) => byPipe[b]! - byPipe[a]!);
  const deaths = byPipe.map(() => 0);
  order.forEach((pipe, place) => (deaths[pipe] = (byPipe[order[place - 1] ?? -1] ?? 1) - byPipe[pipe]!));
  return deaths;
}

export function describeChance(result: PassChance, player: PlayerOptions): string {
  const { chance } = result;
  const deaths = deathsByPipe(result);
  const worst = deaths.reduce((found, share, pipe) => (share > deaths[found]! ? pipe : found), 0);
  const where = chance < 0.995 ? `, and pipe ${worst} ends the most (${formatChance(deaths[worst]!)})` : '';
  return `${formatChance(chance)} of attempts pass ${describePlayer(player)}${where}`;
}
