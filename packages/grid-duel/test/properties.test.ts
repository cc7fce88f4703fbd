import { duelLegalSteps, duelMove, duelStart } from '@games/testkit';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { createRules, Duel, formatBoard } from '../src/index';
import { SharedDuel } from '../src/shared';
import { ALL_STEPS, check, commands, observe, play, run, scripts, setups } from './support';

// Two duels that are played alike then have equal events.
vi.setSystemTime(1000);
afterAll(() => vi.useRealTimers());

/** Overwrites all that it can reach. `Reflect.set` passes over what is frozen. */
function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    Reflect.set(value, key, 1);
  }
  if (Array.isArray(value)) Reflect.set(value, 'length', 0);
}

const withoutEvent = (result) => (result.ok ? { ok: true, state: result.state } : result);

/** Undo and redo as two stacks of whole positions, on the testkit's model. */
function createModel(setup) {
  const done = [{ position: duelStart(setup) }];
  let undone = [];
  const now = () => done.at(-1).position;
  const record = (position, entry) => {
    done.push({ position, entry });
    undone = [];
  };
  return {
    get state() {
      return now();
    },
    history: () => done.slice(1).map(({ entry }) => entry),
    legalMoves: () => duelLegalSteps(setup, now()),
    undo: () => (done.length > 1 ? void undone.push(done.pop()) : 'nothing-to-undo'),
    redo: () => (undone.length > 0 ? void done.push(undone.pop()) : 'nothing-to-redo'),
    move(player, step) {
      const next = duelMove(setup, now(), player, step);
      if (typeof next === 'string') return next;
      record(next, { type: 'move', player, step, from: now().positions[player - 1], to: next.positions[player - 1] });
    },
    resign(player) {
      if (now().outcome) return 'game-over';
      if (player !== 1 && player !== 2) return 'unknown-player';
      record({ ...now(), outcome: { winner: 3 - player, by: 'resignation' } }, { type: 'resign', player });
    },
  };
}

describe('for any set-up and any calls', () => {
  it('a duel agrees with the reference model', () => {
    const seen = new Set();
    check(
      fc.property(setups, scripts, (setup, script) => {
        const [duel, model] = [new Duel(setup), createModel(setup)];
        let revision = 0;
        for (const command of script) {
          const reason = run(model, command);
          expect(run(duel, command).reason).toBe(reason);
          if (!reason) revision++;
          expect(duel.state).toEqual({ ...model.state, revision });
          expect(duel.history).toEqual(model.history());
          seen.add(reason ?? duel.state.outcome?.by ?? 'accepted');
        }
      }),
      500,
    );
    expect([...seen].sort().join(' ')).toBe(
      'accepted capture game-over illegal-step move-limit not-your-turn nothing-to-redo nothing-to-undo occupied ' +
        'off-board resignation trapped unknown-player wall',
    );
  });

  it('a refused move changes nothing, the revision included', () => {
    check(
      fc.property(setups, scripts, (setup, script) => {
        const duel = new Duel(setup);
        const listener = vi.fn();
        duel.subscribe(listener);
        for (const command of script) {
          const before = observe(duel);
          listener.mockClear();
          expect(run(duel, command, { revision: before.state.revision + 1 }).reason).toBe('stale');
          expect(observe(duel)).toEqual(before);
          const { ok } = run(duel, command);
          expect(listener).toHaveBeenCalledTimes(ok ? 1 : 0);
          if (!ok) expect(observe(duel)).toEqual(before);
        }
      }),
      100,
    );
  });

  it('a move and an undo restore all that can be seen, but for the revision and the move to redo', () => {
    check(
      fc.property(setups, scripts, (setup, script) => {
        const duel = play(setup, script);
        const { turn } = duel.state;
        const changes = duel.legalMoves().map((step) => () => duel.move(turn, step));
        if (changes.length > 0) changes.push(() => duel.resign(3 - turn));
        for (const change of changes) {
          const before = observe(duel);
          expect([change().ok, duel.undo().ok]).toEqual([true, true]);
          const state = { ...before.state, revision: before.state.revision + 2 };
          expect(observe(duel)).toEqual({
            ...before,
            state,
            canRedo: true,
            saved: expect.objectContaining({ board: duel.board }),
          });
        }
      }),
    );
  });

  it('of two changes sent against one revision, one is accepted and the other is told', () => {
    check(
      fc.property(setups, scripts, commands, commands, (setup, script, first, second) => {
        const duel = play(setup, script);
        const { revision } = duel.state;
        fc.pre(run(duel, first, { revision }).ok);
        const after = observe(duel);
        expect(run(duel, second, { revision })).toEqual({ ok: false, reason: 'stale' });
        expect(observe(duel)).toEqual(after);
      }),
    );
  });

  it('a saved and loaded duel behaves like the original on every continuation', () => {
    check(
      fc.property(setups, scripts, scripts, (setup, script, continuation) => {
        const original = play(setup, script);
        const loaded = Duel.fromJSON(JSON.stringify(original));
        expect(observe(loaded)).toEqual(observe(original));
        expect(JSON.stringify(loaded)).toBe(JSON.stringify(original));
        for (const command of continuation) expect(run(loaded, command)).toEqual(run(original, command));
        expect(observe(loaded)).toEqual(observe(original));
      }),
    );
  });

  it('queries change nothing, and neither does writing to an argument or to a result', () => {
    check(
      fc.property(setups, scripts, (setup, script) => {
        const options = structuredClone(setup);
        const duel = new Duel(options);
        scribbleOn(options);
        duel.subscribe(scribbleOn);
        for (const command of structuredClone(script)) {
          scribbleOn([run(duel, command), command]);
          formatBoard(duel.board, duel.state);
          scribbleOn([duel.board, duel.state, duel.history, duel.events, duel.legalMoves(), duel.toJSON()]);
        }
        const untouched = observe(play(setup, script));
        expect(observe(duel)).toEqual(untouched);

        const saved = structuredClone(untouched.saved);
        const loaded = Duel.fromJSON(saved);
        scribbleOn([saved, loaded.state]);
        expect(observe(loaded)).toEqual(untouched);
      }),
    );
  });

  it('the listed moves are exactly the accepted ones', () => {
    check(
      fc.property(setups, scripts, (setup, script) => {
        const duel = play(setup, script);
        const listed = duel.legalMoves();
        expect(listed).toEqual(ALL_STEPS.filter((step) => duel.move(duel.state.turn, step).ok && duel.undo().ok));
      }),
    );
  });

  it('the pure rules and a shared duel answer as a duel does', () => {
    check(
      fc.property(setups, scripts, (setup, script) => {
        const [duel, rules, shared] = [new Duel(setup), createRules(setup), SharedDuel.create(setup)];
        const attached = SharedDuel.attach(structuredClone(shared.handle));
        let state = rules.initialState;
        const pure = {
          get state() {
            return state;
          },
          legalMoves: () => rules.legalMoves(state),
          move: (player, step) => rules.move(state, player, step),
        };
        for (const command of script.filter(({ type }) => type === 'legal' || type === 'move')) {
          const expected = withoutEvent(run(duel, command));
          expect([run(pure, command), run(shared, command)]).toEqual([expected, expected]);
          state = expected.state ?? state;
          expect(attached.state).toEqual(duel.state);
        }
        expect(rules.resign(state, 2)).toEqual(withoutEvent(duel.resign(2)));
      }),
    );
  });
});
