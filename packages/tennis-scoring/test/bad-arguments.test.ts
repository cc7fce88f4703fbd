import { expect, it } from 'vitest';
import { noAd, TennisGame } from '../src';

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

it('throws for load options that are no object', () => {
  expect(() => TennisGame.fromJSON(new TennisGame({ players }).toJSON(), null)).toThrow(
    errorWith('invalid-argument', 'options'),
  );
});
