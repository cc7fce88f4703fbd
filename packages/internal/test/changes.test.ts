import { describe, expect, it, vi } from 'vitest';
import { games, pruned, wire } from './games';

describe.each(games)('$name', ({ Game, Fault, create, createOther, change }) => {
  function played(...choices) {
    const game = create();
    for (const which of choices) game.apply(change(game, which));
    return game;
  }
  const observe = (game) => [game.state, game.events, game.head, game.canUndo, game.canRedo, JSON.stringify(game)];

  describe('apply', () => {
    it('gives the frozen event that the log holds', () => {
      const game = create();
      const command = { ...change(game), eventId: 'x', note: 'First', at: 5 };
      const result = game.apply(command);
      expect(result).toStrictEqual({ ok: true, state: game.state, event: { ...command, seq: 1 }, repeated: false });
      expect([result.event === game.events[0], Object.isFrozen(result.event)]).toEqual([true, true]);
      expect(command).not.toHaveProperty('seq');
    });

    it('knows a retry after an undo and a reload, at any time, and tells nobody', () => {
      const game = create();
      const command = { ...change(game), eventId: 'x' };
      const { event } = game.apply(command);
      game.undo();
      const loaded = Game.fromJSON(JSON.stringify(game));
      loaded.subscribe(() => expect.unreachable());
      expect(loaded.apply({ ...command, at: 1 })).toEqual({ ok: true, state: game.state, event, repeated: true });
      expect(loaded.apply({ ...change(loaded, 1), eventId: 'x' }).reason).toBe('event-id-conflict');
      expect(observe(loaded)).toEqual(observe(game));
    });

    it('takes an event only in its place', () => {
      const [first, second] = played(0, 1).events;
      const game = create();
      const results = [second, first, first, { ...first, at: 0 }, second].map((event) => game.apply(event));
      expect(results.map(({ reason, repeated }) => reason ?? repeated)).toEqual(['stale', false, true, 'stale', false]);
    });

    it('takes null for absent, even in a field of another type of command', () => {
      const game = played(0);
      const nulls = { note: null, eventId: null, at: null, seq: null, player: null, step: null, data: null };
      expect(game.apply({ ...nulls, type: 'undo' }).event).toStrictEqual({
        type: 'undo',
        seq: 2,
        at: expect.any(Number),
      });
      expect(game.redo(nulls).ok).toBe(true);
    });

    it('refuses a player that is no JSON, even under a known id', () => {
      const game = create();
      const command = { ...change(game), eventId: 'x' };
      game.apply(command);
      const loop = {};
      loop.self = loop;
      expect(game.apply({ ...command, player: loop }).reason).toBe('event-id-conflict');
      expect(game.apply({ ...command, player: 1n, eventId: 'y' }).reason).toBe('unknown-player');
    });

    it.each([
      [undefined, ''],
      ['{"type":', ''],
      [{ type: 'jump' }, 'type'],
      [{ type: 'undo', eventID: 'x' }, 'eventID'],
      [{ type: 'undo', seq: '1' }, 'seq'],
      [{ type: 'undo', at: 'noon' }, 'at'],
      [Buffer.from('{"type":"undo","note":"Zoë"}', 'latin1'), ''],
    ])('refuses a malformed command with its field (%#)', (command, path) => {
      const { reason, error } = played(0).apply(command);
      expect([reason, error instanceof Fault, error.path]).toEqual(['invalid-command', true, path]);
    });
  });

  describe('preview', () => {
    it('changes nothing, and gives what applying its event gives', () => {
      const game = played(0);
      const listener = vi.fn();
      game.subscribe(listener);
      const before = observe(game);
      const seen = game.preview({ ...change(game, 1), eventId: 'x' });
      expect(game.preview({ type: 'redo' })).toEqual({ ok: false, reason: 'nothing-to-redo' });
      observe(game).forEach((value, index) => expect(value).toBe(before[index]));
      expect(listener).not.toHaveBeenCalled();
      expect(game.apply(wire(seen.event))).toEqual(seen);
      expect(game.preview(seen.event).repeated).toBe(true);
    });

    it('gives an event that is stale once another change has taken its place', () => {
      const game = played(0);
      const { event } = game.preview({ type: 'undo' });
      game.apply(change(game));
      expect(game.apply(event).reason).toBe('stale');
    });
  });

  describe('head', () => {
    it('differs for another set-up, change, time, note or length', () => {
      const heads = [create().head, createOther().head];
      for (const more of [{}, change(create(), 1), { at: 1 }, { note: '' }, { eventId: 'x' }]) {
        const game = create();
        game.apply({ ...change(game), at: 0, ...more });
        heads.push(game.head);
        game.undo({ at: 0 });
        heads.push(game.head);
      }
      expect(new Set(heads).size).toBe(12);
    });

    it('finds the events after each one that the log has had, and after no other', () => {
      const game = create();
      const heads = [game.head];
      for (const which of [0, 1, 1]) heads.push(game.apply(change(game, which)) && game.head);
      const loaded = Game.fromJSON(pruned(game));
      expect(heads.map((head) => loaded.eventsSince(head))).toEqual(heads.map((_, at) => game.events.slice(at)));
      for (const head of [played(1).head, played(0, 1, 1, 1).head, createOther().head, '', '-1', 'x']) {
        expect(game.eventsSince(head)).toBeNull();
      }
      expect(() => game.eventsSince(0)).toThrow('head: expected a string, found 0');
    });
  });

  describe('applyAll', () => {
    it('leaves no trace of a batch that is refused', () => {
      const game = played(0, 0);
      game.undo();
      game.subscribe(() => expect.unreachable());
      const before = observe(game);
      const first = { ...change(game, 1), eventId: 'x' };
      expect(game.applyAll([first, { type: 'redo' }])).toEqual({ ok: false, reason: 'nothing-to-redo', index: 1 });
      expect(game.applyAll([first, {}])).toMatchObject({
        reason: 'invalid-command',
        index: 1,
        error: { path: 'type' },
      });
      const failing = Object.defineProperty({}, 'type', { get: () => JSON.parse('{') });
      expect(() => game.applyAll([first, failing])).toThrow(SyntaxError);
      observe(game).forEach((value, index) => expect(value).toBe(before[index]));
      expect(game.preview(first).repeated).toBe(false);
    });

    it('tells of each new change in order, once all are made', () => {
      const { events, state } = played(0, 1, 0);
      const game = create();
      game.apply(events[0]);
      const heard = [];
      game.subscribe((_, { seq }) => heard.push([seq, game.events.length]));
      expect(game.applyAll(JSON.stringify(events))).toEqual({ ok: true, state, events, repeated: false });
      expect(heard.join(' ')).toBe('2,3 3,3');
    });

    it('is stale on another head, unless all of it is a retry', () => {
      const [game, { events }] = [create(), played(0, 1, 0)];
      const options = { expectedHead: game.head };
      expect(game.applyAll([], options)).toMatchObject({ ok: true, repeated: false });
      game.applyAll(events.slice(0, 2), options);
      expect(game.applyAll(events.slice(0, 2), options)).toMatchObject({ ok: true, repeated: true });
      expect(game.applyAll(events, options)).toEqual({ ok: false, reason: 'stale', index: 2 });
      expect(game.applyAll([], options).reason).toBe('stale');
      expect(game.applyAll(events, { expectedHead: null }).ok).toBe(true);
    });

    it("does not let one device's undo take back the other's change, or pass for the other's undo", () => {
      const [one, other] = [played(0), played(1)];
      const options = { expectedHead: other.head };
      const { event } = other.undo({ at: 0 });
      expect(one.applyAll([event], options).reason).toBe('stale');
      one.undo({ at: 0 });
      expect(one.applyAll([event], options).reason).toBe('stale');
    });

    it('refuses the null of logs that have parted, and throws for a misspelt option', () => {
      expect(create().applyAll(null).error.message).toBe('expected a list, found null');
      expect(() => create().applyAll([], { head: 'x' })).toThrow(/^options.head: expected a known field/);
    });

    it('stops at the first of millions of bad commands', () => {
      expect(create().applyAll(Array(5e6))).toMatchObject({ reason: 'invalid-command', index: 0 });
    });
  });

  describe('a save', () => {
    it.each([[[]], [[0, 1]]])('survives a store that drops what is empty, after %j', (choices) => {
      const game = played(...choices);
      expect(observe(Game.fromJSON(pruned(game)))).toEqual(observe(game));
    });

    it('is read from bytes, as commands and batches are', () => {
      const bytes = (value) => new TextEncoder().encode(JSON.stringify(value));
      const game = create();
      game.apply(bytes({ ...change(game), note: 'Zoë' }).buffer);
      game.applyAll(new DataView(bytes([{ type: 'undo' }]).buffer));
      expect(game.events).toMatchObject([{ note: 'Zoë' }, { type: 'undo' }]);
      expect(observe(Game.fromJSON(Buffer.from(bytes(game))))).toEqual(observe(game));
      expect(() => Game.fromJSON(Buffer.from(JSON.stringify(game), 'latin1'))).toThrow(/text in UTF-8/);
    });
  });
});
