// What makes two events the same change, wherever in a log they stand.
import { textOf } from '../changes/event-list';
import { headAt, type AnyEvent, type AnyLog } from './kind';

/** An event that can be known again after it has left its place. */
export type Keyed = AnyEvent & { readonly eventId: string };

/** The id of an event in the log. One that was not made on a device may have none, and goes by the head that it led to. */
export const keyOf = (log: AnyLog, event: AnyEvent): string => event.eventId ?? headAt(log, event.seq);

export function eventWith(log: AnyLog, key: string): AnyEvent | undefined {
  return log.events.byId?.get(key) ?? log.events.items[log.countAt(key) - 1];
}

const essenceOf = (event: AnyEvent): string =>
  textOf({ ...event, eventId: null, seq: null, at: null, target: null, expectedSeq: null });

/** Whether two events with one id are one change. A caller may have given the id to two. */
export const isAlike = (one: AnyEvent, other: AnyEvent): boolean => essenceOf(one) === essenceOf(other);

/** The event of the log that is this change, if there is one. */
export function placeOf(log: AnyLog, event: Keyed): AnyEvent | undefined {
  const logged = eventWith(log, event.eventId);
  return logged && isAlike(logged, event) ? logged : undefined;
}
