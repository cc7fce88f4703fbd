import fc from 'fast-check';
import { expect, it } from 'vitest';
import { games, pruned, wire } from './games';

const DEVICES = 3;

const device = fc.nat(DEVICES - 1);
const actions = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: fc.record({ tap: fc.constantFrom(0, 1, 0, 1, 'undo', 'redo'), device }) },
    { weight: 3, arbitrary: fc.record({ send: fc.constant(true), device }) },
    {
      weight: 6,
      arbitrary: fc.record({ fate: fc.constantFrom('deliver', 'deliver', 'repeat', 'drop'), at: fc.nat() }),
    },
    { weight: 1, arbitrary: fc.record({ reload: fc.nat(DEVICES) }) },
  ),
  { minLength: 60, maxLength: 120 },
);

/** A host and its devices, which follow the recipes of the guides. */
function createWorld({ Game, create, change }, seen) {
  const reloaded = (game) => Game.fromJSON(pruned(game));
  let host = create();
  const devices = Array.from({ length: DEVICES }, () => ({ confirmed: create(), queue: [] }));
  const network = [];
  // By event id: the log that its author saw.
  const taps = new Map();
  const [accepted, setAside] = [new Set(), new Set()];

  function hostReceives({ from, head, queue }) {
    const result = host.applyAll(queue, { expectedHead: head });
    if (queue.length > 0) seen.add(result.reason ?? (result.repeated ? 'repeated' : 'accepted'));
    if (result.ok) for (const { eventId } of queue) accepted.add(eventId);
    network.push(wire({ to: from, head, events: host.eventsSince(head) }));
  }

  function deviceReceives({ to, head, events }) {
    const own = devices[to];
    if (!own.confirmed.applyAll(events, { expectedHead: head }).ok) return seen.add('late reply');
    const landed = new Set(own.confirmed.events.map(({ eventId }) => eventId));
    own.queue = own.queue.filter(({ eventId }) => !landed.has(eventId));
    if (own.queue.length === 0 || own.confirmed.preview(own.queue[0]).ok) return;
    seen.add('parted');
    for (const { eventId } of own.queue.splice(0)) setAside.add(eventId);
  }

  const receive = (message) => ('from' in message ? hostReceives(message) : deviceReceives(message));
  const send = (from) => network.push(wire({ from, head: devices[from].confirmed.head, queue: devices[from].queue }));

  function act({ tap, device, send: sends, fate, at, reload }) {
    if (sends) send(device);
    else if (reload === DEVICES) host = reloaded(host);
    else if (reload !== undefined) {
      const { confirmed, queue } = devices[reload];
      devices[reload] = { confirmed: reloaded(confirmed), queue: pruned(queue) ?? [] };
    } else if (fate && network.length > 0) {
      const [message] = network.splice(at % network.length, 1);
      if (fate === 'repeat') network.push(message);
      if (fate !== 'drop') receive(message);
    } else if (!fate) {
      const { confirmed, queue } = devices[device];
      const view = reloaded(confirmed);
      expect(view.applyAll(queue).ok).toBe(true);
      const eventId = `tap-${taps.size}`;
      const before = view.events;
      // One time for all, so that only their content tells the devices' changes apart.
      const result = view.apply({ ...(typeof tap === 'string' ? { type: tap } : change(view, tap)), eventId, at: 0 });
      if (!result.ok) return;
      taps.set(eventId, before);
      queue.push(result.event);
    }
  }

  /** The network heals: what is under way arrives, and each device has three more turns. */
  function settle() {
    for (let turn = 0; turn <= 3 * DEVICES; turn++) {
      send(turn % DEVICES);
      while (network.length > 0) receive(network.shift());
    }
    return { host, devices, taps, accepted, setAside };
  }

  return { act, settle };
}

it.each(games)('$name ends on one log, with no change lost, doubled or moved, over a bad network', (kind) => {
  const seen = new Set();
  fc.assert(
    fc.property(actions, (script) => {
      const world = createWorld(kind, seen);
      script.forEach(world.act);
      const { host, devices, taps, accepted, setAside } = world.settle();

      for (const { confirmed, queue } of devices) {
        expect([confirmed.head, confirmed.events, confirmed.state, queue]).toEqual([
          host.head,
          host.events,
          host.state,
          [],
        ]);
      }
      const logged = host.events.map(({ eventId }) => eventId);
      expect(logged.toSorted()).toEqual([...accepted].sort());
      expect([...logged, ...setAside].sort()).toEqual([...taps.keys()].sort());
      // So an undo took back what its author meant it to.
      logged.forEach((eventId, index) => expect(taps.get(eventId)).toEqual(host.events.slice(0, index)));
    }),
    { seed: 5, numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['accepted', 'late reply', 'parted', 'repeated', 'stale']);
});
