// Every `fc.assert` passes through here. A test's own seed and number of runs hold, unless the environment says otherwise:
// `PROPERTY_SEED` replaces the seed, and `PROPERTY_RUNS` multiplies the runs.
import { vi } from 'vitest';

function wholeNumber(variable: string, least: number): number | undefined {
  const text = process.env[variable];
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < least) {
    throw new Error(`${variable} must be a whole number, at least ${least}, but is ${text}.`);
  }
  return Number(text);
}

vi.mock('fast-check', async (importOriginal) => {
  const original = await importOriginal<typeof import('fast-check')>();
  // The defaults are for a test that names neither. Left to itself, fast-check would take its seed from the clock.
  const assert = (property, { seed = 1, numRuns = 100, ...others } = {}) =>
    original.assert(property, {
      ...others,
      seed: wholeNumber('PROPERTY_SEED', 0) ?? seed,
      numRuns: numRuns * (wholeNumber('PROPERTY_RUNS', 1) ?? 1),
    });
  return { ...original, assert, default: { ...original.default, assert } };
});
