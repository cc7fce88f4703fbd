// The library's `SharedDuel` between a page and a worker. The demo does not use it, so the test brings its own page.
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { visit } from './browser';

const [{ text: library }] = buildSync({
  stdin: { contents: "export * from '@games/grid-duel/shared';", resolveDir: import.meta.dirname },
  bundle: true,
  globalName: 'games',
  write: false,
}).outputFiles;

const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

// Plays player 2 by blocking. Its sleeps have no time limit, so only a notice from the page can end one.
const WORKER = `${library}
  const wait = Atomics.wait;
  const wakes = [];
  Atomics.wait = (words, index, seen) => wakes.push(wait(words, index, seen));
  onmessage = ({ data }) => {
    const duel = games.SharedDuel.attach(data);
    while (!duel.waitForTurnSync(2).outcome) duel.move(2, [-1, 0]);
    postMessage({ state: duel.state, wakes });
  };`;

async function openPage(headers: Record<string, string>) {
  const page = await visit('duel');
  const url = new URL('shared-duel', page.url()).href;
  await page.route(url, (route) => route.fulfill({ headers, contentType: 'text/html', body: '<title>Duel</title>' }));
  await page.goto(url);
  await page.addScriptTag({ content: library });
  return page;
}

it('plays a game between a page and a worker, which each move wakes', async () => {
  const page = await openPage(ISOLATED);
  const { state, fromWorker } = await page.evaluate(async (source) => {
    const duel = globalThis.games.SharedDuel.create({ width: 40 });
    const worker = new globalThis.Worker(URL.createObjectURL(new Blob([source])));
    const finished = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    worker.postMessage(duel.handle);
    while (!(await duel.waitForTurn(1, { timeoutMs: 20_000 })).outcome) {
      // Gives the worker time to fall asleep.
      await new Promise((resolve) => setTimeout(resolve, 10));
      duel.move(1, [1, 0]);
    }
    return { state: duel.state, fromWorker: await finished };
  }, WORKER);
  expect(state).toMatchObject({ ply: 39, outcome: { winner: 1, by: 'capture' } });
  expect(fromWorker.state).toEqual(state);
  expect(fromWorker.wakes).toContain('ok');
});

it('says what a page without the headers lacks', async () => {
  const page = await openPage({});
  const creating = page.evaluate(() => globalThis.games.SharedDuel.create({ width: 5 }));
  await expect(creating).rejects.toThrow(/cross-origin isolated/);
});
