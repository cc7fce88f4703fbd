// Events that have lost their place in a log, and how they get another.
import { eventWith, keyOf, placeOf, type Keyed } from './identity';
import type { AnyEvent, AnyLog } from './kind';

/** A device's event that has no place in the log. */
export interface Entry {
  readonly event: Keyed;
  readonly reason: string;
  /** The key of the event that it corrects, annotates, undoes or redoes. A `seq` would name another in the next log. */
  readonly subject: string | null;
}

/** For each undo and redo that acts on another of these events, the key of that one. */
export function retraced(events: readonly Keyed[], undoable: readonly string[]): Map<Keyed, string | undefined> {
  const subjects = new Map<Keyed, string | undefined>();
  const done: (string | undefined)[] = [];
  let undone: typeof done = [];
  for (const event of events) {
    if (undoable.includes(event.type)) {
      done.push(event.eventId);
      undone = [];
    } else if (event.type === 'undo' || event.type === 'redo') {
      const [from, to] = event.type === 'undo' ? [done, undone] : [undone, done];
      to.push(from.pop());
      subjects.set(event, to.at(-1));
    }
  }
  return subjects;
}

/** Entries for the events after the first `count`. Make them while the log still has what they refer to. */
export function entriesAfter(log: AnyLog, count: number, undoable: readonly string[], reason: string): Entry[] {
  const { items } = log.events;
  const events = items
    .slice(count)
    .map((event) => (event.eventId ? event : Object.freeze({ ...event, eventId: keyOf(log, event) })) as Keyed);
  const subjects = retraced(events, undoable);
  return events.map((event) => ({
    event,
    reason,
    subject: event.target ? keyOf(log, items[event.target - 1]!) : (subjects.get(event) ?? null),
  }));
}

/** The entries as events for the end of the log. It stops before the first whose target is nowhere to be found. */
export function renumbered(log: AnyLog, entries: readonly Entry[]): object[] {
  const seqs = new Map<string | null, number>();
  const events: object[] = [];
  for (const { event, subject } of entries) {
    const target = event.target && (seqs.get(subject) ?? eventWith(log, subject ?? '')?.seq);
    if (event.target && !target) break;
    const seq = log.events.items.length + events.length + 1;
    events.push({ ...event, seq, target, expectedSeq: null });
    seqs.set(event.eventId, seq);
  }
  return events;
}

/**
 * Whether the entries still mean what they meant, now that the log has other events after the first `count`. They do if,
 * leaving out the harmless changes, one of the two lists starts with the other.
 */
export function stillFit(log: AnyLog, count: number, entries: readonly Entry[], harmless: readonly string[]): boolean {
  const matters = ({ type }: AnyEvent): boolean => !harmless.includes(type);
  const theirs = log.events.items.slice(count).filter(matters);
  return entries
    .filter(({ event }) => matters(event))
    .every(({ event }, index) => index >= theirs.length || placeOf(log, event) === theirs[index]);
}
