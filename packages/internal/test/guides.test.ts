// The tennis guide's page is tested in a browser, with the demo.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../test/support/scratch';
import { TennisMatch } from '../../tennis-scoring/src/match';
import { createDevice } from '../../tennis-scoring/src/sync';
import { freePort, guideProject } from './guide-project';

const scratch = scratchFolder('guides');

it("the tennis club's two servers share two matches, and lose no point when they are killed", async () => {
  const folder = join(scratch, 'tennis');
  const start = guideProject(folder, 'tennis-scoring', 'devices.md', ['libsql']);
  const { matches } = await import(pathToFileURL(join(folder, 'matches.mjs')).href);
  const ports = [await freePort(), await freePort()];
  const servers = ports.map((port) => start(port, 'host.mjs'));
  for (const server of servers) await server.shows('Ready');

  const post = (port, id, key, body) =>
    fetch(`http://127.0.0.1:${port}/sync/${id}`, { method: 'POST', headers: { authorization: key }, body });
  function umpire(port, id, key, points = '') {
    async function send(request) {
      const response = await post(port, id, key, JSON.stringify(request));
      return response.ok ? response.text() : Promise.reject(new Error(await response.text()));
    }
    const device = createDevice(new TennisMatch(matches.get(id)), { id, send });
    for (const player of points) device.game.recordPoint(player);
    return device;
  }
  async function synced(device) {
    await device.sync();
    return [device.game.state.score, ...device.setAside.map(device.reasonFor)].join();
  }

  const one = umpire(ports[0], 'semi-1', 'one', 'aa');
  expect(await synced(one)).toBe('0-0 30-Love');
  expect(await synced(umpire(ports[1], 'semi-1', 'two', 'b'))).toBe('0-0 30-Love,stale');
  expect(await synced(umpire(ports[1], 'semi-2', 'one', 'a'))).toBe('0-0,not-allowed');
  expect(await synced(umpire(ports[1], 'semi-2', 'three', 'b'))).toBe('0-0 Love-15');
  await expect(umpire(ports[0], 'semi-1', 'expired').sync()).rejects.toThrow('Your key is not valid');
  expect((await post(ports[0], 'semi-1', '', ' '.repeat(100_001))).status).toBe(413);

  await Promise.all(servers.map(({ kill }) => kill()));
  one.game.recordPoint('b');
  await expect(one.sync()).rejects.toThrow();
  await start(ports[0], 'host.mjs').shows('Ready');
  // First a spectator, who cannot tell the new host what the old one had confirmed.
  expect([await synced(umpire(ports[0], 'semi-1', '')), await synced(one)]).toEqual(['0-0 30-Love', '0-0 30-15']);
});

it('the online duel goes on when its host is killed, opens a device once, and lets nobody undo a resignation', async () => {
  const project = guideProject(join(scratch, 'duel'), 'grid-duel', 'online.md', ['libsql', 'ws']);
  const port = await freePort();
  const player = (key, id = 'duel-1', folder = key) => project(port, `player.mjs ${id} ${key}`, folder);
  const move = (seat) => ({ type: 'move', player: seat, step: [seat === 1 ? 1 : -1, 0] });
  const host = project(port, 'host.mjs');
  await host.shows('Ready');
  const [one, two] = [player('one'), player('two')];
  one.type(move(1));
  await two.shows('.1...2 0 pending, 0 set aside');
  two.type(move(2));
  await one.shows('.1..2. 0 pending, 0 set aside');
  await player('one').complains('duel-1.db is open in another process');

  // Player 1 may not send player 2's move, so the game can only go on if the database has kept it.
  await Promise.all([host.kill(), two.kill()]);
  one.type(move(1));
  await one.shows('..1.2. 1 pending, 0 set aside');
  await one.kill();
  await project(port, 'host.mjs').shows('Ready');
  const expired = player('old', 'duel-1', 'one');
  await expired.complains('Your key is not valid');
  await expired.kill();
  await player('one').shows('..1.2. 0 pending, 0 set aside');

  const again = player('two');
  await again.shows('..1.2. 0 pending, 0 set aside');
  for (const type of ['resign', 'undo']) again.type({ type, player: 2 });
  await again.shows('..1.2. 0 pending, 1 set aside');

  const elsewhere = player('three', 'duel-2');
  elsewhere.type(move(1));
  await elsewhere.shows('.1...2 0 pending, 0 set aside');
});
