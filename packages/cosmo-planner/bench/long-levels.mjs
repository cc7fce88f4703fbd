import assert from 'node:assert/strict';
import { parseLevel } from '@games/cosmo-physics';
import { elapsedMs, median, medianMs } from '../../../scripts/bench/measure.mjs';
import { generateLevel, solve } from '../dist/index.js';
import { beyond, fitted, scattered, seeds } from './levels.mjs';
import { peakMegabytes, runScript } from './processes.mjs';
import { timesRow } from './yardstick.mjs';

const [LEVELS, PIPES, TIME_LIMIT_MS] = [8, 1000, 5000];

const KINDS = {
  fitted: (seed) => fitted(seed, PIPES, 2),
  scattered: (seed) => scattered(seed, PIPES),
  'scattered, sliding ceiling': (seed) => scattered(seed, PIPES, { ceiling: 'slide' }),
  'scattered, capped fall': (seed) => scattered(seed, PIPES, { bounce: 'immediate', ceiling: 'open', maxFallSpeed: 8 }),
};

/** Undefined if it runs out of time. */
function safestOf(level) {
  try {
    let best;
    const ms = elapsedMs(() => (best = solve(level, { objective: 'safest', timeLimitMs: TIME_LIMIT_MS })));
    return { level, best, ms };
  } catch (error) {
    if (error.code === 'time-limit') return undefined;
    throw error;
  }
}

export function* longLevels() {
  const cost = (seed, pipes) => {
    const level = parseLevel(fitted(seed, pipes, 2));
    return medianMs(() => solve(level));
  };
  const growth = median(seeds(5).map((seed) => cost(seed, 5000) / cost(seed, 500)));
  yield { work: '5,000 pipes against 500', measured: `${growth.toFixed(1)}x the time` };
  yield { work: '10,000 pipes, 2 px of slack', measured: `${Math.round(peakMegabytes('any', 'fitted', 10_000))} MB` };

  for (const [kind, levelOf] of Object.entries(KINDS)) {
    const timed = seeds(LEVELS).map((seed) => safestOf(levelOf(seed)));
    const cases = timed.filter((row) => row !== undefined);
    const late = cases.length < timed.length ? ` (${timed.length - cases.length} more ran out of time)` : '';
    yield timesRow(
      `${PIPES} pipes, ${kind}, safest flight${late}`,
      cases.map(({ ms }) => ms),
    );
    // The hardest impassable levels are those that only just are.
    const blocked = cases.map(({ level, best }) =>
      elapsedMs(() => assert.ok(!solve(beyond(level, best.margin, 0.002)).passable)),
    );
    yield timesRow(`${PIPES} pipes, ${kind}, refusal`, blocked);
  }

  const input = JSON.stringify(seeds(2000).map((seed) => generateLevel({ seed, pipes: 20, margin: 1 + (seed % 10) })));
  const ms = elapsedMs(() =>
    assert.equal(runScript('../bin/cosmo.js', ['solve', '--fast', '-'], input).match(/: passable/g).length, 2000),
  );
  yield { work: '2,000 generated levels, cosmo solve --fast', measured: `${(ms / 1000).toFixed(1)} s` };
}
