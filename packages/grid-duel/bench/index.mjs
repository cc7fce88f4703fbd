import { bundleKb } from '../../../scripts/bench/bundle-size.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { moveRows } from './moves.mjs';
import { solverRows } from './solver.mjs';

const kb = bundleKb(new URL('../dist/index.js', import.meta.url));

report('@games/grid-duel', [
  ...moveRows(),
  ...solverRows(),
  { work: 'Main entry point, minified and gzipped', measured: `${kb.toFixed(2)} kB` },
]);
