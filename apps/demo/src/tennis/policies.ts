import { limitedAd, noAd, type Policy, shortTiebreak, standard, tiebreak } from '@games/tennis-scoring';
import { type Contest, isMatch } from './contest';

type Policies = readonly (readonly [label: string, policy: Policy])[];

/** Those that the games of a match may have. */
export const SERVICE_GAMES: Policies = [
  ['Standard game', standard()],
  ['No-ad (golden point)', noAd()],
  ['Silver point', limitedAd({ deuces: 2 })],
  ['Star point', limitedAd({ deuces: 3 })],
];

export const POLICIES: Policies = [
  ...SERVICE_GAMES,
  ['Tie-break to 7', tiebreak()],
  ['Match tie-break to 10', tiebreak({ to: 10 })],
  ['Coman tie-break', tiebreak({ ends: 'coman' })],
  ['Fast4 tie-break', shortTiebreak()],
];

/** The label from the list, or for an imported policy that is not in it, the id and options. */
export function labelOf({ id, options }: Policy): string {
  const written = JSON.stringify(options);
  const listed = POLICIES.find(([, policy]) => policy.id === id && JSON.stringify(policy.options) === written);
  return listed?.[0] ?? `${id} ${written}`;
}

export const FORMATS: readonly (readonly [code: string, label: string])[] = [
  ['SET3-S:6/TB7', 'Best of 3 sets'],
  ['SET3-S:6/TB7-F:TB10', '2 sets and a match tie-break'],
  ['SET5-S:6/TB7-F:6/TB10', 'Best of 5, last tie-break to 10'],
  ['SET5-S:6/TB7-F:6', 'Best of 5, advantage last set'],
  ['SET3-S:4/TB7@3', 'Best of 3 short sets'],
  ['SET1-S:8/TB7', 'Pro set to 8'],
];

export function describeRules(game: Contest): string {
  if (!isMatch(game)) return labelOf(game.policy);
  const format = FORMATS.find(([code]) => code === game.format)?.[1] ?? game.format;
  return game.game.id === 'standard' ? format : `${format}, ${labelOf(game.game)}`;
}
