import { expect } from 'vitest';
import { builtIns } from '../src/built-ins';
import { TennisError, TennisGame } from '../src/index';

export const players = Object.freeze([
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
]);

export const policySpecs = [
  { id: 'standard' },
  { id: 'no-ad' },
  ...[1, 2, 3].map((deuces) => ({ id: 'limited-ad', options: { deuces } })),
  ...[1, 2, 7, 10].map((to) => ({ id: 'tiebreak', options: { to } })),
  { id: 'tiebreak', options: { ends: 'coman' } },
  { id: 'short-tiebreak' },
];

export const policyOf = ({ id, options }) => builtIns[id](options);

export function play(game, winners) {
  for (const id of winners) expect(game.recordPoint(id).ok).toBe(true);
  return game;
}

/** The game that a testkit row describes. */
export function gameOf({ policy = { id: 'standard' }, points = '', server, names = ['Ana', 'Bo'], award } = {}) {
  const named = players.map(({ id }, index) => ({ id, name: names[index] }));
  const game = play(new TennisGame({ players: named, policy: policyOf(policy), server }), points);
  if (award) game.awardGame(award);
  return game;
}

export const standing = (game) => game.timeline.map(({ player }) => player).join('');

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(TennisError);
    return error;
  }
  throw new Error('expected a TennisError');
}
