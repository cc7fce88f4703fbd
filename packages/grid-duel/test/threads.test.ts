import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { afterEach, describe, expect, it } from 'vitest';
import { Duel } from '../src/index';
import { SharedDuel } from '../src/shared';

// Node 20 runs no TypeScript in a worker, so the worker is bundled from the source.
const [{ text: workerCode }] = buildSync({
  entryPoints: [fileURLToPath(new URL('thread-jobs.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;

const running = [];
afterEach(() => Promise.all(running.splice(0).map((worker) => worker.terminate())));

/** Starts a thread for each job, and lets them all go at one moment. */
async function startThreads(duel, jobs) {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const workers = jobs.map(
    (job, id) => new Worker(workerCode, { eval: true, workerData: { ...job, id, gate, handle: duel.handle } }),
  );
  running.push(...workers);
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  const threads = workers.map((worker) => ({ worker, result: once(worker, 'message').then(([result]) => result) }));
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  return threads;
}

const resultsOf = (threads) => Promise.all(threads.map(({ result }) => result));

// An open board on which nobody can be captured or trapped, so that only the move limit ends the game.
const arena = (maxPlies) => ({ width: 256, height: 256, diagonal: true, stay: false, contact: 'block', maxPlies });

describe('SharedDuel in real threads', () => {
  it('accepts each of 100,000 plies once among four racers, and shows a reader no torn state', async () => {
    const shared = SharedDuel.create(arena(100_000));
    const jobs = ['watch', 'race', 'race', 'race', 'race'].map((job) => ({ job }));
    const [seen, ...racers] = await resultsOf(await startThreads(shared, jobs));

    const accepted = racers.flatMap((racer) => racer.accepted).sort((a, b) => a.ply - b.ply);
    expect(accepted).toHaveLength(100_000);
    expect(accepted.filter(({ ply }, at) => ply !== at)).toEqual([]);
    expect(racers.filter((racer) => racer.accepted.length > 0).length).toBeGreaterThan(1);
    expect(racers.flatMap(({ reasons }) => reasons).filter((reason) => reason !== 'stale')).toEqual([]);

    const replay = new Duel(shared.board);
    const realStates = new Set([JSON.stringify(replay.state)]);
    for (const { step } of accepted) realStates.add(JSON.stringify(replay.move(replay.state.turn, step).state));
    expect(replay.state).toEqual(shared.state);
    expect(seen.length).toBeGreaterThan(2);
    expect(seen.filter((state) => !realStates.has(state))).toEqual([]);
  });

  it('lets two threads take turns by sleeping', async () => {
    const shared = SharedDuel.create({ width: 5, maxPlies: 400 });
    const threads = await startThreads(
      shared,
      [1, 2].map((player) => ({ job: 'playSide', player })),
    );
    expect(await resultsOf(threads)).toEqual([200, 200]);
  });

  it('is not blocked by a thread that is terminated just before its swap', async () => {
    const shared = SharedDuel.create({ width: 5 });
    const [mover] = await startThreads(shared, [{ job: 'hang', at: 'compareExchange' }]);
    await mover.result;
    await mover.worker.terminate();
    expect(shared.move(1, [0, 0], { revision: 0 }).state.positions[0]).toEqual([0, 0]);
  });

  it('wakes both kinds of waiter when a thread is terminated between its swap and its notice', async () => {
    const shared = SharedDuel.create({ width: 5, maxPlies: 2 });
    const [sleeper] = await startThreads(shared, [{ job: 'playSide', player: 2 }]);
    const waiting = shared.waitForTurn(2);
    const [mover] = await startThreads(shared, [{ job: 'hang', at: 'notify' }]);
    await mover.result;
    await mover.worker.terminate();
    expect(await sleeper.result).toBe(1);
    expect((await waiting).positions[0]).toEqual([1, 0]);
  });

  it('plays on when a racer is terminated at an arbitrary point', async () => {
    const shared = SharedDuel.create(arena(null));
    const [victim] = await startThreads(shared, [{ job: 'race' }]);
    await expect.poll(() => shared.state.ply, { timeout: 60_000, interval: 5 }).toBeGreaterThan(0);
    await victim.worker.terminate();
    const { ply } = shared.state;
    for (let moves = 0; moves < 1000; moves++) shared.move(shared.state.turn, shared.legalMoves()[0]);
    expect(shared.state.ply).toBe(ply + 1000);
  });
});
