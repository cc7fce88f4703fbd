import * as v from 'valibot';
import { textOf } from '../changes/event-list';
import { check } from '../check';
import { describe } from '../describe';
import { readJson } from '../read-json';
import { fields, filledText, integerFrom, list, oneOf, optional } from '../schemas';
import type { Books } from './books';
import type { Entry } from './displaced';
import { keyOf, type Keyed } from './identity';
import type { SavedDevice } from './types';

const VERSION = 2;
const CODE = 'invalid-save';

const entrySchema = fields({
  event: fields({ eventId: filledText }),
  reason: filledText,
  subject: optional(filledText, null),
});

const keys = optional(v.array(filledText, 'a list'), []);

const bodySchema = fields({
  head: filledText,
  events: optional(list, []),
  confirmed: integerFrom(0),
  own: keys,
  given: keys,
  setAside: optional(list, []),
});

export function writeDevice(format: string, id: string, books: Books): SavedDevice {
  return {
    format,
    version: VERSION,
    id,
    head: books.log.head,
    events: [...books.log.events.items],
    confirmed: books.confirmed,
    own: [...books.own],
    given: [...books.given],
    setAside: books.aside.entries.map((entry) => ({ ...entry })),
  } as unknown as SavedDevice;
}

/** Plays a saved device into empty books. */
export function readDevice(format: string, id: string, books: Books, input: unknown): void {
  const { log } = books;
  const { Fault, read } = log.rules;
  const saved = readJson(Fault, input);
  const { version } = check(Fault, fields({ format: oneOf(format), version: integerFrom(1) }), saved, CODE);
  if (version > VERSION) throw new Fault('unsupported-version', 'version', `${VERSION} or less`, `${version}`);
  // Version 1 names no game.
  const savedId = version === 1 ? id : check(Fault, fields({ id: filledText }), saved, CODE).id;
  if (savedId !== id) throw new Fault('other-game', 'saved.id', describe(id), describe(savedId));

  const { head, events, confirmed, own, given, setAside } = check(Fault, bodySchema, saved, CODE);
  books.restore(events, CODE);
  if (log.head !== head) {
    throw new Fault(CODE, 'head', "that of the saved events on this game's set-up", describe(head));
  }
  if (confirmed > events.length) throw new Fault(CODE, 'confirmed', `${events.length} or less`, `${confirmed}`);
  const entries = setAside.map((entry, index) => {
    const path = `setAside[${index}]`;
    const { reason, subject } = check(Fault, entrySchema, entry, CODE, path);
    return { event: Object.freeze(read((entry as Entry).event, CODE, `${path}.event`)) as Keyed, reason, subject };
  });

  books.confirmed = confirmed;
  books.given = given;
  books.claim(own);
  books.aside.add(version === 1 ? migrate(books, entries) : entries);
}

/** Version 1 leaves the pending events out of `own`, and refers to an event that has no id by its text. */
function migrate(books: Books, entries: readonly Entry[]): Entry[] {
  const { log } = books;
  books.claim(books.pending.map((event) => keyOf(log, event)));
  const keysByText = new Map<string | null, string>(
    log.events.items.map((event) => [textOf(event), keyOf(log, event)]),
  );
  return entries.map((entry) => ({ ...entry, subject: keysByText.get(entry.subject) ?? entry.subject }));
}
