import { textOf } from '../changes/event-list';
import { entriesAfter, renumbered, stillFit } from './displaced';
import { eventWith, keyOf, placeOf } from './identity';
import { headAt, type AnyEvent, type AnyLog, type GameKind, type News } from './kind';
import type { Agreement } from './messages';
import { Replica } from './replica';
import { SetAside } from './set-aside';

/** A device's accounts: which events the host has, which are the device's own, and which are set aside. */
export class Books {
  readonly replica: Replica;
  readonly aside: SetAside;
  /** How many events of the log the host has confirmed. The rest are pending. */
  confirmed = 0;
  /** The keys of events that came with the given game. The host's first answer shows which of them it had already. */
  given: readonly string[] = [];
  readonly #own = new Set<string>();
  /** The events after this many were made on the device, and are not yet in `#own`. */
  #claimed = 0;
  #pending: readonly AnyEvent[] = Object.freeze([]);

  /** `log` has no events yet. */
  constructor(
    readonly kind: Pick<GameKind<object>, 'Fault' | 'undoable' | 'harmless'>,
    readonly log: AnyLog,
  ) {
    this.replica = new Replica(log);
    this.aside = new SetAside(log, kind.undoable);
  }

  /** A frozen list: the same one until it changes. */
  get pending(): readonly AnyEvent[] {
    const { items } = this.log.events;
    const { length } = this.#pending;
    // Only the end of a log changes, so the last event vouches for those before it.
    const isCurrent = length === items.length - this.confirmed && (!length || this.#pending.at(-1) === items.at(-1));
    return isCurrent ? this.#pending : (this.#pending = Object.freeze(items.slice(this.confirmed)));
  }

  /** The keys of the device's own changes. After a backup, it may also hold others' changes that the host lacks. */
  get own(): ReadonlySet<string> {
    return this.claim();
  }

  /** Takes these keys for the device's own, and the events that the log has gained since the last call. */
  claim(keys: readonly string[] = []): Set<string> {
    const { items } = this.log.events;
    for (const key of keys) this.#own.add(key);
    for (; this.#claimed < items.length; this.#claimed++) this.#own.add(keyOf(this.log, items[this.#claimed]!));
    return this.#own;
  }

  /** Plays a saved log into empty books, without claiming it. */
  restore(events: readonly unknown[], code: string): void {
    this.replica.replay(events, code);
    this.#claimed = events.length;
  }

  /** Takes on the events of another game that the device has not met: as pending if they go on from its log. */
  adopt(source: AnyLog): void {
    const { log } = this;
    const own = this.claim();
    const { items } = source.events;
    const count = items.findIndex((event) => !own.has(keyOf(source, event)) && !eventWith(log, keyOf(source, event)));
    if (count < 0) return;
    const entries = entriesAfter(source, count, this.kind.undoable, 'stale');
    if (headAt(source, count) === log.head) this.replica.replay(items.slice(count), 'invalid-argument');
    else this.aside.add(entries);
    const keys = entries.map(({ event }) => event.eventId);
    this.given = [...this.given, ...keys];
    this.claim(keys);
  }

  /** Acts on the reply to a request that went up to event `sent`, and gives what there is to tell. */
  settle(reply: Agreement, sent: number): News[] {
    const { log } = this;
    const { items } = log.events;
    const { agreed, events, head, refusal } = reply;
    const own = this.claim();

    // The host may have more of this log than the request held.
    const ours = (index: number): AnyEvent | undefined => items[agreed + index];
    const firstOther = events.findIndex(
      (event, index) => !ours(index) || textOf(event as object) !== textOf(ours(index)!),
    );
    const common = agreed + (firstOther < 0 ? events.length : firstOther);
    const others = events.slice(common - agreed);
    const hasParted = others.length > 0 || !!refusal;
    if (agreed > sent || (!hasParted && (common < sent || head !== headAt(log, common)))) {
      throw new this.kind.Fault('invalid-reply', 'reply', 'the answer to this request', 'another');
    }

    const news = hasParted ? this.#giveWay(common, { ...reply, events: others }) : [];
    this.confirmed = agreed + events.length;
    this.#claimed = items.length;
    if (this.confirmed === items.length) this.replica.markAgreed();
    for (const key of this.given) if ((eventWith(log, key)?.seq ?? Infinity) <= this.confirmed) own.delete(key);
    this.given = [];
    return news;
  }

  /** Goes over to the host's events after the first `count`. Those that they displace go on after them, or are set aside. */
  #giveWay(count: number, { events, head, refusal }: Agreement): News[] {
    const { log, replica, aside } = this;
    const displaced = entriesAfter(log, count, this.kind.undoable, refusal ?? 'stale');
    const news = replica.follow(count, events, head);
    aside.searchAgainAfter(count);
    const homeless = displaced.filter(({ event }) => !placeOf(log, event));
    if (homeless.length === 0) return news;

    if (!refusal && stillFit(log, count, displaced, this.kind.harmless)) {
      const moved = renumbered(log, homeless);
      const more = moved.length === homeless.length && replica.requeue(moved);
      if (more) return [...news, ...more];
    }
    aside.add(homeless.filter(({ event }) => this.#own.has(event.eventId)));
    return news;
  }
}
