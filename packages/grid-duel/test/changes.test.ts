import { describe, expect, it } from 'vitest';
import { createRules, Duel, GameSimulator } from '../src/index';
import { SharedDuel } from '../src/shared';
import { solveDuel } from '../src/solver';
import { errorOf } from './support';

it('logs every change as its command, and keeps history to what stands', () => {
  const duel = new Duel({ width: 5 });
  duel.move(1, [1, 0], { at: 1, eventId: 'm', note: 'Opening', revision: 0 });
  duel.resign(2, { at: 2 });
  duel.undo({ at: 3, player: 2 });
  duel.apply({ type: 'undo', at: 4, revision: 3 });
  duel.redo({ at: 5 });
  expect(duel.events).toStrictEqual([
    { seq: 1, at: 1, type: 'move', player: 1, step: [1, 0], eventId: 'm', note: 'Opening' },
    { seq: 2, at: 2, type: 'resign', player: 2 },
    { seq: 3, at: 3, type: 'undo', player: 2 },
    { seq: 4, at: 4, type: 'undo' },
    { seq: 5, at: 5, type: 'redo' },
  ]);
  expect(duel.history).toEqual([{ type: 'move', player: 1, step: [1, 0], from: [0, 0], to: [1, 0] }]);
});

it('knows a retried move whatever its revision, and calls any other stale', () => {
  const duel = new Duel({ width: 5 });
  duel.move(1, [1, 0], { eventId: 'm', revision: 0 });
  for (const revision of [0, 1]) expect(duel.move(1, [1, 0], { eventId: 'm', revision }).repeated).toBe(true);
  expect(duel.apply({ type: 'resign', player: 1, revision: 0 }).reason).toBe('stale');
});

it.each(['move', 'resign'])('lets only its author take back or redo a %s', (type) => {
  const duel = new Duel({ width: 5 });
  expect(duel.undo({ player: 1 }).reason).toBe('nothing-to-undo');
  duel.move(1, [1, 0]);
  duel.apply(type === 'move' ? { type, player: 2, step: [0, 0] } : { type, player: 1 });
  const author = duel.events[1].player;
  for (const method of ['undo', 'redo']) {
    const reasons = [3 - author, `${author}`, author].map((player) => duel[method]({ player }).reason);
    expect(reasons).toEqual(['not-yours', 'unknown-player', undefined]);
  }
});

it('throws for a bad detail of a method', () => {
  const duel = new Duel({ width: 5 });
  expect(errorOf(() => duel.resign(1, { note: 5 }))).toMatchObject({ code: 'invalid-argument', path: 'options.note' });
  expect(errorOf(() => duel.move(1, [1, 0], { player: 2 })).found).toBe('"player"');
});

describe('one kind of value is not taken for another', () => {
  const rules = createRules({ width: 60, height: 2 });

  it.each(['0', NaN, 0.5, true])('names the revision %o', (revision) => {
    const duel = new Duel({ width: 5 });
    for (const move of [
      () => duel.move(1, [1, 0], { revision }),
      () => SharedDuel.create(duel.board).move(1, [1, 0], { revision }),
      () => rules.move(rules.initialState, 1, [1, 0], { revision }),
    ]) {
      expect(errorOf(move)).toMatchObject({ code: 'invalid-argument', path: 'options.revision' });
    }
    expect(duel.apply({ type: 'undo', revision }).error.path).toBe('revision');
  });

  it.each([
    ['turn', { turn: '1' }],
    ['positions[0]', { positions: JSON.parse('[["1", 0], [9, 1]]') }],
  ])('names the quoted %s of a kept state', (path, change) => {
    const state = { ...rules.initialState, ...change };
    for (const use of [() => rules.move(state, 1, [1, 0]), () => rules.legalMoves(state)]) {
      expect(errorOf(use)).toMatchObject({ code: 'invalid-state', path });
    }
  });
});

describe('null, absent and empty mean the same', () => {
  it('in options', async () => {
    const nulls = { height: null, walls: null, starts: null, diagonal: null, stay: null, contact: null, other: null };
    const { board, state } = new Duel({ width: 3, ...nulls });
    expect(board).toStrictEqual(new Duel({ width: 3 }).board);
    for (const options of [null, { contact: null }]) expect(new GameSimulator(3, options).duel.board).toEqual(board);
    for (const options of [null, { onProgress: null }]) expect(solveDuel(board, options).board).toEqual(board);
    for (const options of [null, { timeoutMs: null }]) {
      expect(await SharedDuel.create(board).waitForTurn(1, options)).toEqual(state);
    }
    expect(new Duel(board).move(1, [1, 0], { revision: null }).ok).toBe(true);
  });

  it('in the outcome of a drawn game', () => {
    const duel = new Duel({ width: 5, maxPlies: 1 });
    const stored = { ...duel.move(1, [1, 0]).state, outcome: { by: 'move-limit' } };
    expect(solveDuel(duel.board).evaluate(stored).result).toBe('draw');
  });
});
