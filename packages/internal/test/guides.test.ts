// The guides' hosts and devices, saved and run as a reader would, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { root } from '../../../scripts/packages.mjs';
import { scratchFolder, writeFiles } from '../../../test/support/scratch';

const scratch = scratchFolder('guides');

// Only to end a wait that will never be over. A new database takes long on a busy machine.
const PATIENCE = { timeout: 300_000, interval: 20 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `${port}`;
}

/** Saves a guide's scripts in a new project. Gives a function that starts one, and one that reads a device's file. */
async function project(name, page, dependencies) {
  const [folder, library] = [join(scratch, name), join(root, 'packages', name)];
  const guide = readFileSync(join(library, 'docs', page), 'utf8');
  writeFiles(
    folder,
    Object.fromEntries([...guide.matchAll(/`(\w+\.mjs)`.*?```js\n(.*?)```/gs)].map(([, file, code]) => [file, code])),
  );
  for (const each of [`@games/${name}`, ...dependencies]) {
    const link = join(folder, 'node_modules', each);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dependencies.includes(each) ? join(library, 'node_modules', each) : library, link, 'junction');
  }
  const env = { ...process.env, PORT: await freePort() };

  function start(...args) {
    // Optimising the database's WebAssembly would cost more than these few queries do.
    const child = spawn(process.execPath, ['--liftoff-only', ...args], { cwd: folder, env });
    const exited = once(child, 'close');
    let [lines, errors] = ['', ''];
    child.stdout.on('data', (data) => (lines += data));
    child.stderr.on('data', (data) => (errors += data));
    const kill = () => (child.kill('SIGKILL'), exited);
    onTestFinished(kill);
    return {
      kill,
      type: (...commands) =>
        commands.forEach((each) => child.stdin.write(`${each.type ? JSON.stringify(each) : each}\n`)),
      async shows(line) {
        const last = () => lines.trimEnd().split('\n').at(-1);
        await vi.waitFor(() => child.exitCode === null && expect(last(), errors).toBe(line), PATIENCE);
        expect(last(), errors).toBe(line);
      },
    };
  }
  return { start, logOf: (key) => JSON.parse(readFileSync(join(folder, `${key}.json`), 'utf8')).events };
}

it('the tennis scoreboard loses no point when its host and a device are killed', async () => {
  const { start, logOf } = await project('tennis-scoring', 'devices.md', ['@electric-sql/pglite']);
  const host = start('host.mjs');
  await host.shows('Ready');
  const [one, two] = [start('umpire.mjs', 'one'), start('umpire.mjs', 'two')];
  one.type('a', 'a');
  for (const umpire of [one, two]) await umpire.shows('30-Love 0 pending, 0 set aside');

  await host.kill();
  one.type('b');
  two.type('a', 'undo', 'b');
  await one.shows('30-15 1 pending, 0 set aside');
  await two.shows('30-15 3 pending, 0 set aside');
  await Promise.all([one.kill(), two.kill()]);

  // No device is left to tell the new host what the old one had confirmed.
  await start('host.mjs').shows('Ready');
  const spectator = start('umpire.mjs', 'guest');
  await spectator.shows('30-Love 0 pending, 0 set aside');
  spectator.type('undo');
  await spectator.shows('30-Love 0 pending, 1 set aside');

  await start('umpire.mjs', 'one').shows('30-15 0 pending, 0 set aside');
  const again = start('umpire.mjs', 'two');
  await again.shows('30-15 0 pending, 3 set aside');
  again.type('resend');
  await spectator.shows('30-30 0 pending, 1 set aside');
  expect(logOf('guest').map(({ type, player }) => player ?? type)).toEqual(['a', 'a', 'b', 'a', 'undo', 'b']);
});

it('the online duel goes on when its host is killed, and no spectator undoes the win', async () => {
  const { start, logOf } = await project('grid-duel', 'online.md', ['@electric-sql/pglite', 'ws']);
  const move = (player) => ({ type: 'move', player, step: [player === 1 ? 1 : -1, 0] });
  const host = start('host.mjs');
  await host.shows('Ready');
  const [one, two] = [start('player.mjs', 'one'), start('player.mjs', 'two')];
  one.type(move(1));
  await two.shows('.1...2 0 pending, 0 set aside');
  two.type(move(2));
  await one.shows('.1..2. 0 pending, 0 set aside');

  // Player 1 may not send player 2's move, so the game can only go on if the database has kept it.
  await Promise.all([host.kill(), two.kill()]);
  one.type(move(1));
  await one.shows('..1.2. 1 pending, 0 set aside');
  await start('host.mjs').shows('Ready');
  await one.shows('..1.2. 0 pending, 0 set aside');

  const again = start('player.mjs', 'two');
  await again.shows('..1.2. 0 pending, 0 set aside');
  again.type(move(2));
  await one.shows('..12.. 0 pending, 0 set aside');
  one.type(move(1));

  const spectator = start('player.mjs', 'guest');
  await spectator.shows('...1.. 0 pending, 0 set aside');
  spectator.type({ type: 'undo' });
  await spectator.shows('...1.. 0 pending, 1 set aside');
  expect(logOf('guest').map(({ player }) => player)).toEqual([1, 2, 1, 2, 1]);
});
