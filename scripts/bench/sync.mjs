import assert from 'node:assert/strict';
import { median } from './measure.mjs';

const SYNCS = 10;
const ROUNDS = 300;

/**
 * Rows for the time of a sync of one event into a log of 100 and of 10,000, through JSON and a store that does nothing.
 * `change(game)` gives a command that is always legal. The two lengths alternate, to share any noise.
 */
export async function syncRows({ createHost, createDevice }, create, change) {
  async function open(length) {
    const game = create();
    const host = createHost(game, { id: 'bench', allow: () => true, store() {} });
    const send = async (request) => JSON.stringify(await host.receive(JSON.stringify(request)));
    const device = createDevice(create(), { id: 'bench', send });
    for (let count = 0; count < length; count++) device.apply(change(device.game));
    await device.sync();
    return async () => {
      const start = performance.now();
      for (let count = 0; count < SYNCS; count++) {
        device.apply(change(device.game));
        await device.sync();
      }
      const ms = (performance.now() - start) / SYNCS;
      assert.deepEqual([game.head, device.setAside], [device.game.head, []]);
      return ms;
    };
  }

  const timeLong = await open(10_000);
  const [short, long] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    short.push(await (await open(100))());
    long.push(await timeLong());
  }
  return [
    { work: 'Sync of one event into a log of 100', measured: `${(1000 * median(short)).toFixed(0)} µs` },
    { work: 'Into a log of 10,000, over that', measured: (median(long) / median(short)).toFixed(2) },
  ];
}
