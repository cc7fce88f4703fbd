import { tennisCallCases } from '@games/testkit';
import { expect, it } from 'vitest';
import { call, en, es, fr } from '../src/calls';
import { errorOf, gameOf } from './games';

it.each(tennisCallCases)('calls $name', (row) => {
  const game = gameOf(row);
  expect({ en: call(game), fr: call(game, fr), es: call(game, es) }).toEqual(row.calls);
});

it('calls an earlier state', () => {
  const { players, timeline } = gameOf({ points: 'ab' });
  expect(timeline.map(({ state }) => call({ players, state }))).toEqual(['Fifteen-love', 'Fifteen-all']);
});

it('takes a language as JSON, and leaves unknown labels and placeholders as they are', () => {
  const language = JSON.parse(JSON.stringify({ ...en, words: { Love: 'null' }, points: '{server} zu {receiver}{x}' }));
  expect(call(gameOf({ points: 'b' }), language)).toBe('Null zu 15{x}');
});

it('leaves a name as it was given', () => {
  const game = gameOf({ names: ['de $& {name}', 'Bo'], points: 'aaaa' });
  expect(call(game, { ...en, game: '{name} wins' })).toBe('de $& {name} wins');
});

it.each([
  ['language', 'fr'],
  ['language.words', { ...en, words: null }],
  ['language.receiversChoice', { ...en, receiversChoice: undefined }],
])('names %s of a bad table', (path, language) => {
  expect(errorOf(() => call(gameOf(), language))).toMatchObject({ code: 'invalid-argument', path });
});

it('says so when it is given a state without its players', () => {
  expect(errorOf(() => call(gameOf().state)).message).toBe('game: expected a game, found an object with no `players`');
});
