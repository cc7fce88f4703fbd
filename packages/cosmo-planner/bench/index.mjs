import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { paramsAt, parseLevel } from '@games/cosmo-physics';
import { cosmoFly } from '@games/testkit';
import { elapsedMs, median, medianMs } from '../../../scripts/bench/measure.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { createPilot, generateLevel, shortfall, shouldBounce, solve } from '../dist/index.js';
import { gridSearch } from './grid-search.mjs';
import { closed, fitted, scattered, seeds } from './levels.mjs';

const SAFEST = { objective: 'safest' };
const twelve = (pipes, slack) => seeds(12).map((seed) => fitted(seed, pipes, slack));
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const node = (script, args, input) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** The grid search gives up early on narrow levels, so it is timed on `yardsticks`: levels as long, which it can pass. */
function againstGrid(work, levels, options, yardsticks, least) {
  for (const level of levels) assert.equal(cosmoFly(level, solve(level, options).bounces).status, 'passed');
  let [ms, gridMs] = [0, 0];
  // In turns, so that a busy moment on the machine slows both.
  for (const [index, level] of levels.entries()) {
    gridMs += medianMs(() => gridSearch(yardsticks[index]), 100) / levels.length;
    ms += medianMs(() => solve(level, options), 100) / levels.length;
  }
  const ratio = gridMs / ms;
  const measured = `${ratio.toFixed(ratio < 10 ? 2 : 0)}x (${ms.toPrecision(2)} ms against ${Math.round(gridMs)})`;
  return { work, measured, target: `${least}x`, met: ratio >= least };
}

function growth() {
  const cost = (seed, pipes) => {
    const level = parseLevel(fitted(seed, pipes, 2));
    return medianMs(() => solve(level));
  };
  const ratio = median(seeds(5).map((seed) => cost(seed, 5000) / cost(seed, 500)));
  return {
    work: '5,000 pipes against 500',
    measured: `${ratio.toFixed(1)}x the time`,
    target: '13x at most',
    met: ratio <= 13,
  };
}

function lookUp() {
  const level = parseLevel(fitted(0, 5, 6));
  const frames = [];
  cosmoFly(level, (state) => shouldBounce(frames[frames.push(paramsAt(level, state)) - 1]));
  const micros = (1000 * medianMs(() => frames.forEach(shouldBounce))) / frames.length;
  return {
    work: 'shouldBounce after its first frame',
    measured: `${micros.toFixed(2)} µs`,
    target: '2 µs',
    met: micros < 2,
  };
}

function batch() {
  const input = JSON.stringify(
    seeds(10_000).map((seed) => generateLevel({ seed, pipes: 20, margin: 1 + (seed % 10) })),
  );
  const ms = elapsedMs(() =>
    assert.equal(node('../bin/cosmo.js', ['solve', '--fast', '-'], input).match(/: passable/g).length, 10_000),
  );
  return {
    work: '10,000 generated levels, cosmo solve --fast',
    measured: seconds(ms),
    target: '30 s',
    met: ms < 30_000,
  };
}

function memory() {
  const megabytes = Number(node('peak-memory.mjs', []));
  return {
    work: '10,000 pipes, 2 px of slack',
    measured: `${Math.round(megabytes)} MB`,
    target: '300 MB',
    met: megabytes < 300,
  };
}

function* longLevels(kind, levelOf) {
  const levels = seeds(20).map(levelOf);
  const slowest = (work, times) => ({
    work: `1,000 pipes, ${kind}, ${work}`,
    measured: `${seconds(median(times))}, worst ${seconds(Math.max(...times))}`,
    target: '5 s',
    met: Math.max(...times) < 5000,
  });
  yield slowest(
    'safest flight',
    levels.map((level) => elapsedMs(() => assert.ok(solve(level, SAFEST).passable))),
  );
  // The hardest impassable levels are those that only just are.
  const blocked = levels.map((level) => {
    const shut = closed(level, Math.min(...level.pipes.map(({ gap }) => gap)) / 2);
    return closed(shut, 0.002 - shortfall(shut));
  });
  yield slowest(
    'blocked frame',
    blocked.map((level) => elapsedMs(() => assert.ok(!solve(level).passable))),
  );
}

/** With a capped fall the exact search has no shortcut, so each level is given up after 20 s. */
function cappedFall() {
  const rules = { bounce: 'immediate', ceiling: 'open', maxFallSpeed: 8 };
  const times = seeds(3).map((seed) => {
    try {
      return elapsedMs(() => solve(scattered(seed, 1000, rules), { ...SAFEST, timeLimitMs: 20_000 }));
    } catch (error) {
      if (error.code !== 'time-limit') throw error;
      return Infinity;
    }
  });
  return {
    work: '1,000 pipes, scattered, capped fall, safest flight',
    measured: times.map((ms) => (ms === Infinity ? 'over 20 s' : seconds(ms))).join(', '),
    target: '5 s',
    met: Math.max(...times) < 5000,
  };
}

function partialSight(count) {
  const passed = seeds(200).filter((seed) => {
    const level = fitted(seed, 10, 6);
    const pilot = createPilot({ partialMap: true });
    const visible = (x) => level.pipes.filter(({ position }) => position + level.pipeWidth >= x).slice(0, count);
    const fly = ({ x, y, velocity }) =>
      pilot({ ...level, cosmo: { ...level.cosmo, x, y, velocity }, pipes: visible(x) });
    return cosmoFly(level, fly).status === 'passed';
  });
  return { work: `10 pipes, 6 px of slack, seeing ${count}`, measured: `${passed.length} of 200 passed` };
}

const wide = twelve(20, 20);
report('@games/cosmo-planner', [
  againstGrid('20 pipes, 20 px of slack', wide, {}, wide, 2000),
  againstGrid('20 pipes, 2 px of slack', twelve(20, 2), {}, wide, 500),
  againstGrid('20 pipes, no slack', twelve(20, 0), {}, wide, 5),
  againstGrid('3 pipes, 5 px of slack, safest flight', twelve(3, 5), SAFEST, twelve(3, 5), 3),
  { work: 'The grid search, 0.25 px of slack', measured: `${twelve(20, 0.25).filter(gridSearch).length} of 12 passed` },
  growth(),
  lookUp(),
  batch(),
  memory(),
  ...longLevels('fitted', (seed) => fitted(seed, 1000, 2)),
  ...longLevels('scattered', (seed) => scattered(seed, 1000)),
  ...longLevels('scattered, sliding ceiling', (seed) => scattered(seed, 1000, { ceiling: 'slide' })),
  cappedFall(),
  partialSight(2),
  partialSight(3),
]);
