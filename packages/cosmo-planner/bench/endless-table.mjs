// Prints the table of the seven games for docs/endless.md.
import { games, gameSources } from '@games/cosmo-physics/games';
import { gapLimits, judgeEndless } from '../dist/endless.js';

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
row('Game', 'Preset', 'Its gap', 'Verdict', 'Unbeatable up to', 'Safe from');
row(...Array(6).fill('---'));
for (const [name, game] of Object.entries(games)) {
  const { verdict, sight } = judgeEndless(game);
  const { unbeatableAt, safeAt } = gapLimits(game);
  const { url, fit } = gameSources[name];
  row(`[${name}](${url})`, fit, game.endless.gap, sight ? `${verdict}, sight ${sight}` : verdict, unbeatableAt, safeAt);
}
