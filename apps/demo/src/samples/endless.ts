import { games } from '@games/cosmo-physics/games';
import { judgeEndless, verifyEndless } from '@games/cosmo-planner/endless';

const game = games['flappy-bird-gymnasium']; // Or parseGame(text).

const judgement = judgeEndless(game);
if (judgement.verdict === 'safe') console.log(verifyEndless(game, judgement.proof)); // true

// gapLimits(game) finds where the verdict turns, and createEndlessPilot(game) flies for ever.
const narrow = { ...game, endless: { ...game.endless, gap: 60 } };
console.log(judgeEndless(narrow).verdict); // unbeatable
