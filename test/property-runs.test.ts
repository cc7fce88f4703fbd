import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllEnvs());

function drawn(parameters, { PROPERTY_SEED = '', PROPERTY_RUNS = '' } = {}) {
  vi.stubEnv('PROPERTY_SEED', PROPERTY_SEED).stubEnv('PROPERTY_RUNS', PROPERTY_RUNS);
  const values = [];
  fc.assert(
    fc.property(fc.integer(), (value) => void values.push(value)),
    parameters,
  );
  return values;
}

it.each([
  ["keeps a test's seed and runs", { seed: 7, numRuns: 5 }, {}, { seed: 7, numRuns: 5 }],
  ['fixes the seed of a test that names none', undefined, {}, { seed: 1, numRuns: 100 }],
  ['takes another seed', { seed: 7, numRuns: 5 }, { PROPERTY_SEED: '0' }, { seed: 0, numRuns: 5 }],
  ['multiplies the runs', { seed: 7, numRuns: 5 }, { PROPERTY_RUNS: '3' }, { seed: 7, numRuns: 15 }],
])('%s', (_name, parameters, environment, expected) => {
  expect(drawn(parameters, environment)).toEqual(fc.sample(fc.integer(), expected));
});

it.each([{ PROPERTY_SEED: 'random' }, { PROPERTY_RUNS: '0' }, { PROPERTY_RUNS: '1.5' }])(
  'refuses %o',
  (environment) => {
    expect(() => drawn({}, environment)).toThrow(`${Object.keys(environment)} must be a whole number`);
  },
);
