import * as v from 'valibot';
import { check } from '../check';
import { describe } from '../describe';
import { readJson } from '../read-json';
import { fields, filledText, integerFrom, list, oneOf, optional } from '../schemas';
import type { AnyEvent, AnyLog } from './kind';
import type { Replica } from './replica';
import type { Entry } from './set-aside';
import type { SavedDevice } from './types';

const VERSION = 1;
const CODE = 'invalid-save';

/** What a device knows besides its log. */
export interface Books {
  /** How many events of the log the host has confirmed. The rest are pending. */
  readonly confirmed: number;
  /** The ids of the device's own changes, but for those that are pending. */
  readonly own: readonly string[];
  readonly setAside: readonly Entry[];
}

const entrySchema = fields({
  event: fields({ eventId: filledText }),
  reason: filledText,
  subject: optional(filledText, null),
});

const bodySchema = fields({
  head: filledText,
  events: optional(list, []),
  confirmed: integerFrom(0),
  own: optional(v.array(filledText, 'a list'), []),
  setAside: optional(list, []),
});

export function writeDevice(format: string, log: AnyLog, books: Books): SavedDevice {
  const setAside = books.setAside.map((entry) => ({ ...entry }));
  return {
    format,
    version: VERSION,
    head: log.head,
    events: [...log.events.items],
    ...books,
    setAside,
  } as unknown as SavedDevice;
}

/** Plays a saved device into an empty replica, and gives the rest of it. */
export function readDevice(format: string, replica: Replica, input: unknown): Books {
  const { Fault, read } = replica.log.rules;
  const saved = readJson(Fault, input);
  const { version } = check(Fault, fields({ format: oneOf(format), version: integerFrom(1) }), saved, CODE);
  if (version > VERSION) throw new Fault('unsupported-version', 'version', `${VERSION} or less`, `${version}`);
  const { head, events, confirmed, own, setAside } = check(Fault, bodySchema, saved, CODE);
  replica.replay(events, CODE);
  if (replica.log.head !== head) {
    throw new Fault(CODE, 'head', "that of the saved events on this game's set-up", describe(head));
  }
  if (confirmed > events.length) throw new Fault(CODE, 'confirmed', `${events.length} or less`, `${confirmed}`);
  return {
    confirmed,
    own,
    setAside: setAside.map((entry, index) => {
      const path = `setAside[${index}]`;
      const { reason, subject } = check(Fault, entrySchema, entry, CODE, path);
      return { event: Object.freeze(read((entry as Entry).event, CODE, `${path}.event`)) as AnyEvent, reason, subject };
    }),
  };
}
