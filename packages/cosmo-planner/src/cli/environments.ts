import { CosmoError } from '@games/cosmo-physics';
import type { EndlessAdvisor, Reading } from '../endless';
import type { Advice } from '../index';

/** Each one is remembered to the end, so a caller that names every episode anew must not fill the memory. */
export const MAX_ENVIRONMENTS = 10_000;

/** Makes a function that answers the lines of several runs of one endless game. A line's `env` says which it is from. */
export function adviseEnvironments(
  newAdvisor: () => EndlessAdvisor,
): (line: Reading & { env?: unknown; reset?: unknown }) => Advice {
  const advisors = new Map<unknown, EndlessAdvisor>();
  return (line) => {
    const { env, reset = false, ...reading } = line;
    if (env !== undefined && typeof env !== 'string' && typeof env !== 'number') {
      throw CosmoError.forValue('invalid-state', 'env', 'a name or a number', env);
    }
    if (typeof reset !== 'boolean') throw CosmoError.forValue('invalid-state', 'reset', 'true or false', reset);
    if (advisors.size === MAX_ENVIRONMENTS && !advisors.has(env)) {
      const expected = `at most ${MAX_ENVIRONMENTS} environments; start one anew with "reset"`;
      throw CosmoError.forValue('limit-exceeded', 'env', expected, env);
    }
    const advise = (reset ? undefined : advisors.get(env)) ?? newAdvisor();
    const advice = advise(reading);
    advisors.set(env, advise);
    return advice;
  };
}
