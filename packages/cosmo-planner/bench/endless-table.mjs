// Prints the table of the built-in games for docs/endless.md.
import { games, gameSources } from '@games/cosmo-physics/games';
import { gapLimits, judgeEndless } from '../dist/endless.js';

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
row('Game', 'Its gap', 'Verdict', 'Unbeatable up to', 'Safe from');
row(...Array(5).fill('---'));
for (const [name, game] of Object.entries(games)) {
  const { verdict, sight } = judgeEndless(game);
  const { unbeatableAt, safeAt } = gapLimits(game);
  const { fit } = gameSources[name];
  row(
    fit === 'covering' ? `${name} (covering)` : name,
    game.endless.gap,
    sight > 1 ? `${verdict}, sight ${sight}` : verdict,
    unbeatableAt,
    safeAt,
  );
}
