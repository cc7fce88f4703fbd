import { id, pruned, wire } from './games';

/** A host on a list of rows, for one of `games`. Requests and replies pass through a store that drops what is empty. */
export function createSite({ create, createHost, createDevice }, options = {}) {
  const site = {
    rows: [],
    batches: [],
    /** The characters of all requests and replies so far. */
    traffic: 0,
    /** Starts again from the first `count` rows, as from a backup. */
    restart(count = site.rows.length) {
      site.rows.length = count;
      site.game = create();
      site.game.applyAll(site.rows);
      const store = async (events) => {
        site.batches.push(events.length);
        site.rows.push(...wire(events));
      };
      site.host = createHost(site.game, { id, store, allow: () => true, ...options });
    },
    async send(request, sender?) {
      const reply = await site.host.receive(pruned(request), sender);
      site.traffic += JSON.stringify([request, reply]).length;
      return pruned(reply);
    },
    device: (sender?, saved?, game = create()) =>
      createDevice(game, { id, send: (request) => site.send(request, sender), saved }),
  };
  site.restart();
  return site;
}

export const ids = (events) => events.map(({ eventId }) => eventId);

/** A promise, with the function that resolves it. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}
