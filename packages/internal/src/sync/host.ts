import { textOf } from '../changes/event-list';
import { check } from '../check';
import { readJson } from '../read-json';
import { callable, list, onlyFields, optional } from '../schemas';
import { inTurn } from './in-turn';
import { extend, headAt, logOf, type AnyEvent, type AnyLog, type GameKind } from './kind';
import { gameId, readRequest, type Agreement, type Request, type UnknownHead } from './messages';
import type { Host, HostOptionsOf, Reply } from './types';

// Strict, since a host with a misspelt `load` would answer from an old log.
const optionsSchema = onlyFields({ id: gameId, store: callable, allow: callable, load: optional(callable) });

/** The events to take, which are all those before the first that is refused. */
interface Verdict {
  readonly taken: readonly AnyEvent[];
  readonly refusal?: string;
}

function judgeByRules(log: AnyLog, verdict: Verdict): Verdict {
  const result = log.applyAll(verdict.taken);
  if (!result.ok) return judgeByRules(log, { taken: verdict.taken.slice(0, result.index), refusal: result.reason });
  // An event whose id the log has in another place passes for a retry.
  const repeat = result.events.findIndex(({ seq }, index) => seq !== log.events.items.length + index + 1);
  if (repeat >= 0) return { taken: result.events.slice(0, repeat), refusal: 'event-id-conflict' };
  return { ...verdict, taken: result.events };
}

export function openHost<Game extends object, Event, Sender>(
  kind: GameKind<Game>,
  game: Game,
  options: HostOptionsOf<Event, Sender>,
): Host<Sender> {
  const { Fault } = kind;
  const log = logOf(kind, game);
  check(Fault, optionsSchema, options, 'invalid-argument', 'options');
  const { id, store, allow, load } = options as HostOptionsOf<unknown, Sender>;
  const { items } = log.events;
  /** The store has this many events. Any more were made on the game itself, and go with the next batch. */
  let stored = items.length;

  // With `load`, another host may give away the `seq` of a change that waits to be stored, so none may wait.
  const atRest = load ? 'read-only' : undefined;
  log.closed = atRest;

  /** Runs work of the host's own, during which no listener is called. */
  function opened<Result>(work: () => Result): Result {
    log.closed = undefined;
    try {
      return work();
    } finally {
      log.closed = atRest;
    }
  }

  /** Adds events that the store has. */
  function take(events: readonly unknown[]): void {
    const news = extend(log, events, 'invalid-event');
    stored = items.length;
    if (news.length > 0) log.announce(game, news);
  }

  async function catchUp(): Promise<void> {
    const rows = check(Fault, list, await load!(stored), 'invalid-event', 'load()');
    take(rows.map((row) => readJson(Fault, row)));
  }

  async function judgeSender(events: readonly AnyEvent[], sender?: Sender): Promise<Verdict> {
    for (const [index, event] of events.entries()) {
      if (!(await allow(event, sender))) return { taken: events.slice(0, index), refusal: 'not-allowed' };
    }
    return { taken: events };
  }

  async function commit(events: readonly AnyEvent[]): Promise<void> {
    const batch = [...items.slice(stored), ...events];
    if (batch.length === 0) return;
    // A change made meanwhile would take a `seq` that the store is giving to another.
    log.closed ??= 'busy';
    try {
      await store(batch);
    } finally {
      log.closed = atRest;
    }
    take(events);
  }

  async function answer({ head, events }: Request, sender?: Sender): Promise<Agreement | UnknownHead> {
    if (load) await catchUp();
    const base = log.countAt(head);
    if (base < 0) return { ok: false, reason: 'unknown-head', count: items.length };
    const firstNew = events.findIndex(
      (event) => event.seq > items.length || textOf(event) !== textOf(items[event.seq - 1]!),
    );
    const known = firstNew < 0 ? events.length : firstNew;
    // A change is taken only on the very log that its author saw.
    const offered = base + known === items.length ? events.slice(known) : [];
    const allowed = await judgeSender(offered, sender);
    const { taken, refusal } = opened(() => judgeByRules(log, allowed));
    await commit(taken);
    // A listener may have answered with a change of its own, and no device hears of one that is not stored.
    await commit([]);
    const agreed = base + known + taken.length;
    return {
      ok: true,
      id,
      agreed,
      events: items.slice(agreed, stored),
      head: headAt(log, stored),
      ...(refusal && { refusal }),
    };
  }

  const enqueue = inTurn();
  return {
    async receive(input, sender): Promise<Reply> {
      let request: Request;
      try {
        request = readRequest(log, input);
      } catch (error) {
        return { ok: false, reason: 'invalid-request', message: (error as Error).message };
      }
      return request.id === id ? enqueue(() => answer(request, sender)) : { ok: false, reason: 'other-game' };
    },
  };
}
