import { defineConfig } from 'vitest/config';
import { packages } from './scripts/packages.mjs';

export default defineConfig({
  test: {
    include: ['**/test/**/*.test.{ts,tsx}'],
    // Speed belongs to the benchmarks; this only stops a test that hangs.
    testTimeout: 120_000,
    coverage: {
      include: ['packages/*/src/**/*.ts'],
      reporter: ['text', 'json-summary'],
      // Each package must reach the mark by itself.
      thresholds: Object.fromEntries(
        packages.map(({ shortName }) => [`packages/${shortName}/src/**`, { branches: 95 }]),
      ),
    },
  },
});
