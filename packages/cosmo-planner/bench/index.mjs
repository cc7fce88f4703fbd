// Runs the parts named on the command line, or all.
import { report } from '../../../scripts/bench/report.mjs';
import { againstGrid } from './against-grid.mjs';
import { longLevels } from './long-levels.mjs';
import { ordinaryPhysics } from './ordinary-physics.mjs';
import { people } from './people.mjs';
import { pilots } from './pilots.mjs';
import { realGames } from './real-games.mjs';

const PARTS = { grid: againstGrid, ordinary: ordinaryPhysics, games: realGames, long: longLevels, pilots, people };
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  report(`@games/cosmo-planner, ${name}`, [...PARTS[name]()]);
}
