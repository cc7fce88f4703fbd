import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from './find-browser';
import { startServer } from './server';

export default async function setUp(project) {
  // In a process of its own, since vitest sets NODE_ENV and that would make it a development build.
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel=warn'], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  });
  // The shell has no window to set up for each test, and takes about a third less processor time.
  const executablePath = findBrowser('CHROMIUM_PATH', ['chromium-headless-shell', 'chromium', 'chromium-browser']);
  const browser = await chromium.launchServer({ executablePath, host: '127.0.0.1' });
  project.provide('browser', browser.wsEndpoint());
  const { address, stop } = await startServer('0');
  project.provide('address', address);
  return () => Promise.all([stop(), browser.close()]);
}
