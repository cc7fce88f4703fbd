import assert from 'node:assert/strict';
import { processorMs } from '../../../scripts/bench/measure.mjs';
import { TennisGame } from '../dist/index.js';
import { createDevice, createHost } from '../dist/sync.js';

const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];

/** A device at an endless deuce, whose host allows nothing. */
function deviceWith(points) {
  const host = createHost(new TennisGame({ players }), { id: 'bench', allow: () => false, store() {} });
  const device = createDevice(new TennisGame({ players }), { id: 'bench', send: host.receive });
  for (let point = 0; point < points; point++) device.game.recordPoint(players[point % 2].id);
  return device;
}

async function reasonsMs(count) {
  const device = deviceWith(count);
  await device.sync();
  assert.equal(device.setAside.length, count);
  globalThis.gc();
  return processorMs(() => device.setAside.map(device.reasonFor), 1000);
}

function heapMb() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

/** Strikes and restores the first of a tenth as many points, so that the replays grow too. */
function correctionsMb(count) {
  const before = heapMb();
  const device = deviceWith(count / 10);
  for (let done = 0; done < count; done++) device.game.correct(1, done % 2 ? 'a' : null, { restore: true });
  const used = heapMb() - before;
  assert.equal(device.pending.length, count + count / 10);
  return used;
}

export async function deviceGrowthRows() {
  const times = [await reasonsMs(20_000), await reasonsMs(200_000)];
  const sizes = [3000, 30_000].map(correctionsMb);
  return [
    {
      work: '`reasonFor` of 20,000 changes, and of 200,000',
      measured: times.map((ms) => `${ms.toFixed(1)} ms`).join(', '),
    },
    {
      work: 'Heap for 3,000 corrections, and for 30,000',
      measured: sizes.map((mb) => `${mb.toFixed(1)} MB`).join(', '),
    },
  ];
}
