import { limitedAd, noAd, type Policy, shortTiebreak, standard, tiebreak } from '@games/tennis-scoring';

export const POLICIES: readonly (readonly [label: string, policy: Policy])[] = [
  ['Standard game', standard()],
  ['No-ad (golden point)', noAd()],
  ['Silver point', limitedAd({ deuces: 2 })],
  ['Star point', limitedAd({ deuces: 3 })],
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
