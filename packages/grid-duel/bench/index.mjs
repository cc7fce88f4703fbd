import { bundleKb } from '../../../scripts/bench/bundle-size.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { syncRows } from '../../../scripts/bench/sync.mjs';
import { Duel } from '../dist/index.js';
import * as sync from '../dist/sync.js';
import { moveRows } from './moves.mjs';
import { solverRows } from './solver.mjs';

const kb = bundleKb(new URL('../dist/index.js', import.meta.url));

report('@games/grid-duel', [
  ...moveRows(),
  ...(await syncRows(
    sync,
    () => new Duel({ width: 9 }),
    ({ state }) => ({ type: 'move', player: state.turn, step: [0, 0] }),
  )),
  ...solverRows(),
  { work: 'Main entry point, minified and gzipped', measured: `${kb.toFixed(2)} kB` },
]);
