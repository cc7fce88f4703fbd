import * as v from 'valibot';
import { check } from '../check';
import { innerOf, keepInner, signalChange } from '../inner';
import { Listeners } from '../listeners';
import { callable, fields, filledText, onlyFields, optional } from '../schemas';
import { Books } from './books';
import { inTurn } from './in-turn';
import { headAt, logOf, type AnyEvent, type GameKind } from './kind';
import { gameId, readReply } from './messages';
import { readDevice, writeDevice } from './saved-device';
import { batchAfter } from './size';
import type { DeviceOf, DeviceOptions } from './types';

// Strict, since a misspelt `saved` would drop the queue.
const optionsSchema = onlyFields({ id: gameId, send: callable, saved: optional(v.unknown()) });
const eventsSchema = v.array(fields({ eventId: filledText }, 'an event'), 'a list of events');

export function openDevice<Game extends object>(
  kind: GameKind<Game>,
  source: Game,
  options: DeviceOptions,
): DeviceOf<Game, AnyEvent, unknown, unknown> {
  const { Fault, format } = kind;
  const sourceLog = logOf(kind, source);
  check(Fault, optionsSchema, options, 'invalid-argument', 'options');
  const { id, send, saved } = options;
  const game = kind.blank(source);
  const log = logOf(kind, game);
  const { items } = log.events;
  const books = new Books(kind, log);
  const { aside } = books;
  if (saved != null) readDevice(format, id, books, saved);
  books.adopt(sourceLog);

  /** The reactive proxies that the device has been read through. They see a change only if it is written through them. */
  const proxies = new Set<{ readonly game: object }>();
  function booksOf(reader: { readonly game: object }): Books {
    if (reader !== device) proxies.add(reader);
    return innerOf(reader) as Books;
  }

  const listeners = new Listeners<[]>();
  const snapshot = (): unknown[] => [log.position, books.confirmed, aside.version];
  let told = snapshot();
  /** Tells once for a whole batch, since a listener will store the device each time. */
  function tellIfChanged(): void {
    const before = told;
    told = snapshot();
    if (told.every((part, index) => part === before[index])) return;
    try {
      listeners.tell([[]]);
    } finally {
      for (const proxy of proxies) {
        signalChange(proxy.game, log);
        signalChange(proxy, books);
      }
    }
  }
  log.subscribe(tellIfChanged);

  async function exchange(): Promise<void> {
    let base = books.confirmed;
    for (let stride = 1; ; stride *= 2) {
      // A request that brings nothing shows which of the given events the host had, however often it is repeated.
      const isAsking = books.given.length > 0;
      const events = isAsking ? [] : batchAfter(items, base);
      // Only a change that `apply` did not judge can be too large: one from the given game, a save or a host.
      const isStuck = !isAsking && events.length === 0 && base < items.length;
      const reply = readReply(Fault, id, await send({ id, head: headAt(log, base), events }));
      if (reply.ok) {
        const refusal = isStuck && reply.events.length === 0 ? 'limit-exceeded' : reply.refusal;
        const news = books.settle({ ...reply, refusal }, base + events.length);
        try {
          if (news.length > 0) log.announce(game, news);
        } finally {
          tellIfChanged();
        }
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
    while (books.confirmed < items.length);
  }

  const idsOf = (events: unknown): string[] =>
    check(Fault, eventsSchema, events, 'invalid-argument', 'events').map(({ eventId }) => eventId);

  const device: DeviceOf<Game, AnyEvent, unknown, unknown> = {
    get game() {
      booksOf(this);
      return game;
    },
    get pending() {
      return booksOf(this).pending;
    },
    get setAside() {
      return booksOf(this).aside.events;
    },
    reasonFor: ({ eventId }) => aside.reasonFor(eventId!),
    subscribe: (listener) => listeners.add(check(Fault, callable, listener, 'invalid-argument', 'listener')),
    apply: (command) => log.apply(command, game),
    sync: () => (waiting ??= enqueue(run)),
    resend(events) {
      const ids = idsOf(events);
      const commands = aside.toResend(ids);
      if (!Array.isArray(commands)) return commands;
      const result = log.applyAll(commands, undefined, game);
      return result.ok ? result : { ...result, index: ids.indexOf((commands[result.index] as AnyEvent).eventId!) };
    },
    discard(events) {
      aside.discard(idsOf(events));
      tellIfChanged();
    },
    toJSON: () => writeDevice(format, id, books),
  };
  keepInner(device, books);
  return device;
}
