import { CosmoError } from '@games/cosmo-physics';
import { check, fields, flag, optional } from '@games/internal';
import * as v from 'valibot';
import type { EndlessAdvisor } from '../endless';

/** Each one is remembered to the end, so a caller that names every episode anew must not fill the memory. */
export const MAX_ENVIRONMENTS = 10_000;

const lineSchema = fields({
  env: optional(v.union([v.string(), v.number()], 'a name or a number')),
  reset: optional(flag),
});

/** Makes a function that answers the lines of several runs of one endless game. A line's `env` says which it is from. */
export function adviseEnvironments(newAdvisor: () => EndlessAdvisor): EndlessAdvisor {
  const advisors = new Map<unknown, EndlessAdvisor>();
  return (line) => {
    const { env, reset } = check(CosmoError, lineSchema, line, 'invalid-state');
    if (advisors.size === MAX_ENVIRONMENTS && !advisors.has(env)) {
      const expected = `at most ${MAX_ENVIRONMENTS} environments; start one anew with "reset"`;
      throw CosmoError.forValue('limit-exceeded', 'env', expected, env);
    }
    const advise = (reset ? undefined : advisors.get(env)) ?? newAdvisor();
    const advice = advise(line);
    advisors.set(env, advise);
    return advice;
  };
}
