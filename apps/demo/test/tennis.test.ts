import { TennisGame } from '@games/tennis-scoring';
import { expect, it } from 'vitest';
import { shownPlayers } from '../src/tennis/names';
import { Scoresheet } from '../src/tennis/scoresheet';
import { undoTrailOf } from '../src/tennis/undo-trail';
import { describeEvent, explainCorrection, percents } from '../src/tennis/wording';

const playersOf = (...names) => names.map((name, side) => ({ id: 'ab'[side], name }));

function gameAfter(winners) {
  const game = new TennisGame({ players: playersOf('Ana', 'Bo') });
  for (const id of winners) game.recordPoint(id);
  return game;
}

it.each([
  ['Ana', 'Bo', ['Ana', 'Bo']],
  ['Alex', 'alex ', ['Alex (1)', 'alex (2)']],
  ['Zoë', 'Zoe\u0308', ['Zoë (1)', 'Zoe\u0308 (2)']],
  [
    'Riverside Lawn Tennis and Croquet Club A',
    'Riverside Lawn Tennis and Croquet Club B',
    ['Riverside Lawn T… Croquet Club A', 'Riverside Lawn T… Croquet Club B'],
  ],
  [
    'Riverside Lawn Tennis A and Croquet Club B',
    'Riverside Lawn Tennis B and Croquet Club B',
    ['Riverside Lawn T… Croquet Club B (1)', 'Riverside Lawn T… Croquet Club B (2)'],
  ],
])('tells %j from %j', (one, two, names) => {
  expect(shownPlayers(playersOf(one, two)).map(({ name }) => name)).toEqual(names);
});

it('knows what stays undone after the redo list is dropped', () => {
  const game = gameAfter('ab');
  for (const type of ['undo', 'undo', 'redo', 'point', 'undo', 'redo'])
    game.apply(type === 'point' ? { type, player: 'a' } : { type });
  const { undone, targets } = undoTrailOf(game.events);
  expect([[...undone], Object.fromEntries(targets)]).toEqual([[2], { 3: 2, 4: 1, 5: 1, 7: 6, 8: 6 }]);
});

it('words the notes and new names of an imported game, which an undo passes over', () => {
  const game = gameAfter('a');
  game.annotate(1, { note: 'Ace' });
  game.rename('a', 'Anna');
  game.undo();
  expect(game.events.map((event) => describeEvent(game, event, undoTrailOf(game.events)))).toEqual([
    'Point to Anna',
    'Note on #1',
    'The first player is now called Anna',
    'Undo of #1',
  ]);
});

it.each([
  ['aaabb', false, 4, 'a', 'Ana would have won before point #5. First strike that point and any after it.'],
  ['aaabbbab', false, 4, null, 'Ana would have won before point #8.'],
  ['aaab', true, 4, 'a', 'Ana would have won before the game was awarded. Undo the award first.'],
  ['aaabb', true, 4, 'a', 'any after it, and undo the award.'],
])('names what stands in the way of a correction: %s, awarded %s', (winners, awarded, seq, holder, words) => {
  const game = gameAfter(winners);
  if (awarded) game.awardGame('b');
  expect(explainCorrection(game, seq, holder, game.correct(seq, holder).reason)).toContain(words);
});

it.each([
  [0.996, false, ['>99%', '<1%']],
  [0, false, ['<1%', '>99%']],
  [0.605, false, ['61%', '39%']],
  [1, true, ['100%', '0%']],
])('shows a chance of %d, decided %s', (chance, decided, shown) => {
  expect(percents(chance, decided)).toEqual(shown);
});

const sheetOf = (names, onServe) => new Scoresheet(new TennisGame({ players: playersOf(...names) }), onServe);

it.each([
  [
    ['Bo', 'Ana'],
    [55, 85],
  ],
  [
    ['Cy', 'Di'],
    [60, 70],
  ],
  [
    ['Alex', 'Alex'],
    [30, 40],
  ],
])('gives %j the serve that each had last', (names, onServe) => {
  const past = [
    sheetOf(['Ana', 'Bo'], [85, 55]),
    sheetOf(['Di', 'Ana'], [70, 20]),
    sheetOf(['Alex', 'Alex'], [30, 40]),
  ];
  expect(Scoresheet.after(past, sheetOf(names).game).onServe).toEqual(onServe);
});

it('saves the serve percentages in a file that the library still opens', () => {
  const saved = JSON.parse(JSON.stringify(new Scoresheet(gameAfter('ab'), [85, 55])));
  expect([Scoresheet.fromJSON(saved).onServe, TennisGame.fromJSON(saved).lastSeq]).toEqual([[85, 55], 2]);
  for (const onServe of [[85], [85, '55'], [0.85, 0.55], undefined]) {
    expect(() => Scoresheet.fromJSON({ ...saved, playground: { onServe } })).toThrow(
      'playground.onServe: expected two',
    );
  }
});
