import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { games, id, wire } from './games';
import { createSite, gate, ids } from './site';

const allow = () => true;

describe.each(games)('the host of a $name', (kind) => {
  const { create, change, createHost } = kind;

  /** A request for new changes with these ids, from the start of a game. */
  function requestFor(...eventIds) {
    const game = create();
    const { head } = game;
    return { id, head, events: eventIds.map((eventId) => game.apply({ ...change(game), eventId }).event) };
  }

  it('stores a batch once, before the game changes', async () => {
    const game = create();
    const lengths = [];
    const host = createHost(game, { id, allow, store: (events) => lengths.push([events.length, game.events.length]) });
    const request = requestFor('a', 'b');
    await Promise.all(
      [request, JSON.stringify(request), Buffer.from(JSON.stringify(request))].map((each) => host.receive(each)),
    );
    expect([lengths, ids(game.events)]).toEqual([[[2, 0]], ['a', 'b']]);
  });

  it('gives a place to one of two requests at once', async () => {
    const site = createSite(kind);
    await Promise.all([site.send(requestFor('a')), site.send(requestFor('b', 'c'))]);
    expect(ids(site.rows)).toEqual(['a']);
  });

  it.each(['store', 'allow'])('changes nothing if %s fails, and goes on', async (name) => {
    const site = createSite(kind, { [name]: vi.fn().mockRejectedValueOnce(new Error('Down')).mockResolvedValue(true) });
    await expect(site.send(requestFor('a'))).rejects.toThrow('Down');
    expect(site.game.events).toEqual([]);
    await site.send(requestFor('b'));
    expect(ids(site.game.events)).toEqual(['b']);
  });

  it('takes the changes before the first that the sender may not make', async () => {
    const site = createSite(kind, { allow: async ({ type }, sender) => sender === 'umpire' && type !== 'undo' });
    const [spectator, umpire] = [site.device(), site.device('umpire')];
    for (const device of [spectator, umpire]) {
      for (const type of [null, 'undo', null]) device.apply(type ? { type } : change(device.game));
      await device.sync();
    }
    expect(spectator.setAside.map(spectator.reasonFor)).toEqual(Array(3).fill('not-allowed'));
    expect([site.rows.length, umpire.setAside.map(umpire.reasonFor)]).toEqual([1, ['not-allowed', 'not-allowed']]);
  });

  it.each([
    ['nothing-to-redo', () => ({ type: 'redo' })],
    ['event-id-conflict', (first) => first],
  ])('stores nothing from an event that is refused as %s', async (refusal, second) => {
    const site = createSite(kind);
    const { head, events } = requestFor('a');
    const reply = await site.send({ id, head, events: [events[0], { ...second(events[0]), seq: 2, at: 0 }] });
    expect([reply.refusal, ids(site.rows)]).toEqual([refusal, ['a']]);
  });

  const { head, events } = requestFor('a');
  it.each([
    [undefined, 'expected an object'],
    ['{"head":', 'expected JSON'],
    [{ head, events }, 'id:'],
    [{ id, events }, 'head:'],
    [{ id, head: 'latest', events }, 'head:'],
    [{ id, head, events: {} }, 'events:'],
    [{ id, head, events: [...events, null] }, 'events[1]:'],
    [{ id, head, events: [{ ...events[0], seq: 2 }] }, 'events[0].seq:'],
    [{ id, head, events: [{ ...events[0], at: null }] }, 'events[0].at:'],
  ])('refuses a malformed request whole (%#)', async (request, message) => {
    const site = createSite(kind);
    expect(await site.host.receive(request)).toEqual({
      ok: false,
      reason: 'invalid-request',
      message: expect.stringContaining(message),
    });
    expect(site.rows).toEqual([]);
  });

  it.each([
    ['text', ' '.repeat(100_001)],
    ['text that is longer as bytes', `"${'é'.repeat(50_000)}"`],
    ['bytes', new Uint8Array(100_001)],
    ['a value', { id, head, events: [{ ...events[0], note: 'x'.repeat(100_000) }] }],
  ])('refuses too large a request, as %s, by its size', async (_, request) => {
    expect((await createSite(kind).host.receive(request)).message).toBe('expected at most 100000 bytes, found more');
  });

  it("answers another game's request with nothing of its own", async () => {
    const site = createSite(kind);
    expect([await site.send({ ...requestFor('a'), id: 'other' }), site.rows]).toEqual([
      { ok: false, reason: 'other-game' },
      [],
    ]);
  });

  describe('with `load`', () => {
    function open(rows, load = (count) => rows.slice(count).map((row) => JSON.stringify(row))) {
      const game = create();
      const store = vi.fn((events) => rows.push(...wire(events)));
      return { game, store, host: createHost(game, { id, allow, load, store }) };
    }

    it('catches up before it answers, and tells its listeners', async () => {
      const { game, host } = open(requestFor('a', 'b').events);
      const heard = [];
      game.subscribe((_, event) => heard.push(event));
      expect([ids((await host.receive(requestFor('c'))).events), ids(heard)]).toEqual([
        ['a', 'b'],
        ['a', 'b'],
      ]);
    });

    it('finds a write whose answer was lost', async () => {
      const rows = [];
      const { host, store } = open(rows);
      store.mockImplementationOnce((events) => Promise.reject(new Error(`Lost ${rows.push(...events)}`)));
      await expect(host.receive({ id, head, events })).rejects.toThrow('Lost');
      expect([(await host.receive({ id, head, events })).agreed, ids(rows)]).toEqual([1, ['a']]);
    });

    it("refuses a change to the game itself, a listener's too", async () => {
      const { game, host } = open([]);
      const reasons = [game.apply(change(game)).reason];
      game.subscribe(() => reasons.push(game.undo().reason));
      await host.receive(requestFor('a'));
      expect([reasons, ids(game.events)]).toEqual([['read-only', 'read-only'], ['a']]);
    });

    it.each([
      ['load()', () => undefined],
      ['events[1].seq', () => requestFor('a', 'b', 'c').events.toSpliced(1, 1)],
      ['events[0].type', () => [{ seq: 1, event: '{}' }]],
    ])('takes none of the rows if %s is at fault', async (path, load) => {
      const { game, host } = open([], load);
      await expect(host.receive(requestFor())).rejects.toMatchObject({ code: 'invalid-event', path });
      expect(game.events).toEqual([]);
    });
  });

  it('stores what is done to the game itself before any device hears of it', async () => {
    const site = createSite(kind);
    site.game.apply(change(site.game));
    site.game.subscribe((_, { seq }) => seq === 2 && site.game.undo());
    const device = site.device();
    await device.sync();
    device.apply(change(device.game));
    await device.sync();
    expect([site.rows.length, site.rows, device.game.events]).toEqual([3, site.game.events, site.game.events]);
  });

  it('refuses a change to the game itself while it is storing', async () => {
    const { open, opened } = gate();
    const site = createSite(kind, { store: () => opened });
    const reply = site.send(requestFor('a'));
    await tick();
    expect(site.game.apply(change(site.game)).reason).toBe('busy');
    open();
    await reply;
    expect(site.game.undo().event.seq).toBe(2);
  });

  it('keeps a stored change whose listener throws, and stores it only once', async () => {
    const site = createSite(kind);
    site.game.subscribe(() => expect.unreachable('Broken'));
    await expect(site.send(requestFor('a'))).rejects.toThrow('Broken');
    await site.send({ id, head });
    expect([ids(site.rows), ids(site.game.events)]).toEqual([['a'], ['a']]);
  });

  it.each([
    ['game', create().toJSON(), { id, allow, store() {} }],
    ['options.store', create(), { id, allow }],
    ['options.allow', create(), { id, store() {} }],
    ['options.id', create(), { allow, store() {} }],
    ['options.id', create(), { id: 'x'.repeat(201), allow, store() {} }],
    ['options.laod', create(), { id, allow, store() {}, laod() {} }],
  ])('names a bad %s', (path, game, options) => {
    expect(() => createHost(game, options)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: expect.stringContaining(path) }),
    );
  });
});
