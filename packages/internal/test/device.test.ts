import { readFileSync } from 'node:fs';
import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { games, wire } from './games';
import { createSite, gate, ids } from './site';

describe.each(games)('a device of a $name', (kind) => {
  const { create, createOther, change, createDevice } = kind;
  const tap = (device, count = 1, which = 0) =>
    Array.from({ length: count }, () => device.apply(change(device.game, which)).event);

  it('changes a copy at once, and queues what is done by any way under an id', async () => {
    const site = createSite(kind);
    site.game.apply(change(site.game));
    const device = createDevice(site.game, { send: site.send });
    tap(device);
    device.game.undo();
    expect([site.game.events.length, ids(device.pending)]).toEqual([1, [expect.any(String), expect.any(String)]]);
    await device.sync();
    expect([site.rows, device.pending]).toEqual([device.game.events, []]);
  });

  it('takes changes during a sync, and lets waiting calls share one request', async () => {
    const site = createSite(kind);
    const { open, opened } = gate();
    const send = vi.fn((request) => opened.then(() => site.send(request)));
    const device = createDevice(create(), { send });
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
    two.game.subscribe((state, { seq }) => heard.push([state, seq]));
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
    expect(heard.slice(1)).toEqual(states.map((state, index) => [state, index + 1]));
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
    ['the reply to another', (reply) => ({ ...reply, agreed: 9 }), 'this request'],
  ])('loses nothing when it gets %s', async (_, damage, message) => {
    const site = createSite(kind);
    site.game.applyAll([change(site.game, 1), { type: 'undo' }]);
    const device = createDevice(create(), { send: async (request) => damage(await site.send(request)) });
    tap(device, 2);
    const before = wire([device, device.pending, device.game.state]);
    await expect(device.sync()).rejects.toThrow(message);
    expect(wire([device, device.pending, device.game.state])).toEqual(before);
  });

  it("says that its set-up is not the host's", async () => {
    const device = createDevice(createOther(), { send: createSite(kind).send });
    tap(device);
    await expect(device.sync()).rejects.toMatchObject({ code: 'invalid-setup' });
    expect(device.pending.length).toBe(1);
  });

  it.each([
    ['invalid-save', 'format', () => create().toJSON()],
    ['unsupported-version', 'version', (saved) => ({ ...saved, version: 2 })],
    ['invalid-save', 'head', (saved) => ({ ...saved, events: [] })],
    ['invalid-save', 'head', () => createDevice(createOther(), { send() {} }).toJSON()],
    ['invalid-save', 'confirmed', (saved) => ({ ...saved, confirmed: 2 })],
    ['invalid-save', 'setAside[0].event', (saved) => ({ ...saved, setAside: [{ reason: 'stale' }] })],
  ])('refuses a damaged save as %s at %s', (code, path, damage) => {
    const site = createSite(kind);
    const device = site.device();
    tap(device);
    expect(() => site.device(undefined, damage(device.toJSON()))).toThrow(expect.objectContaining({ code, path }));
  });

  it('opens a save of version 1 whole', () => {
    const folder = kind.name === 'Duel' ? 'grid-duel' : 'tennis-scoring';
    const saved = readFileSync(new URL(`../../${folder}/test/samples/device-v1.json`, import.meta.url));
    const device = createSite(kind).device(undefined, saved);
    expect([device.toJSON(), ids(device.pending)]).toEqual([JSON.parse(saved), ['phone-4']]);
    expect(ids(device.resend(device.setAside).events)).toEqual(['phone-2', 'phone-3']);
  });
});
