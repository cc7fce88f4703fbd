import assert from 'node:assert/strict';
import { cosmoFly } from '@games/testkit';
import { median, medianMs } from '../../../scripts/bench/measure.mjs';
import { gridSearch } from './grid-search.mjs';
import { fitted } from './levels.mjs';

/** Milliseconds for the grid search on a level, once its flight has passed in the testkit's simulator. */
function gridMs(level, budgetMs = 100) {
  assert.equal(cosmoFly(level, gridSearch(level)).status, 'passed');
  return medianMs(() => gridSearch(level), budgetMs);
}

/** A row with the median and the worst of some times, and the worst in grid searches of one 20-pipe level, timed now. */
export function timesRow(work, times) {
  const worst = Math.max(...times);
  const searches = (worst / gridMs(fitted(1, 20, 20))).toPrecision(2);
  return { work, measured: `${shown(median(times))}, worst ${shown(worst)} = ${Number(searches)} grid searches` };
}

const shown = (ms) => (ms < 1000 ? `${Number(ms.toPrecision(2))} ms` : `${(ms / 1000).toFixed(1)} s`);
