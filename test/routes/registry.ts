import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { run } from '../support/scratch';
import { newProject } from './consumer';

// Kept out of the lockfile, since nothing else needs it or its many dependencies.
const VERDACCIO = 'verdaccio@6.8.0';

/** Installs Verdaccio in a folder, and starts it on 127.0.0.1. */
export async function startRegistry(folder: string): Promise<{ url: string; stop: () => Promise<void> }> {
  await run(newProject(folder), ['npm', 'install', '--ignore-scripts', '--prefer-offline', VERDACCIO]);
  const server = fork(join(import.meta.dirname, 'verdaccio-server.mjs'), { cwd: folder, execArgv: [] });
  const exited = once(server, 'exit');
  const [port] = await Promise.race([
    once(server, 'message'),
    exited.then(([code]) => Promise.reject(new Error(`Verdaccio exited with ${code}`))),
  ]);
  return {
    url: `http://127.0.0.1:${port}/`,
    async stop() {
      server.kill('SIGKILL');
      await exited;
    },
  };
}
