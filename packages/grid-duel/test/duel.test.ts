import { duelGridCases } from '@games/testkit';
import { describe, expect, it, vi } from 'vitest';
import { createRules, Duel } from '../src/index';
import { errorOf } from './support';

describe('Duel', () => {
  it.each(duelGridCases)('$name', ({ setup, moves, positions, outcome }) => {
    const duel = new Duel(setup);
    for (const { player, step, reason } of moves) {
      expect(duel.move(player, step)).toEqual(
        reason ? { ok: false, reason } : { ok: true, state: duel.state, event: duel.events.at(-1), repeated: false },
      );
    }
    const ply = moves.filter(({ reason }) => !reason).length;
    expect(duel.state).toEqual({ positions, outcome, ply, revision: ply, turn: 1 + (ply % 2) });
  });

  it.each([[null], [undefined], [1], ['10'], [['1', '0']], [{ 0: 1, 1: 0, length: 2 }], [[true, false]]])(
    'refuses the malformed step %o',
    (step) => expect(new Duel({ width: 4 }).move(1, step)).toEqual({ ok: false, reason: 'illegal-step' }),
  );

  it('takes -0 as 0', () => {
    const duel = new Duel({ width: 4 });
    duel.move(1, [-0, -0]);
    expect(duel.history).toEqual([{ type: 'move', player: 1, step: [0, 0], from: [0, 0], to: [0, 0] }]);
  });

  it('puts stale before every other reason, for every change', () => {
    const duel = new Duel({ width: 2 });
    duel.move(1, [1, 0]);
    for (const revision of [0, 2, -1]) {
      const seen = { revision };
      const results = [duel.move(3, null, seen), duel.resign(3, seen), duel.undo(seen), duel.redo(seen)];
      expect(results.map(({ reason }) => reason)).toEqual(['stale', 'stale', 'stale', 'stale']);
    }
  });

  it('refuses a revision from before a move and its undo, though the position is the same', () => {
    const duel = new Duel({ width: 4 });
    duel.move(1, [1, 0]);
    duel.undo();
    expect(duel.move(1, [1, 0], { revision: 0 }).reason).toBe('stale');
    expect(duel.move(1, [1, 0], { revision: 2 }).ok).toBe(true);
  });

  it.each([1, 2])('lets player %i resign on the first turn, and take it back', (player) => {
    const duel = new Duel({ width: 4 });
    const start = duel.state;
    const outcome = { winner: 3 - player, by: 'resignation' };
    expect(duel.resign(player).state).toEqual({ ...start, revision: 1, outcome });
    expect(duel.history).toEqual([{ type: 'resign', player }]);
    expect(duel.resign(3 - player).reason).toBe('game-over');
    expect(duel.undo().state).toEqual({ ...start, revision: 2 });
    expect(duel.redo().state).toEqual({ ...start, revision: 3, outcome });
  });

  it('undoes and redoes a long game from end to end', () => {
    const duel = new Duel({ width: 9, maxPlies: 50_000 });
    const start = duel.state;
    while (duel.move(duel.state.turn, [[1, -1, -1, 1][duel.state.ply % 4], 0]).ok);
    const end = duel.state;
    while (duel.canUndo) duel.undo();
    expect(duel.undo().reason).toBe('nothing-to-undo');
    expect(duel.state).toEqual({ ...start, revision: 100_000 });
    while (duel.canRedo) duel.redo();
    expect(duel.redo().reason).toBe('nothing-to-redo');
    expect(duel.state).toEqual({ ...end, revision: 150_000, outcome: { winner: null, by: 'move-limit' } });
  });

  it('keeps the identity of state and history until the game changes', () => {
    const duel = new Duel({ width: 4 });
    const { state, history } = duel;
    duel.move(2, [0, 0]);
    expect(duel.state).toBe(state);
    expect(duel.history).toBe(history);
    duel.move(1, [0, 0]);
    expect([state.ply, history.length, duel.state.ply, duel.history.length]).toEqual([0, 0, 1, 1]);
  });
});

describe('subscribe', () => {
  it('works unbound, and tells of every change until it is ended', () => {
    const duel = new Duel({ width: 4 });
    const { subscribe } = duel;
    const heard = [];
    const stop = subscribe((state) => heard.push([state.revision, state === duel.state, duel.history.length]));
    duel.move(1, [1, 0]);
    duel.undo();
    duel.redo();
    duel.resign(1);
    stop();
    duel.undo();
    expect(heard.join(' ')).toBe('1,true,1 2,true,0 3,true,1 4,true,2');
  });

  it('counts a function subscribed twice as two subscriptions', () => {
    const duel = new Duel({ width: 4 });
    const listener = vi.fn();
    duel.subscribe(listener);
    duel.subscribe(listener)();
    duel.move(1, [1, 0]);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  it('skips a listener that an earlier one removed or added during the same change', () => {
    const duel = new Duel({ width: 4 });
    const listener = vi.fn();
    duel.subscribe(() => {
      stop();
      duel.subscribe(listener);
    });
    const stop = duel.subscribe(listener);
    duel.move(1, [1, 0]);
    expect(listener).not.toHaveBeenCalled();
  });

  it('tells everyone of every state in order when a listener moves, however long that goes on', () => {
    const duel = new Duel({ width: 4, maxPlies: 20_000 });
    const heard = [];
    duel.subscribe(({ turn }) => duel.move(turn, [0, 0]));
    duel.subscribe(({ ply }) => heard.push(ply));
    expect(duel.move(1, [0, 0]).state.ply).toBe(1);
    expect(heard).toEqual(Array.from({ length: 20_000 }, (_, index) => index + 1));
  });

  it('keeps the change and tells the others when a listener throws', () => {
    const duel = new Duel({ width: 4 });
    const listener = vi.fn();
    const stop = duel.subscribe(() => {
      throw new Error('broken view');
    });
    duel.subscribe(listener);
    expect(() => duel.move(1, [1, 0])).toThrow('broken view');
    stop();
    expect(duel.move(2, [0, 0]).ok).toBe(true);
    expect(listener.mock.calls.map(([state]) => state.ply)).toEqual([1, 2]);
  });

  it('refuses a listener that is not a function at once, and not at the next move', () => {
    expect(errorOf(() => new Duel({ width: 4 }).subscribe(undefined))).toMatchObject({ code: 'invalid-argument' });
  });
});

describe('createRules', () => {
  it('takes a state that went through JSON, and neither writes to it nor keeps a part of it', () => {
    const { initialState, move, resign } = createRules({ width: 4 });
    const copy = JSON.parse(JSON.stringify(initialState));
    const [moved, resigned] = [move(copy, 1, [1, 0]).state, resign(copy, 2).state];
    expect(copy).toEqual(initialState);
    copy.positions[1][0] = 2;
    expect([moved.positions.join(' '), resigned.positions.join(' ')]).toEqual(['1,0 3,0', '0,0 3,0']);
  });

  it('throws for a state from another board', () => {
    const { initialState } = createRules({ width: 9 });
    const error = errorOf(() => createRules({ width: 4 }).move(initialState, 1, [1, 0]));
    expect(error).toMatchObject({ code: 'invalid-state', path: 'positions[1]' });
  });
});
