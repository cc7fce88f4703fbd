import type { Policy } from './policy';
import { limitedAd, noAd, standard } from './service-games';
import { shortTiebreak, tiebreak } from './tiebreaks';

/** For each policy id, the function that makes the policy from its saved options. */
export type PolicyFactories = Readonly<Record<string, (options: never) => Policy>>;

/** The policies that load by themselves. */
export const builtIns: PolicyFactories = {
  standard,
  'no-ad': noAd,
  'limited-ad': limitedAd,
  tiebreak,
  'short-tiebreak': shortTiebreak,
};
