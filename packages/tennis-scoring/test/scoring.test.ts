import { checkTennisPolicy, tennisModelState, tennisScoreCases, tennisServeCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { builtIns } from '../src/built-ins';
import { noAd, TennisGame } from '../src/index';
import { gameOf, play, players, policyOf, policySpecs } from './games';

it.each(tennisScoreCases)('scores $name', (row) => {
  expect(gameOf(row).state).toMatchObject(row.expected);
});

it.each(tennisServeCases)('serves and changes ends: $name', ({ policy, servers, courts, changeEndsAfter }) => {
  const states = [...servers].map((_, count) => gameOf({ policy, points: 'ab'.repeat(9).slice(0, count) }).state);
  expect(states.map(({ server }) => server).join('')).toBe(servers);
  expect(states.map(({ court }) => court[0]).join('')).toBe(courts);
  expect(states.flatMap(({ changeEnds }, count) => (changeEnds ? [count] : []))).toEqual(changeEndsAfter);
});

describe.each(policySpecs)('$id $options', (policy) => {
  it.each(['a', 'b'])('agrees with the model at every score up to 40 points, %s serving', (server) => {
    const ways = new Map([['0,0', '']]);
    for (const points of ways.values()) {
      const expected = tennisModelState({ policy, points, server });
      const game = gameOf({ policy, points, server });
      expect(game.state, points).toStrictEqual(expected);
      if (expected.winner !== null || points.length === 40) continue;
      expect(game.awardGame('b').state).toStrictEqual(tennisModelState({ policy, points, server, award: 'b' }));
      const [a, b] = expected.points;
      ways.set(`${a + 1},${b}`, `${points}a`).set(`${a},${b + 1}`, `${points}b`);
    }
    expect(ways.size).toBeGreaterThan(20);
  });

  it('passes the conformance check', () => {
    expect(checkTennisPolicy(policyOf(policy), { factory: builtIns[policy.id] })).toEqual([]);
  });
});

it('keeps the policy and players of one game out of another', () => {
  const golden = play(new TennisGame({ players, policy: noAd() }), 'ababab');
  const plain = play(new TennisGame({ players }), 'ababab');
  const renamed = gameOf({ points: 'ababab', names: ['Cy', 'Di'] });
  expect([golden, plain, renamed].map((game) => game.recordPoint('a').state.score)).toEqual([
    'Game Ana',
    'Advantage Ana',
    'Advantage Cy',
  ]);
});

it('takes any string as an id or an event id', () => {
  const odd = ['__proto__', 'constructor'].map((id) => ({ id, name: 'Alex' }));
  const game = play(new TennisGame({ players: odd }), Array(3).fill('__proto__'));
  game.recordPoint('__proto__', { eventId: '__proto__' });
  expect(TennisGame.fromJSON(JSON.stringify(game)).state.score).toBe('Game Alex (__proto__)');
  expect(gameOf().recordPoint('toString').reason).toBe('unknown-player');
});

it('tells apart names that differ only in their encoding', () => {
  expect(gameOf({ names: ['\u00c9va', 'E\u0301va'], points: 'aaaa' }).state.score).toBe('Game \u00c9va (a)');
  expect(gameOf({ names: ['Ana', 'Abe'], points: 'aaaa' }).state.score).toBe('Game Ana');
});
