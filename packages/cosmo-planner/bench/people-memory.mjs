// Prints the peak megabytes of a process that forecasts a game, or finds the chance in a level of it: GAME [PIPES].
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { forecast, passChance } from '../dist/people.js';

const [name, pipes] = process.argv.slice(2);
if (pipes) passChance(sampleLevel(games[name], { seed: 1, pipes: Number(pipes) }), { precisionMs: 48 });
else forecast(games[name]);
console.log(process.resourceUsage().maxRSS / 1000);
