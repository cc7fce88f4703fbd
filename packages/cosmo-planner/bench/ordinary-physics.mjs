import assert from 'node:assert/strict';
import { cosmoFly } from '@games/testkit';
import { elapsedMs, median } from '../../../scripts/bench/measure.mjs';
import { createPilot, proveImpassable, solve, verifyProof } from '../dist/index.js';
import { beyond, ordinary, TUNINGS } from './levels.mjs';
import { timesRow } from './yardstick.mjs';

const SIZES = [
  [30, 100],
  [60, 1],
  [60, 10],
  [60, 100],
  [144, 1],
  [144, 10],
];
const TIME_LIMIT_MS = 15;

export function* ordinaryPhysics() {
  const cases = TUNINGS.flatMap((tuning, seed) =>
    SIZES.map(([fps, pipes]) => ({ pipes, level: ordinary(seed, tuning, fps, pipes) })),
  );
  const safest = cases.map((row) => elapsedMs(() => (row.best = solve(row.level, { objective: 'safest' }))));
  for (const { level, best } of cases) assert.equal(cosmoFly(level, best.bounces).margin, best.margin);
  yield timesRow('Ordinary physics, safest flight', safest);
  const refusals = cases.map(({ level, best }) =>
    elapsedMs(() => assert.ok(!solve(beyond(level, best.margin, 0.002)).passable)),
  );
  yield timesRow('Ordinary physics, refusal 0.002 px beyond it', refusals);

  for (const pixels of [0.5, 0.002]) {
    const sizes = cases
      .filter(({ pipes }) => pipes === 100)
      .map(({ level, best }) => {
        const shut = beyond(level, best.margin, pixels);
        const proof = JSON.stringify(proveImpassable(shut));
        assert.ok(verifyProof(shut, proof));
        return proof.length / 1000;
      });
    yield {
      work: `A proof for 100 pipes, short by ${pixels} px`,
      measured: `${median(sizes).toFixed(1)} kB, worst ${Math.max(...sizes).toFixed(0)} kB`,
    };
  }

  const options = { objective: 'safest', timeLimitMs: TIME_LIMIT_MS };
  const calls = TUNINGS.flatMap((tuning) => [ordinary(0, tuning, 144, 10), ordinary(0, tuning, 60, 3000)]).flatMap(
    (level) => [
      () => assert.throws(() => solve(level, options), { code: 'time-limit' }),
      () => createPilot(options)(level),
    ],
  );
  const worst = Math.max(...calls.map((call) => median([1, 2, 3, 4, 5].map(() => elapsedMs(call)))));
  yield {
    work: `A call with a limit of ${TIME_LIMIT_MS} ms`,
    measured: `at most ${(worst / TIME_LIMIT_MS).toFixed(2)} times the limit`,
  };
}
