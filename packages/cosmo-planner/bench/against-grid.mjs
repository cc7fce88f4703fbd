import assert from 'node:assert/strict';
import { cosmoFly } from '@games/testkit';
import { medianMs } from '../../../scripts/bench/measure.mjs';
import { solve } from '../dist/index.js';
import { gridSearch } from './grid-search.mjs';
import { fitted, seeds } from './levels.mjs';
import { gridMs } from './yardstick.mjs';

const twelve = (pipes, slack) => seeds(12).map((seed) => fitted(seed, pipes, slack));

/** The grid search gives up on narrow levels, so it is timed on `wide` ones of the same length, which it can fly. */
function against(work, levels, options, wide) {
  for (const level of levels) assert.equal(cosmoFly(level, solve(level, options).bounces).status, 'passed');
  let [ms, baselineMs] = [0, 0];
  // In turns, so that a busy moment on the machine slows both.
  for (const [index, level] of levels.entries()) {
    baselineMs += gridMs(wide[index]) / levels.length;
    ms += medianMs(() => solve(level, options), 100) / levels.length;
  }
  const ratio = baselineMs / ms;
  return {
    work,
    measured: `${ratio.toFixed(ratio < 10 ? 1 : 0)}x (${ms.toPrecision(2)} ms against ${baselineMs.toPrecision(2)})`,
  };
}

export function* againstGrid() {
  const wide = twelve(20, 20);
  yield against('20 pipes, 20 px of slack', wide, {}, wide);
  yield against('20 pipes, 2 px of slack', twelve(20, 2), {}, wide);
  yield against('20 pipes, no slack', twelve(20, 0), {}, wide);
  yield against('3 pipes, 5 px of slack, safest flight', twelve(3, 5), { objective: 'safest' }, twelve(3, 5));
  yield {
    work: 'The grid search, 0.25 px of slack',
    measured: `${twelve(20, 0.25).filter(gridSearch).length} of 12 passed`,
  };
}
