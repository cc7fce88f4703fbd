import { asBytes } from '../read-text';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Just under the 100 KiB that Express and its like take by default. */
export const MAX_REQUEST_BYTES = 100_000;

export const MAX_ID_LENGTH = 200;

/** What a request has left for events beside its head and its id, a character of which may take six bytes as JSON. */
export const ROOM_FOR_EVENTS = 98_000;

/** Leaves room for the `eventId`, `seq` and `at` that a command has yet to get. */
export const MAX_CHANGE_BYTES = 97_000;

/** The bytes of a message, in UTF-8 JSON if it is not bytes already. Text that is far too long is not read. */
export function bytesOf(message: unknown): number {
  if (typeof message !== 'string') return asBytes(message)?.length ?? bytesOf(JSON.stringify(message ?? null));
  // Encoding costs a tenth of a sync, and nearly all messages are ASCII.
  const mustEncode = message.length <= MAX_REQUEST_BYTES && /[\u0080-\uffff]/.test(message);
  return mustEncode ? new TextEncoder().encode(message).length : message.length;
}

/** As many of the events after the first `count` as one request holds. */
export function batchAfter<Event>(events: readonly Event[], count: number): Event[] {
  let end = count;
  for (let room = ROOM_FOR_EVENTS; end < events.length; end++) {
    room -= bytesOf(JSON.stringify(events[end])) + 1;
    if (room < 0) break;
  }
  return events.slice(count, end);
}
