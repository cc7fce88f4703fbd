import { expect, it } from 'vitest';
import { limitedAd, MAX_OPTIONS_DEPTH, standard, TennisGame, tiebreak } from '../src/index';
import { errorOf, players } from './games';

const [ana, bo] = players;
const withOptions = (options) => ({ players, policy: { ...standard(), id: 'mine', options } });

it.each([
  ['expected an object, found nothing', undefined],
  ['players: expected a value, found nothing', {}],
  ['players: expected a list, found "ab"', { players: 'ab' }],
  ['players: expected two players, found a list of 1', { players: [ana] }],
  ['players: expected two players, found a list of 3', { players: [ana, bo, ana] }],
  ['players[0]: expected an object, found "Ana"', { players: ['Ana', 'Bo'] }],
  ['players[1]: expected an object, found null', { players: [ana, null] }],
  ['players[1].id: expected a non-empty string, found 2', { players: [ana, { id: 2, name: 'Bo' }] }],
  ['players[1].id: expected a non-empty string, found ""', { players: [ana, { id: '', name: 'Bo' }] }],
  ['players[1].name: expected a value, found nothing', { players: [ana, { id: 'b' }] }],
  ['players[1].id: expected an id of its own, found "a"', { players: [ana, { id: 'a', name: 'Bo' }] }],
  ['server: expected "a" or "b", found "Ana"', { players, server: 'Ana' }],
  ['clock: expected a function, found 5', { players, clock: 5 }],
  ['policy: expected an object, found a function', { players, policy: standard }],
  ['policy: expected an object, found "no-ad"', { players, policy: 'no-ad' }],
  ['policy.court: expected a function, found "ad"', { players, policy: { ...standard(), court: 'ad' } }],
  ['policy.options: expected an object, found a list of 0', withOptions([])],
  ['policy.options.to[0]: expected a JSON value, found Infinity', withOptions({ to: [Infinity] })],
  ['policy.options.day: expected a JSON value, found an object', withOptions({ day: new Date(0) })],
  ['policy.options.rule: expected a JSON value, found a function', withOptions({ rule: () => 0 })],
])('%s', (message, setup) => {
  expect(errorOf(() => new TennisGame(setup))).toMatchObject({ name: 'TennisError', code: 'invalid-setup', message });
});

it.each([
  ['policy.options.to', () => tiebreak({ to: 0 })],
  ['policy.options.to', () => tiebreak({ to: 6.5 })],
  ['policy.options.ends', () => tiebreak({ ends: 'never' })],
  ['policy.options.target', () => tiebreak({ target: 10 })],
  ['policy.options', () => tiebreak(10)],
  ['policy.options', () => limitedAd()],
  ['policy.options.deuces', () => limitedAd({ deuces: 0 })],
])('names %s of a bad policy', (path, make) => {
  expect(errorOf(make)).toMatchObject({ code: 'invalid-setup', path });
});

it('refuses options that nest without end', () => {
  const options = {};
  options.self = options;
  expect(errorOf(() => new TennisGame(withOptions(options)))).toMatchObject({
    code: 'limit-exceeded',
    expected: `at most ${MAX_OPTIONS_DEPTH} levels`,
  });
});

it('keeps only the id and name of a player, and only the options that are set', () => {
  const game = new TennisGame({ ...withOptions({ to: undefined }), players: [{ ...ana, rank: 1 }, bo], server: 'b' });
  expect([game.players, game.firstServer, game.policy.options]).toStrictEqual([[ana, bo], 'b', {}]);
});

it('keeps an error short whatever it found', () => {
  expect(errorOf(() => new TennisGame({ players, server: 'x'.repeat(1000) })).found).toHaveLength(63);
});
