import { expect, it } from 'vitest';
import { noAd, TennisGame, tiebreak } from '../src';

const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];
const errorWith = (code, path) => expect.objectContaining({ name: 'TennisError', code, path });

it.each([
  ['polcy', noAd()],
  ['firstServer', 'b'],
])('throws for the set-up key %s instead of scoring another game', (key, value) => {
  expect(() => new TennisGame({ players, [key]: value })).toThrow(errorWith('invalid-setup', key));
});

it('takes null for an absent option', () => {
  const game = new TennisGame({ players, policy: null, server: null, clock: null, other: null });
  expect([game.policy.id, game.firstServer, game.recordPoint('a', null).ok]).toEqual(['standard', 'a', true]);
  for (const options of [null, { policies: null, clock: null }]) {
    expect(TennisGame.fromJSON(game.toJSON(), options).undo().ok).toBe(true);
  }
  for (const options of [null, { to: null, ends: null }]) expect(tiebreak(options).options).toEqual(tiebreak().options);
});

it('throws for load options that are no object', () => {
  expect(() => TennisGame.fromJSON(new TennisGame({ players }).toJSON(), 'tiebreak')).toThrow(
    errorWith('invalid-argument', 'options'),
  );
});
