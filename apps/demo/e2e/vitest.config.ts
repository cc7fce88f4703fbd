import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: ['e2e/*.test.ts'],
    globalSetup: 'e2e/global-setup.ts',
    // A test often waits for its page, and another can use that time.
    maxWorkers: 2,
    // These only stop a test that hangs.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
