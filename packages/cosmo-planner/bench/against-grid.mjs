import assert from 'node:assert/strict';
import { cosmoFly } from '@games/testkit';
import { medianMs } from '../../../scripts/bench/measure.mjs';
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
  let [ms, gridMs] = [0, 0];
  // In turns, so that a busy moment on the machine slows both.
  for (const level of shared) {
    gridMs += medianMs(() => gridSearch(level), 100) / shared.length;
    ms += medianMs(() => solve(level), 100) / shared.length;
  }
  const times =
    shared.length > 0
      ? `; ${(gridMs / ms).toFixed(1)}x (${ms.toPrecision(2)} ms against ${gridMs.toPrecision(2)})`
      : '';
  return { work: `20 pipes, ${slack} px of slack`, measured: `passes ${LEVELS}, the grid ${shared.length}${times}` };
}

export function* againstGrid() {
  for (const slack of [20, 2, 0.25]) yield against(slack);
}
