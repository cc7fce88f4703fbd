import { defineConfig } from 'vitest/config';
import { packages } from './scripts/packages.mjs';

// Speed belongs to the benchmarks. This only stops a test that hangs, so it leaves room for a very busy machine.
const HANG_MS = 600_000;
// No limit in a longer run of the property tests.
const testTimeout = process.env.PROPERTY_RUNS ? 0 : HANG_MS;

export default defineConfig({
  test: {
    include: ['**/test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/property-runs.ts'],
    testTimeout,
    hookTimeout: HANG_MS,
    expect: { poll: { timeout: HANG_MS } },
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: '100%',
    coverage: {
      include: ['packages/*/src/**/*.ts'],
      reporter: ['text', 'json-summary'],
      // Each package must reach the mark by itself.
      thresholds: Object.fromEntries(
        ['internal', ...packages.map(({ shortName }) => shortName)].map((name) => [
          `packages/${name}/src/**`,
          { branches: 95 },
        ]),
      ),
    },
  },
});
