import { games } from '@games/cosmo-physics/games';
import { checkGame } from '@games/cosmo-planner/report';

const game = games['flappy-bird-gymnasium']; // Or parseGame(text).
const narrow = { ...game, endless: { ...game.endless, gap: 60 } };

// The report also has `scores` for each audience, and what was `assumed`.
const { verdict, cures } = checkGame(narrow);
console.log(verdict); // unbeatable
console.log(cures.some(({ vary }) => vary === 'gap')); // true
