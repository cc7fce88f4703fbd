import assert from 'node:assert/strict';
import { cosmoFly } from '@games/testkit';
import { median, medianMs } from '../../../scripts/bench/measure.mjs';
import { solve } from '../dist/index.js';
import { gridSearch } from './grid-search.mjs';
import { fitted, seeds } from './levels.mjs';

const LEVELS = 48;

const passes = (level, bounces) => Boolean(bounces) && cosmoFly(level, bounces).status === 'passed';

/** Both are timed on the same levels: those that the grid search passes. */
function against(slack) {
  const levels = seeds(LEVELS).map((seed) => fitted(seed, 20, slack));
  for (const level of levels) assert.ok(passes(level, solve(level).bounces));
  const shared = levels.filter((level) => passes(level, gridSearch(level)));
  // In turns, so that a busy moment on the machine slows both.
  const times = shared.map((level) => [medianMs(() => solve(level), 100), medianMs(() => gridSearch(level), 100)]);
  const [ms, gridMs] = [0, 1].map((side) => times.reduce((sum, pair) => sum + pair[side], 0) / shared.length);
  const typical = median(times.map(([own, grid]) => grid / own));
  return {
    work: `20 pipes, ${slack} px of slack`,
    measured:
      `passes ${LEVELS}, the grid ${shared.length}; ${ms.toPrecision(2)} ms against ${gridMs.toPrecision(2)}, ` +
      `${(gridMs / ms).toFixed(1)}x in all and ${typical.toFixed(1)}x on the median level`,
  };
}

export function* againstGrid() {
  for (const slack of [20, 2, 0.25]) yield against(slack);
}
