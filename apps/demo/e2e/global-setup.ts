import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startServer } from './server';

export default async function setUp(project) {
  // In a process of its own, since vitest sets NODE_ENV and that would make it a development build.
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel=warn'], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  });
  const { address, stop } = await startServer('0');
  project.provide('address', address);
  return stop;
}
