// The two games that keep a log, from their source, so that the log is tested as each of them uses it.
import { Duel, DuelError } from '../../grid-duel/src';
import * as duelSync from '../../grid-duel/src/sync';
import * as tennisSync from '../../tennis-scoring/src/sync';
import { TennisMatch } from '../../tennis-scoring/src/match';
import { TennisError, TennisGame, tiebreak } from '../../tennis-scoring/src';

export const players = [
  { id: 'a', name: 'Zoë' },
  { id: 'b', name: 'Bo' },
];

/** `change(game, 0)` and `change(game, 1)` differ, and both are always legal. */
export const games = [
  {
    name: 'Duel',
    ...duelSync,
    Game: Duel,
    Fault: DuelError,
    create: () => new Duel({ width: 4, height: 2 }),
    createOther: () => new Duel({ width: 5, height: 2 }),
    change({ state: { turn, positions } }, which = 0) {
      return { type: 'move', player: turn, step: [0, which * (1 - 2 * positions[turn - 1][1]) || 0] };
    },
  },
  {
    name: 'TennisGame',
    ...tennisSync,
    Game: TennisGame,
    Fault: TennisError,
    create: () => new TennisGame({ players, policy: tiebreak({ to: 999 }) }),
    createOther: () => new TennisGame({ players, policy: tiebreak({ to: 999 }), server: 'b' }),
    change: (_game, which = 0) => ({ type: 'point', player: players[which].id }),
  },
];

/** For the tests of syncing alone, since a match has the log of a game. */
export const match = {
  ...games[1],
  name: 'TennisMatch',
  Game: TennisMatch,
  create: () => new TennisMatch({ players, format: 'SET5-S:99', game: tiebreak({ to: 1 }) }),
};

/** The `id` of the game, where a test has only one. */
export const id = 'court-1';

export const wire = (value) => JSON.parse(JSON.stringify(value));

/** What a store gives back that keeps no null and nothing empty, and has its own order of keys. */
export function pruned(value) {
  return JSON.parse(JSON.stringify(value), (_, item) => {
    if (typeof item !== 'object') return item;
    if (item === null || Object.keys(item).length === 0) return undefined;
    return Array.isArray(item) ? item : Object.fromEntries(Object.entries(item).reverse());
  });
}
