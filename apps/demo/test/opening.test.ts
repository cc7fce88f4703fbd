import { Duel } from '@games/grid-duel';
import { TennisGame } from '@games/tennis-scoring';
import { expect, it } from 'vitest';
import { OWN_GAME, viewableGame } from '../src/cosmo/endless/games';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { readLevels } from '../src/cosmo/levels';
import { MAX_FILE_BYTES, tryToOpen } from '../src/ui/opening';

const level = { ...EXAMPLES.easy, mapName: 'Café' };
const text = JSON.stringify(level, null, 2);
const utf16 = (source) => Buffer.from(source, 'utf16le');
const duel = new Duel({ width: 4 }).toJSON();
const tennis = new TennisGame({ players: ['a', 'b'].map((id) => ({ id, name: id })) }).toJSON();
const READERS = {
  level: readLevels,
  game: viewableGame,
  duel: (value) => Duel.fromJSON(value),
  tennis: (value) => TennisGame.fromJSON(value),
};

it.each([
  ['UTF-8', text],
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16 LE', utf16(`\ufeff${text}`)],
  ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
  ['a list', `[${text}]`],
])('opens a map in %s', async (_name, content) => {
  let levels;
  const open = (value) => (levels = readLevels(value));
  expect([await tryToOpen('map', new Blob([content]), { wants: 'level', open }), levels]).toEqual([null, [level]]);
});

it.each([
  ['level', new Blob([]), 'It is empty. Choose a Cosmo level'],
  ['duel', new Blob(['x'], { type: 'image/png' }), 'It is a picture. Choose a saved duel'],
  ['level', new Blob([new Uint8Array(MAX_FILE_BYTES + 1)]), 'larger than the 4 MB'],
  ['level', new Blob([text.slice(0, -9)]), 'cut short'],
  ['level', duel, 'It is a saved duel, not a Cosmo level. Load it on the Duel page.'],
  ['duel', tennis, 'It is a saved tennis game, not a saved duel. Import it on the Tennis page.'],
  ['tennis', [level], 'It is a Cosmo level, not a saved tennis game.'],
  [
    'level',
    OWN_GAME,
    'It is an endless Cosmo game, not a Cosmo level. Open it on the Cosmo page, under “Endless game”.',
  ],
  ['game', { ...OWN_GAME, pipeSpeed: 0 }, 'It is an endless Cosmo game, but a part is missing or wrong'],
  ['game', { format: '@games/cosmo-planner/endless-proof' }, 'It is a proof'],
  ['level', [3, 20], 'It is a Cosmo flight plan'],
  ['level', { format: '@games/cosmo-planner/proof' }, 'It is a proof'],
  ['duel', { name: 'demo' }, 'data of another kind'],
  ['tennis', null, 'data of another kind'],
  ['duel', { ...duel, version: 99 }, 'from a newer version'],
  ['tennis', { ...tennis, version: 99 }, 'from a newer version'],
  ['tennis', { ...tennis, players: [] }, 'a part is missing or wrong'],
  ['level', [level, { ...level, pipeSpeed: 0.001 }], 'at most 100,000 frames. The cosmo command takes more.'],
])('says what a file is and what to do, where a %s is wanted (%#)', async (wants, content, words) => {
  const file = content instanceof Blob ? content : new Blob([JSON.stringify(content)]);
  const problem = await tryToOpen('file', file, { wants, open: READERS[wants] });
  expect(problem.text).toContain(words);
  expect(problem.text).not.toContain('expected');
});
