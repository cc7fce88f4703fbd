// A guide's scripts, saved in a new project and run as a reader would, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { root } from '../../../scripts/packages.mjs';
import { writeFiles } from '../../../test/support/scratch';

// Only to end a wait that will never be over.
const PATIENCE = { timeout: 120_000, interval: 20 };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `${port}`;
}

/** Gives a function that starts a script, in a subfolder of `folder` if `cwd` names one. */
export function guideProject(folder, name, page, dependencies) {
  const library = join(root, 'packages', name);
  const guide = [page, 'sync.md'].map((each) => readFileSync(join(library, 'docs', each), 'utf8')).join('');
  const files = guide.matchAll(/this as\s`([\w-]+\.\w+)`.*?```\w+\n(.*?)```/gs);
  writeFiles(folder, Object.fromEntries([...files].map(([, file, code]) => [file, code])));
  for (const each of [`@games/${name}`, ...dependencies]) {
    const link = join(folder, 'node_modules', each);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dependencies.includes(each) ? join(library, 'node_modules', each) : library, link, 'junction');
  }

  return function start(port, command, cwd = '.') {
    const [script, ...args] = command.split(' ');
    mkdirSync(join(folder, cwd), { recursive: true });
    const options = { cwd: join(folder, cwd), env: { ...process.env, PORT: port } };
    const child = spawn(process.execPath, [join(folder, script), ...args], options);
    const exited = once(child, 'close');
    let [lines, errors] = ['', ''];
    child.stdout.on('data', (data) => (lines += data));
    child.stderr.on('data', (data) => (errors += data));
    const kill = () => (child.kill('SIGKILL'), exited);
    onTestFinished(kill);
    return {
      kill,
      type: (command) => child.stdin.write(`${JSON.stringify(command)}\n`),
      complains: (words) => vi.waitFor(() => expect(errors).toContain(words), PATIENCE),
      async shows(line) {
        const last = () => lines.trimEnd().split('\n').at(-1);
        await vi.waitFor(() => child.exitCode === null && expect(last(), errors).toBe(line), PATIENCE);
        expect(last(), errors).toBe(line);
      },
    };
  };
}
