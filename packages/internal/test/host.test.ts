import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { games } from './games';
import { createSite, gate, ids } from './site';

describe.each(games)('the host of a $name', (kind) => {
  const { create, change, createHost } = kind;

  /** A request for new changes with these ids, from the start of a game. */
  function requestFor(...eventIds) {
    const game = create();
    const { head } = game;
    return { head, events: eventIds.map((eventId) => game.apply({ ...change(game), eventId }).event) };
  }

  it('stores a batch once, before the game changes', async () => {
    const game = create();
    const lengths = [];
    const host = createHost(game, { store: (events) => lengths.push([events.length, game.events.length]) });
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
    expect(spectator.setAside.map(spectator.reasonFor)).toEqual(['not-allowed', 'stale', 'stale']);
    expect([site.rows.length, umpire.setAside.map(umpire.reasonFor)]).toEqual([1, ['not-allowed', 'stale']]);
  });

  it.each([
    ['nothing-to-redo', () => ({ type: 'redo' })],
    ['event-id-conflict', (first) => first],
  ])('stores nothing from an event that is refused as %s', async (refusal, second) => {
    const site = createSite(kind);
    const { head, events } = requestFor('a');
    const reply = await site.send({ head, events: [events[0], { ...second(events[0]), seq: 2, at: 0 }] });
    expect([reply.refusal, ids(site.rows)]).toEqual([refusal, ['a']]);
  });

  const { head, events } = requestFor('a');
  it.each([
    [undefined, 'expected an object'],
    ['{"head":', 'expected JSON'],
    [{ events }, 'head:'],
    [{ head: 'latest', events }, 'head:'],
    [{ head, events: {} }, 'events:'],
    [{ head, events: [...events, null] }, 'events[1]:'],
    [{ head, events: [{ ...events[0], seq: 2 }] }, 'events[0].seq:'],
    [{ head, events: [{ ...events[0], at: null }] }, 'events[0].at:'],
  ])('refuses a malformed request whole (%#)', async (request, message) => {
    const site = createSite(kind);
    expect(await site.host.receive(request)).toEqual({
      ok: false,
      reason: 'invalid-request',
      message: expect.stringContaining(message),
    });
    expect(site.rows).toEqual([]);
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
    await site.send({ head });
    expect([ids(site.rows), ids(site.game.events)]).toEqual([['a'], ['a']]);
  });

  it.each([
    ['game', create().toJSON(), { store() {} }],
    ['options.store', create(), {}],
    ['options', create(), { store() {}, alow() {} }],
  ])('names a bad %s', (path, game, options) => {
    expect(() => createHost(game, options)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: expect.stringContaining(path) }),
    );
  });
});
