import { defineConfig } from 'vitest/config';

// The routes by which the packages reach their users. They need a registry for third-party packages, and take minutes.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.route.ts'],
    globalSetup: 'pack.ts',
    env: { npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false' },
    // Much of a route is waiting for the registry.
    maxWorkers: '100%',
    // Each command has a limit of its own, which stops one that hangs.
    testTimeout: 0,
    hookTimeout: 0,
  },
});
