import type { Forecast } from './forecast';
import type { PassChance } from './pass-chance';
import { DEFAULT_PRECISION_MS, type PlayerOptions } from './options';

/** From here up, two digits would round to 100%. */
const NEARLY_SURE = 0.995;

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

/** For each pipe, the share of all attempts that comes to it, and the share that ends at it or on the way there. */
export function deathsByPipe({ byPipe }: PassChance): { come: number; end: number }[] {
  // A level may list its pipes in any order, and the chances fall in the order in which they are met.
  const falling = [...byPipe.keys()].sort((a, b) => byPipe[b]! - byPipe[a]!);
  const deaths = byPipe.map(() => ({ come: 0, end: 0 }));
  let come = 1;
  for (const pipe of falling) {
    deaths[pipe] = { come, end: come - byPipe[pipe]! };
    come = byPipe[pipe]!;
  }
  return deaths;
}

export function describePassing({ chance }: PassChance, player: PlayerOptions): string {
  return `${formatChance(chance)} of attempts pass ${describePlayer(player)}`;
}

export function describeChance(result: PassChance, player: PlayerOptions): string {
  if (result.chance >= NEARLY_SURE) return describePassing(result, player);
  const risks = deathsByPipe(result).map(({ come, end }) => (come > 0 ? end / come : 0));
  const worst = risks.reduce((found, risk, pipe) => (risk > risks[found]! ? pipe : found), 0);
  return `${describePassing(result, player)}, and pipe ${worst} is the deadliest, ending ${formatChance(risks[worst]!)} of those that reach it`;
}
