import { expect, it } from 'vitest';
import { games, id, wire } from './games';
import { createSite, ids } from './site';

// Tennis has every kind of event that refers to another.
const tennis = games[1];
const point = (note, more = {}) => ({ type: 'point', player: 'a', note, ...more });
const strike = (target) => ({ type: 'correct', target, player: null });
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];
const notes = ({ game }) => game.timeline.map(({ note }) => note).join(' ');

/** After a first point that both know, the host gets another while a device makes these changes. */
async function conflict(commands) {
  const site = createSite(tennis);
  const device = site.device();
  site.game.apply(point('first'));
  await device.sync();
  site.game.apply(point('theirs'));
  for (const command of commands) expect(device.apply(command).ok).toBe(true);
  await device.sync();
  return { site, device: site.device(undefined, wire(device)) };
}

it.each([
  ['a strike of its own point', [point('x'), point('y'), strike(2)], [2, 1, 0], 'first theirs y'],
  ['a strike of a point in the log', [strike(1)], [0], 'theirs'],
  ['a note', [point('x'), { type: 'annotate', target: 2, note: 'z' }], [0, 1], 'first theirs z'],
  ['an undo and a redo', [point('x'), point('y'), undo, undo, redo], [0, 1, 2, 3, 4], 'first theirs x'],
  ['a point that expected another seq', [point('x', { expectedSeq: 1 })], [0, 0], 'first theirs x'],
  ['nothing', [point('x')], [], 'first theirs'],
])('sends %s again', async (_, commands, places, expected) => {
  const { site, device } = await conflict(commands);
  expect(device.resend(wire(places.map((place) => device.setAside[place]))).ok).toBe(true);
  await device.sync();
  expect([notes(site), device.setAside.length]).toEqual([expected, commands.length - new Set(places).size]);
});

it.each([
  ['missing-target', [point('x'), point('y'), strike(2)], [1, 2], 1],
  ['lone-undo', [undo], [0], 0],
  ['lone-undo', [point('x'), undo], [1], 0],
  ['lone-undo', [point('x'), point('y'), undo], [2, 0], 0],
  ['lone-undo', [point('x'), undo, redo], [0, 2], 1],
  ['no-change', [point('x'), { ...strike(1), player: 'b' }, { ...strike(1), player: 'a' }], [2, 0], 0],
])('refuses all as %s (%#)', async (reason, commands, places, index) => {
  const { device } = await conflict(commands);
  const { setAside } = device;
  expect(device.resend(places.map((place) => setAside[place]))).toEqual({ ok: false, reason, index });
  expect([device.setAside, device.pending]).toEqual([setAside, []]);
});

it('finds a point that was sent again earlier, and sends nothing twice', async () => {
  const { site, device } = await conflict([point('x'), strike(2)]);
  const [first, second] = device.setAside;
  device.resend([first]);
  expect(device.resend([second, first])).toEqual({ ok: false, reason: 'not-set-aside', index: 1 });
  device.resend([second]);
  await device.sync();
  expect([notes(site), site.rows.at(-1).target]).toEqual(['first theirs', 3]);
  expect(() => device.resend(first)).toThrow('expected a list of events');
});

it('keeps a point before its correction, though a backup set it aside later', async () => {
  const site = createSite(tennis);
  const device = site.device();
  device.apply(point('x'));
  await device.sync();
  device.apply(strike(1));
  for (const count of [1, 0]) {
    site.restart(count);
    site.game.apply(point('theirs'));
    await device.sync();
  }
  device.resend(device.setAside);
  expect([notes(device), device.pending.length]).toEqual(['theirs', 2]);
});

it('starts from the names of the set-up, whatever the game calls its players now', async () => {
  const site = createSite(tennis);
  site.game.rename('b', 'Bob');
  expect(tennis.createDevice(site.game, { id, send: site.send }).game.toJSON()).toEqual(site.game.toJSON());
});

const rename = (name) => ({ type: 'rename', player: 'b', name });

it.each([
  ["another's name", [rename('Bob')], [point('x', { expectedSeq: 1 }), point('y'), strike(2)], 'first y'],
  ["another's note", [{ type: 'annotate', target: 1, note: 'z' }], [point('x'), undo, undo, redo], 'z'],
  [
    "another's points, if its own are harmless",
    [point('theirs')],
    [{ type: 'annotate', target: 1, note: 'z' }],
    'z theirs',
  ],
])('goes on past %s, and no listener sees the changes missing', async (_, theirs, commands, expected) => {
  const site = createSite(tennis);
  const device = site.device();
  site.game.apply(point('first'));
  await device.sync();
  site.game.applyAll(theirs);
  const { events } = device.game.applyAll(commands);
  const early = wire(device);
  const kept = [];
  device.subscribe(() => kept.push(ids(device.game.events.slice(2))));
  await device.sync();
  // A device that crashed before it could save sends them under their first numbers.
  const again = site.device(undefined, early);
  await again.sync();
  expect([notes(site), device.setAside, again.setAside, again.game.head]).toEqual([expected, [], [], site.game.head]);
  expect(kept).toEqual([ids(events), ids(events)]);
});

it('opens a save of version 1 whose correction names its point by its text', async () => {
  const { site, device } = await conflict([strike(1)]);
  const saved = wire(device);
  const subject = `{"at":${site.rows[0].at},"note":"first","player":"a","seq":1,"type":"point",}`;
  const old = site.device(undefined, { ...saved, version: 1, id: null, setAside: [{ ...saved.setAside[0], subject }] });
  old.resend(old.setAside);
  expect(notes(old)).toBe('theirs');
});
