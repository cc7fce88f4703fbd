import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { games, pruned, wire } from './games';
import { ids } from './site';

const DEVICES = 3;

const act = (weight, ...names) => ({
  weight,
  arbitrary: fc.record({ name: fc.constantFrom(...names), pick: fc.nat(999) }),
});
const scripts = fc.array(
  fc.oneof(
    act(6, 'tap', 'tap', 'refer'),
    act(5, 'sync'),
    act(18, 'proceed'),
    act(3, 'fail', 'repeat'),
    act(3, 'reload', 'resend', 'resend', 'discard'),
    act(1, 'restart', 'backup', 'backup'),
  ),
  { minLength: 100, maxLength: 200 },
);

/** For each undo, redo and correction, the id of the event that it acts on. */
function subjectsOf(events) {
  const [done, undone, subjects] = [[], [], new Map()];
  for (const { type, eventId, target } of events) {
    if (type === 'undo') undone.push(done.pop());
    else done.push(type === 'redo' ? undone.pop() : eventId);
    subjects.set(eventId, { undo: undone.at(-1), redo: done.at(-1), correct: events[target - 1]?.eventId }[type]);
  }
  return subjects;
}

/** A host and its devices. Each request, reply and write waits until the script lets it proceed or fail. */
function createWorld({ create, change, createHost, createDevice }, seen) {
  const waiting = [];
  const later = (repeat?) => new Promise((proceed, fail) => waiting.push({ proceed, fail, repeat }));
  let [rows, game, host] = [[]];

  function restart(count = rows.length) {
    // A host that has died can no longer reach the table.
    const table = (rows = rows.slice(0, count));
    game = create();
    expect(game.applyAll(table).ok).toBe(true);
    async function store(events) {
      await later();
      if (events[0].seq !== table.length + 1) seen.add('a gap or a repeat in the table');
      table.push(...pruned(events));
    }
    // The last device is trusted with no undo, be it its own or one that it brings back after a backup.
    host = createHost(game, { store, allow: ({ type }, sender) => type !== 'undo' || sender < DEVICES - 1 });
  }
  restart();

  const open = (sender, saved?) => {
    const deliver = (request) => host.receive(wire(request), sender);
    async function send(request) {
      await later(() => deliver(request).catch(() => {}));
      const reply = await deliver(request);
      seen.add(reply.reason ?? reply.refusal ?? 'accepted');
      await later();
      return wire(reply);
    }
    return createDevice(create(), { send, saved });
  };
  const devices = Array.from({ length: DEVICES }, (_, index) => open(index));
  const made = new Map();

  function apply(index, command) {
    const { ok, event } = devices[index].apply({ ...command, at: 0 });
    if (ok) made.set(event.eventId, { index, subject: subjectsOf(devices[index].game.events).get(event.eventId) });
  }

  const take = (pick) => waiting.splice(pick % waiting.length, 1)[0];
  const actions = {
    tap: (pick, index) => apply(index, change(devices[index].game, pick % 2)),
    refer(pick, index) {
      const target = devices[index].game.events.length - (pick % 2);
      apply(
        index,
        [{ type: 'undo' }, { type: 'undo' }, { type: 'redo' }, { type: 'correct', target, player: null }][
          (pick >> 2) % 4
        ],
      );
    },
    sync: (_, index) => void devices[index].sync().catch(({ message }) => message === 'Lost' || seen.add(message)),
    proceed: (pick) => take(pick)?.proceed(),
    fail: (pick) => take(pick)?.fail(new Error('Lost')),
    repeat(pick) {
      const { repeat } = waiting[pick % waiting.length] ?? {};
      if (repeat) later().then(repeat, () => {});
    },
    reload: (_, index) => void (devices[index] = open(index, pruned(devices[index]))),
    resend(pick, index) {
      const events = devices[index].setAside.filter((_, place) => pick % 2 === 0 || (pick >> place) & 2);
      const { reason } = devices[index].resend(events);
      if (events.length > 0) seen.add(reason === undefined ? 'resent' : 'not resent');
    },
    discard(_, index) {
      const events = devices[index].setAside.slice(0, 1);
      devices[index].discard(events);
      for (const { eventId } of events) made.delete(eventId);
    },
    restart: () => restart(),
    backup: (pick) => restart(Math.max(0, rows.length - 1 - (pick % 5))),
  };

  async function drain() {
    for (await tick(); waiting.length > 0; await tick()) take(0).proceed();
  }

  return async (script) => {
    for (const { name, pick } of script) {
      actions[name](pick, pick % DEVICES);
      await tick();
    }
    await drain();
    for (const device of [...devices, ...devices]) await Promise.all([device.sync(), drain()]);
    return { game, rows, devices, made };
  };
}

it.each(games)('every change to a $name lands once, meaning what it meant, or is set aside', async (kind) => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(scripts, async (script) => {
      const { game, rows, devices, made } = await createWorld(kind, seen)(script);
      expect(rows).toEqual(pruned(game.events) ?? []);
      for (const device of devices)
        expect([device.game.events, device.game.state, device.pending]).toEqual([game.events, game.state, []]);

      const subjects = subjectsOf(game.events);
      for (const [id, { index, subject }] of made) {
        expect(ids([...game.events, ...devices[index].setAside]).filter((other) => other === id)).toEqual([id]);
        if (subjects.has(id)) expect(subjects.get(id)).toBe(subject);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
  expect([...seen].sort()).toEqual(['accepted', 'not resent', 'not-allowed', 'resent', 'unknown-head']);
});
