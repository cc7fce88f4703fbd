import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configDefaults, defineConfig } from 'vitest/config';
import { packages, root } from './scripts/packages.mjs';

// Speed belongs to the benchmarks. This only stops a test that hangs, so it leaves room for a very busy machine.
const HANG_MS = 600_000;
// No limit in a longer run of the property tests.
const testTimeout = process.env.PROPERTY_RUNS ? 0 : HANG_MS;

const TESTS = '**/test/**/*.test.{ts,tsx}';
// A mock takes hold only in a worker that has not yet loaded the module. The planner's helper `command` makes a scratch
// folder as it loads, which each file needs afresh.
const NEEDS_OWN_WORKER = /vi\.mock\(|from '\.\/command'/;
const isolated = readdirSync(join(root, 'packages'))
  .map((name) => `packages/${name}/test`)
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.test.ts') && NEEDS_OWN_WORKER.test(readFileSync(join(root, file), 'utf8')));

export default defineConfig({
  test: {
    pool: 'threads',
    // Test files share a worker, so that the planner is loaded and warmed up once and not for each of them.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [TESTS], exclude: [...configDefaults.exclude, ...isolated], isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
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
