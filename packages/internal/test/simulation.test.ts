import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { games, match, pruned, wire } from './games';
import { ids } from './site';

const IDS = ['semi-1', 'semi-2'];
const HOSTS = 2;
/** The game of each device. All have one set-up, so that only the id keeps them apart. */
const DEVICES = [IDS[0], IDS[0], IDS[1], IDS[0]];

const act = (weight, ...names) => ({
  weight,
  arbitrary: fc.record({ name: fc.constantFrom(...names), pick: fc.nat(999) }),
});
const scripts = fc.array(
  fc.oneof(
    act(7, 'tap', 'tap', 'refer', 'remark'),
    act(5, 'sync'),
    act(30, 'proceed'),
    act(3, 'fail', 'fail', 'repeat', 'stray'),
    act(3, 'switchTab', 'resend', 'resend', 'discard'),
    act(1, 'restart', 'backup', 'backup'),
  ),
  { minLength: 200, maxLength: 300 },
);

/** For each undo, redo, note and correction, the id of the event that it acts on. */
function subjectsOf(events) {
  const [done, undone, subjects] = [[], [], new Map()];
  for (const { type, eventId, target } of events) {
    if (type === 'undo') undone.push(done.pop());
    else if (type !== 'rename' && type !== 'annotate') done.push(type === 'redo' ? undone.pop() : eventId);
    subjects.set(eventId, target ? events[target - 1].eventId : { undo: undone.at(-1), redo: done.at(-1) }[type]);
  }
  return subjects;
}

/** A club's hosts and devices. Each request, reply, read and write waits until the script lets it proceed or fail. */
function createWorld({ create, change, createHost, createDevice }, seen) {
  const waiting = [];
  const later = (repeat?) => new Promise((proceed, fail) => waiting.push({ proceed, fail, repeat }));
  const [tables, hosts] = [{}, {}];

  function restart(id, count?) {
    // A host that has died can no longer reach the table.
    const table = (tables[id] = tables[id]?.slice(0, count) ?? []);
    async function load(after) {
      const rows = table.slice(after);
      await later();
      return rows;
    }
    async function store(events) {
      await later();
      if (events[0].seq <= table.length) throw new Error('Taken');
      if (events[0].seq > table.length + 1) seen.add('a gap in the table');
      table.push(...pruned(events));
      await later();
    }
    // The last device is trusted with no undo, be it its own or one that it brings back after a backup.
    const allow = ({ type }, sender) => type !== 'undo' || sender < DEVICES.length - 1;
    hosts[id] = Array.from({ length: HOSTS }, () => createHost(create(), { id, allow, load, store }));
  }
  for (const id of IDS) restart(id);

  let requests = 0;
  let isStraying = false;
  const storage = [];

  /** A tab takes over the saved device. The one before it saves no more, but its requests may still be on their way. */
  function openTab(sender) {
    const id = DEVICES[sender];
    function deliver(request) {
      const to = isStraying ? IDS.find((other) => other !== id) : id;
      isStraying = false;
      return hosts[to][requests++ % HOSTS].receive(wire(request), sender);
    }
    async function send(request) {
      await later(() => deliver(request).catch(() => {}));
      const reply = await deliver(request);
      seen.add(reply.reason ?? reply.refusal ?? 'accepted');
      await later();
      if (device !== devices[sender]) throw new Error('Lost');
      return wire(reply);
    }
    const device = createDevice(create(), { id, send, saved: storage[sender] && pruned(storage[sender]) });
    device.subscribe(() => (storage[sender] = device.toJSON()));
    return device;
  }
  const devices = DEVICES.map((_, index) => openTab(index));
  const made = new Map();

  function apply(index, command) {
    const { ok, event } = devices[index].apply({ ...command, at: 0 });
    if (ok) made.set(event.eventId, { index, subject: subjectsOf(devices[index].game.events).get(event.eventId) });
  }

  const take = (pick) => waiting.splice(pick % waiting.length, 1)[0];
  const actions = {
    tap: (pick, index) => apply(index, change(devices[index].game, (pick >> 2) % 2)),
    refer(pick, index) {
      const target = devices[index].game.events.length - ((pick >> 4) % 2);
      apply(
        index,
        [{ type: 'undo' }, { type: 'undo' }, { type: 'redo' }, { type: 'correct', target, player: null }][
          (pick >> 2) % 4
        ],
      );
    },
    remark(pick, index) {
      const target = devices[index].game.events.length;
      apply(index, (pick >> 2) % 2 ? { type: 'rename', player: 'a', name: `${pick}` } : { type: 'annotate', target });
    },
    sync: (_, index) =>
      void devices[index].sync().catch(({ code, message }) => message === 'Lost' || seen.add(code ?? message)),
    stray: () => (isStraying = true),
    proceed: (pick) => take(pick)?.proceed(),
    fail: (pick) => take(pick)?.fail(new Error('Lost')),
    repeat(pick) {
      const { repeat } = waiting[pick % waiting.length] ?? {};
      if (repeat) later().then(repeat, () => {});
    },
    switchTab: (_, index) => void (devices[index] = openTab(index)),
    resend(pick, index) {
      const events = devices[index].setAside.filter((_, place) => (pick >> 2) % 2 === 0 || (pick >> place) & 8);
      const { reason } = devices[index].resend(events);
      if (events.length > 0) seen.add(reason === undefined ? 'resent' : 'not resent');
    },
    discard(_, index) {
      const events = devices[index].setAside.slice(0, 1);
      devices[index].discard(events);
      for (const { eventId } of events) made.delete(eventId);
    },
    restart: (_, index) => restart(DEVICES[index]),
    backup: (pick, index) => restart(DEVICES[index], -1 - (pick % 5)),
  };

  async function drain() {
    for (await tick(); waiting.length > 0; await tick()) take(0).proceed();
  }

  return async (script) => {
    for (const { name, pick } of script) {
      actions[name](pick, pick % DEVICES.length);
      await tick();
    }
    await drain();
    isStraying = false;
    for (const device of [...devices, ...devices, ...devices]) await Promise.all([device.sync(), drain()]);
    return { tables, devices, made };
  };
}

it.each([...games, match])(
  'every change to a $name lands once, meaning what it meant, or is set aside',
  async (kind) => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(scripts, async (script) => {
        const { tables, devices, made } = await createWorld(kind, seen)(script);
        for (const [index, { game, pending }] of devices.entries()) {
          const stored = kind.create();
          expect(stored.applyAll(tables[DEVICES[index]]).ok).toBe(true);
          expect([game.events, game.state, pending]).toEqual([stored.events, stored.state, []]);
        }

        const everywhere = ids([...Object.values(tables).flat(), ...devices.flatMap(({ setAside }) => setAside)]);
        for (const [id, { index, subject }] of made) {
          const { game, setAside } = devices[index];
          expect([everywhere.filter((other) => other === id), ids([...game.events, ...setAside]).includes(id)]).toEqual(
            [[id], true],
          );
          const subjects = subjectsOf(game.events);
          if (subjects.has(id)) expect(subjects.get(id)).toBe(subject);
        }
      }),
      { seed: 5, numRuns: 60 },
    );
    expect([...seen].sort()).toEqual([
      'Taken',
      'accepted',
      'not resent',
      'not-allowed',
      'other-game',
      'resent',
      'unknown-head',
    ]);
  },
);
