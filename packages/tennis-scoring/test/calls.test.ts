import { tennisCallCases } from '@games/testkit';
import { expect, it } from 'vitest';
import { call, en, es, fr } from '../src/calls';
import { TennisGame, tiebreak } from '../src/index';
import { errorOf, gameOf, play, players } from './games';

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

it.each([
  [14, 15, '14-15'],
  [15, 15, '15-all'],
  [15, 30, '15-30'],
  [40, 0, '40-0'],
])('calls a policy that counts at %i-%i in figures', (a, b, words) => {
  const base = tiebreak({ to: 50 });
  const display = (a, b) => ({ ...base.display(a, b), kind: 'points' });
  const policy = { ...base, id: 'count', display, serviceTurn: () => 0 };
  const game = play(new TennisGame({ players, policy }), 'a'.repeat(a) + 'b'.repeat(b));
  expect(call(game)).toBe(words);
  const counting = { ...en, words: Object.fromEntries(Array.from({ length: 50 }, (_, count) => [count, `w${count}`])) };
  expect(call(game, counting).toLowerCase()).toBe(words.replace(/\d+/g, 'w$&'));
});

it('calls a state and a language that a store has pruned', () => {
  const { players, state } = gameOf({ policy: { id: 'tiebreak' }, points: 'ab' });
  const stored = JSON.parse(JSON.stringify(state), (_, value) => value ?? undefined);
  expect(call({ players, state: stored }, null)).toBe('1-all');
  expect(call(gameOf({ points: 'a' }), { ...en, words: undefined })).toBe('15-Love');
});

it('leaves a name as it was given', () => {
  const game = gameOf({ names: ['de $& {name}', 'Bo'], points: 'aaaa' });
  expect(call(game, { ...en, game: '{name} wins' })).toBe('de $& {name} wins');
});

it.each([
  ['language', 'fr'],
  ['language.words', { ...en, words: 'none' }],
  ['language.receiversChoice', { ...en, receiversChoice: undefined }],
])('names %s of a bad table', (path, language) => {
  expect(errorOf(() => call(gameOf(), language))).toMatchObject({ code: 'invalid-argument', path });
});

it('says so when it is given a state without its players', () => {
  expect(errorOf(() => call(gameOf().state)).message).toBe('game: expected a game, found an object with no `players`');
});
