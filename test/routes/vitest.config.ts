import { defineConfig } from 'vitest/config';

// The routes by which the packages reach their users. They need a registry for third-party packages, and take minutes.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.route.ts'],
    globalSetup: 'pack.ts',
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
