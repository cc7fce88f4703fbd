import { defineConfig } from 'vitest/config';
import { packages } from './scripts/packages.mjs';

export default defineConfig({
  test: {
    include: ['**/test/**/*.test.{ts,tsx}'],
    // Speed belongs to the benchmarks; this only stops a test that hangs.
    testTimeout: 120_000,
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
