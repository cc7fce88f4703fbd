import * as v from 'valibot';
import { check } from '../check';
import { Listeners } from '../listeners';
import { callable, fields, filledText, onlyFields, optional } from '../schemas';
import { inTurn } from './in-turn';
import { headAt, logOf, type AnyEvent, type GameKind } from './kind';
import { readReply, type Agreement } from './messages';
import { Replica } from './replica';
import { readDevice, writeDevice, type Books } from './saved-device';
import { SetAside } from './set-aside';
import type { DeviceOf, DeviceOptions } from './types';

// Strict, since a misspelt `saved` would drop the queue.
const optionsSchema = onlyFields({ send: callable, saved: optional(v.unknown()) });
const eventsSchema = v.array(fields({ eventId: filledText }, 'an event'), 'a list of events');

export function openDevice<Game extends object>(
  kind: GameKind<Game>,
  source: Game,
  options: DeviceOptions,
): DeviceOf<Game, AnyEvent, unknown, unknown> {
  const { Fault, format } = kind;
  const given = logOf(kind, source).events.items;
  check(Fault, optionsSchema, options, 'invalid-argument', 'options');
  const { send, saved } = options;
  const game = kind.blank(source);
  const log = logOf(kind, game);
  const { items } = log.events;
  const replica = new Replica(log);

  let books: Books = { confirmed: given.length, own: [], setAside: [] };
  if (saved == null) replica.replay(given, 'invalid-argument');
  else books = readDevice(format, replica, saved);
  let { confirmed } = books;
  const own = new Set<string | undefined>(books.own);
  const aside = new SetAside(log, kind.undoable, books.setAside);

  let pending: readonly AnyEvent[] = Object.freeze([]);
  function pendingNow(): readonly AnyEvent[] {
    // Only the end of a log changes, so the last event vouches for those before it.
    const isCurrent =
      pending.length === items.length - confirmed && (pending.length === 0 || pending.at(-1) === items.at(-1));
    return isCurrent ? pending : (pending = Object.freeze(items.slice(confirmed)));
  }

  const listeners = new Listeners<[]>();
  const snapshot = (): unknown[] => [log.position, confirmed, aside.entries];
  let told = snapshot();
  /** Tells once for a whole batch, since a listener will store the device each time. */
  function tellIfChanged(): void {
    const before = told;
    told = snapshot();
    if (told.some((part, index) => part !== before[index])) listeners.tell([[]]);
  }
  log.subscribe(tellIfChanged);

  /** Acts on the reply to a request that went up to event `sent`. The log may have grown since. */
  function settle(reply: Agreement, sent: number): void {
    const { agreed, events, head, refusal } = reply;
    if (agreed > sent || (events.length === 0 && head !== headAt(log, agreed))) {
      throw new Fault('invalid-reply', 'reply', 'the answer to this request', 'another');
    }
    const queued = items.slice(confirmed);
    if (agreed < sent || events.length > 0) {
      const displaced = aside
        .entriesAfter(agreed, refusal ?? 'stale')
        .filter(({ event }) => event.seq > confirmed || own.has(event.eventId));
      replica.follow(reply);
      aside.add(displaced);
    }
    for (const { eventId } of queued) own.add(eventId);
    confirmed = agreed + events.length;
    try {
      if (events.length > 0) log.announce(game, replica.newsAfter(agreed));
    } finally {
      tellIfChanged();
    }
  }

  async function exchange(): Promise<void> {
    let base = confirmed;
    for (let stride = 1; ; stride *= 2) {
      const sent = items.length;
      const reply = readReply(Fault, await send({ head: headAt(log, base), events: items.slice(base) }));
      if (reply.ok) {
        settle(reply, sent);
        return;
      }
      if (base === 0) throw new Fault('invalid-setup', '', "the set-up of the host's game", 'another');
      // The host is back from a backup. Doubling finds where the logs agree without sending all of either.
      base = Math.max(0, Math.min(base - stride, reply.count));
    }
  }

  const enqueue = inTurn();
  /** The sync that has not started yet. Calls share it, so that they do not pile up behind a slow request. */
  let waiting: Promise<void> | undefined;
  async function run(): Promise<void> {
    waiting = undefined;
    do await exchange();
    while (confirmed < items.length);
  }

  const idsOf = (events: unknown): string[] =>
    check(Fault, eventsSchema, events, 'invalid-argument', 'events').map(({ eventId }) => eventId);

  return {
    game,
    get pending() {
      return pendingNow();
    },
    get setAside() {
      return aside.events;
    },
    reasonFor: ({ eventId }) => aside.entries.find(({ event }) => event.eventId === eventId)?.reason,
    subscribe: (listener) => listeners.add(check(Fault, callable, listener, 'invalid-argument', 'listener')),
    apply: (command) => log.apply(command, game),
    sync: () => (waiting ??= enqueue(run)),
    resend(events) {
      const ids = idsOf(events);
      const commands = aside.commandsFor(ids);
      if (!Array.isArray(commands)) return commands;
      const result = log.applyAll(commands, undefined, game);
      return result.ok ? result : { ...result, index: ids.indexOf(commands[result.index]!.eventId!) };
    },
    discard(events) {
      aside.discard(idsOf(events));
      tellIfChanged();
    },
    toJSON: () => writeDevice(format, log, { confirmed, own: [...own] as string[], setAside: aside.entries }),
  };
}
