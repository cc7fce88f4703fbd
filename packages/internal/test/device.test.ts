import { readFileSync } from 'node:fs';
import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { games, id, wire } from './games';
import { createSite, gate, ids } from './site';

describe.each(games)('a device of a $name', (kind) => {
  const { create, createOther, change, createDevice } = kind;
  const tap = (device, count = 1, which = 0) =>
    Array.from({ length: count }, () => device.apply(change(device.game, which)).event);

  it('changes a copy at once, and queues what is done by any way under an id', async () => {
    const site = createSite(kind);
    site.game.apply(change(site.game));
    const device = createDevice(site.game, { id, send: site.send });
    tap(device);
    device.game.undo();
    expect([site.game.events.length, ids(device.pending.slice(1))]).toEqual([
      1,
      [expect.any(String), expect.any(String)],
    ]);
    await device.sync();
    expect([site.rows, device.pending]).toEqual([device.game.events, []]);
  });

  it('takes changes during a sync, and lets waiting calls share one request', async () => {
    const site = createSite(kind);
    const { open, opened } = gate();
    const send = vi.fn((request) => opened.then(() => site.send(request)));
    const device = createDevice(create(), { id, send });
    tap(device);
    const first = device.sync();
    await tick();
    tap(device);
    const others = [device.sync(), device.sync()];
    open();
    await first;
    expect([site.rows.length, device.pending]).toEqual([2, []]);
    await Promise.all(others);
    expect(send).toHaveBeenCalledTimes(3);
  });

  it('tells its listeners once for each change, and keeps its lists the same until then', async () => {
    const site = createSite(kind);
    const [one, two] = [site.device(), site.device()];
    const [told, heard] = [[], []];
    const stop = two.subscribe(() => told.push([two.game.events.length, two.pending.length, two.setAside.length]));
    two.game.subscribe((state, { type, seq }) => heard.push([state, seq, type === 'rollback']));
    const states = [1, 2, 3].map(() => one.apply(change(one.game, 1)).state);
    tap(two);
    const { pending } = two;
    expect(two.pending).toBe(pending);
    for (const device of [one, two]) await device.sync();
    const {
      setAside,
      game: { state },
    } = two;
    await two.sync();
    expect([two.setAside === setAside, two.game.state === state, heard.at(-1)[0] === state]).toEqual([
      true,
      true,
      true,
    ]);
    two.discard(setAside);
    stop();
    expect(told).toEqual([
      [1, 1, 0],
      [3, 0, 1],
      [3, 0, 0],
    ]);
    expect(heard.slice(1)).toEqual([create().state, ...states].map((state, seq) => [state, seq, seq === 0]));
  });

  it('sets aside its own confirmed changes, and only those, when a restored host has gone another way', async () => {
    const site = createSite(kind);
    const [one, two, late] = [site.device(), site.device(), site.device()];
    tap(one, 2);
    for (const device of [one, two]) await device.sync();
    const lost = tap(two, 2);
    await two.sync();
    site.restart(1);
    await late.sync();
    tap(late, 5, 1);
    await late.sync();
    const reloaded = site.device(undefined, JSON.stringify(two));
    await reloaded.sync();
    expect([reloaded.game.head, reloaded.setAside]).toEqual([site.game.head, lost]);
  });

  it('sends and gets only what is new, even after a backup', async () => {
    const traffic = [];
    for (const length of [20, 2000]) {
      const site = createSite(kind);
      const device = site.device();
      for (let count = 0; count < length; count++) tap(device, 1, count % 2);
      await device.sync();
      site.traffic = 0;
      site.restart(length - 3);
      await device.sync();
      expect(site.game.head).toBe(device.game.head);
      site.restart(length - 3);
      site.game.undo();
      await device.sync();
      expect([site.game.head, device.setAside.length]).toEqual([device.game.head, 3]);
      traffic.push(site.traffic);
    }
    expect(traffic[1]).toBeLessThan(traffic[0] * 1.1);
  });

  it('sets aside a change whose id another device has used for something else', async () => {
    const site = createSite(kind);
    const devices = [site.device(), site.device()];
    for (const [which, device] of devices.entries()) {
      device.apply({ ...change(device.game, which), eventId: 'tap-1' });
      await device.sync();
    }
    expect(devices[1].resend(devices[1].setAside).reason).toBe('event-id-conflict');
  });

  it.each([
    ['a page of HTML', () => '<html>', 'expected JSON'],
    ['nothing', () => undefined, "expected a host's reply"],
    ['a refusal', () => ({ ok: false, reason: 'invalid-request', message: 'Too old' }), 'Too old'],
    ['a refusal of its own kind', () => ({ ok: false, reason: 'banned' }), 'banned'],
    ['an event cut off', (reply) => ({ ...reply, events: reply.events.slice(0, 1) }), 'reply.head'],
    ['all events cut off', (reply) => ({ ...reply, events: [] }), 'this request'],
    [
      'an event of a later release',
      (reply) => ({ ...reply, events: [reply.events[0], { type: 'swap' }] }),
      'events[1].type',
    ],
    ['the reply for another game', (reply) => ({ ...reply, id: 'other' }), 'another game'],
    ['no verdict on its changes', (reply) => ({ ...reply, events: [], head: create().head }), 'this request'],
    ['the reply to another', (reply) => ({ ...reply, agreed: 9 }), 'this request'],
  ])('loses nothing when it gets %s', async (_, damage, message) => {
    const site = createSite(kind);
    site.game.applyAll([change(site.game, 1), { type: 'undo' }]);
    const device = createDevice(create(), { id, send: async (request) => damage(await site.send(request)) });
    tap(device, 2);
    const before = wire([device, device.pending, device.game.state]);
    await expect(device.sync()).rejects.toThrow(message);
    expect(wire([device, device.pending, device.game.state])).toEqual(before);
  });

  it("says that its set-up is not the host's", async () => {
    const device = createDevice(createOther(), { id, send: createSite(kind).send });
    tap(device);
    await expect(device.sync()).rejects.toMatchObject({ code: 'invalid-setup' });
    expect(device.pending.length).toBe(1);
  });

  it.each([
    ['invalid-save', 'format', () => create().toJSON()],
    ['unsupported-version', 'version', (saved) => ({ ...saved, version: 3 })],
    ['invalid-save', 'head', (saved) => ({ ...saved, events: [] })],
    ['invalid-save', 'head', () => createDevice(createOther(), { id, send() {} }).toJSON()],
    ['other-game', 'saved.id', (saved) => ({ ...saved, id: 'other' })],
    ['invalid-save', 'id', (saved) => ({ ...saved, id: null })],
    ['invalid-save', 'confirmed', (saved) => ({ ...saved, confirmed: 2 })],
    ['invalid-save', 'setAside[0].event', (saved) => ({ ...saved, setAside: [{ reason: 'stale' }] })],
  ])('refuses a damaged save as %s at %s', (code, path, damage) => {
    const site = createSite(kind);
    const device = site.device();
    tap(device);
    expect(() => site.device(undefined, damage(device.toJSON()))).toThrow(expect.objectContaining({ code, path }));
  });

  const sample = (version) => {
    const folder = kind.name === 'Duel' ? 'grid-duel' : 'tennis-scoring';
    return readFileSync(new URL(`../../${folder}/test/samples/device-v${version}.json`, import.meta.url));
  };

  it.each([1, 2])('opens a save of version %i whole, under its id', (version) => {
    const device = createSite(kind).device(undefined, sample(version));
    expect([device.toJSON(), ids(device.pending)]).toEqual([JSON.parse(sample(2)), ['phone-4']]);
    expect(ids(device.resend(device.setAside).events)).toEqual(['phone-2', 'phone-3']);
  });

  it('sets aside the pending changes of a save of version 1 as its own', async () => {
    const site = createSite(kind);
    site.game.apply(change(site.game, 1));
    const device = site.device(undefined, sample(1));
    await device.sync();
    expect(ids(device.setAside).sort()).toEqual(['phone-1', 'phone-2', 'phone-3', 'phone-4']);
  });

  it('keeps its changes from the host of another game', async () => {
    const site = createSite(kind, { id: 'next' });
    const device = site.device();
    tap(device);
    await expect(device.sync()).rejects.toMatchObject({ code: 'other-game' });
    expect([site.rows, device.pending.length]).toEqual([[], 1]);
  });

  it("tells its game's listeners of a rollback that nothing follows", async () => {
    const device = createSite(kind, { allow: () => false }).device();
    tap(device, 2);
    const listener = vi.fn();
    device.game.subscribe(listener);
    await device.sync();
    expect(listener.mock.calls).toEqual([[create().state, { type: 'rollback', seq: 0, at: 0 }]]);
  });

  describe('with a long queue', () => {
    it('drains it in requests of under 100 kB, though replies are lost', async () => {
      const [site, sizes] = [createSite(kind), []];
      async function send(request) {
        const reply = await site.send(request);
        return sizes.push(Buffer.byteLength(JSON.stringify(request))) % 3 ? reply : Promise.reject(new Error('Lost'));
      }
      const device = createDevice(create(), { id, send });
      for (let count = 0; count < 100; count++)
        device.apply({ ...change(device.game, count % 2), note: '林'.repeat(2000) });
      while (device.pending.length > 0) await device.sync().catch(({ message }) => expect(message).toBe('Lost'));
      expect([site.rows.length, device.setAside, sizes.length < 12]).toEqual([100, [], true]);
      expect(Math.max(...sizes)).toBeLessThan(100_000);
    });

    it('takes a change only if a request can hold it, under the longest id', async () => {
      const longId = '\0'.repeat(200);
      const site = createSite(kind, { id: longId });
      const device = createDevice(create(), { id: longId, send: site.send });
      const withNote = (length) => device.apply({ ...change(device.game), note: 'x'.repeat(length) }).reason;
      expect([withNote(97_000), withNote(96_900)]).toEqual(['limit-exceeded', undefined]);
      await device.sync();
      expect(site.rows.length).toBe(1);
    });
  });

  describe('made from a game that has events', () => {
    function played(count, game = create(), more = {}) {
      for (let index = 0; index < count; index++) game.apply({ ...change(game), at: index, ...more });
      return game;
    }

    it('brings them to the host as they are', async () => {
      const [site, game] = [createSite(kind), played(3)];
      await site.device(undefined, undefined, game).sync();
      expect(site.rows).toEqual(game.events);
    });

    it('sets aside those that the host lacks, and after a backup too, but never those that it had', async () => {
      const site = createSite(kind);
      played(2, site.game);
      const device = site.device(undefined, wire(site.device(undefined, undefined, played(4))));
      await device.sync();
      site.restart(0);
      site.game.apply(change(site.game, 1));
      await device.sync();
      expect(device.setAside.map(({ seq }) => seq)).toEqual([3, 4]);
    });

    it('takes them on once, though the same game comes with each save', async () => {
      const [site, game] = [createSite(kind), played(2)];
      site.game.apply(change(site.game, 1));
      let device = site.device(undefined, undefined, game);
      await device.sync();
      device.discard(device.setAside.slice(0, 1));
      device = site.device(undefined, wire(device), played(1, game));
      expect([device.setAside.map(({ seq }) => seq), device.pending]).toEqual([[2, 3], []]);
    });

    it('sets aside one that no request can hold, unless the host has it', async () => {
      const large = () => played(2, create(), { note: 'x'.repeat(200_000) });
      const site = createSite(kind);
      site.game.apply(large().events[0]);
      const device = site.device(undefined, undefined, large());
      await device.sync();
      expect([device.game.events.length, device.setAside.map(device.reasonFor)]).toEqual([1, ['limit-exceeded']]);
    });
  });
});
