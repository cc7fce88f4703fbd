import type { TennisState } from '../types';
import type { SetRules } from './format';
import type { SetScore } from './types';

/** The text of the earlier sets, followed by that of one more. */
export function withSet(
  earlier: string,
  rules: SetRules,
  { games: [a, b], tiebreak }: SetScore,
  isFinished: boolean,
): string {
  const start = earlier && `${earlier} `;
  if (rules.to === 0) return `${start}[${tiebreak![0]}-${tiebreak![1]}]`;
  // By custom, the loser's points.
  return tiebreak && isFinished ? `${start}${a}-${b}(${tiebreak[a > b ? 1 : 0]})` : `${start}${a}-${b}`;
}

/** Unlike a game's own score, it is in the order of `players`, as the sets beside it are. */
export function pointsText({ score, display: { kind, labels } }: TennisState): string {
  return kind === 'deuce' || kind === 'advantage' ? score : `${labels[0]}-${labels[1]}`;
}
