import * as v from 'valibot';
import { check } from '../check';
import { describe } from '../describe';
import type { ErrorClass } from '../error';
import { readJson } from '../read-json';
import { fields, filledText, finiteNumber, integerFrom, list, optional } from '../schemas';
import type { AnyEvent, AnyLog } from './kind';
import { bytesOf, MAX_ID_LENGTH, MAX_REQUEST_BYTES } from './size';

// Devices and hosts of different releases exchange these, so other fields are passed over.

/** The device's events after a head. The host may have some of them already. */
export interface Request {
  readonly id: string;
  readonly head: string;
  readonly events: readonly AnyEvent[];
}

/** The two logs agree for `agreed` events. After those the host's has `events`, which lead to `head`. */
export interface Agreement {
  readonly ok: true;
  readonly id: string;
  readonly agreed: number;
  readonly events: readonly unknown[];
  readonly head: string;
  /** Why the device's next event was not taken, if it was judged at all. */
  readonly refusal?: string | null | undefined;
}

/** The host's log, of `count` events, never had the request's head. */
export interface UnknownHead {
  readonly ok: false;
  readonly reason: 'unknown-head';
  readonly count: number;
}

export const gameId = v.pipe(filledText, v.maxLength(MAX_ID_LENGTH, `at most ${MAX_ID_LENGTH} characters`));

const logFields = { id: filledText, head: filledText, events: optional(list, []) };
const requestSchema = fields(logFields);
const replySchema = fields({ ok: v.boolean('true or false') }, "a host's reply");
const agreementSchema = fields({ ...logFields, agreed: integerFrom(0), refusal: optional(filledText) });
const unknownHeadSchema = fields({ count: integerFrom(0) });

export function readRequest({ rules: { Fault, read } }: AnyLog, input: unknown): Request {
  const code = 'invalid-request';
  if (bytesOf(input) > MAX_REQUEST_BYTES) throw new Fault(code, '', `at most ${MAX_REQUEST_BYTES} bytes`, 'more');
  const { id, head, events } = check(Fault, requestSchema, readJson(Fault, input), code);
  const base = parseInt(head, 10);
  if (!(base >= 0)) throw new Fault(code, 'head', 'a head', describe(head));
  return {
    id,
    head,
    events: Array.from(events, (each, index) => {
      const path = `events[${index}]`;
      const event = read(each, code, path);
      const seq = base + index + 1;
      if (event.seq !== seq) throw new Fault(code, `${path}.seq`, `${seq}`, describe(event.seq));
      check(Fault, finiteNumber, event.at, code, `${path}.at`);
      return Object.freeze(event) as AnyEvent;
    }),
  };
}

/** Throws for anything but a reply that a device can act on. */
export function readReply(Fault: ErrorClass, id: string, input: unknown): Agreement | UnknownHead {
  const code = 'invalid-reply';
  const reply = readJson(Fault, input);
  const { ok } = check(Fault, replySchema, reply, code, 'reply');
  const { reason, message } = reply as Record<string, unknown>;
  const agreement = ok && { ok, ...check(Fault, agreementSchema, reply, code, 'reply') };
  // A connection that several games share may also bring the answer to another's request.
  if (agreement ? agreement.id !== id : reason === 'other-game') {
    throw new Fault('other-game', '', `the host of ${describe(id)}`, 'that of another game');
  }
  if (agreement) return agreement;
  if (reason === 'unknown-head') return { ok: false, reason, ...check(Fault, unknownHeadSchema, reply, code, 'reply') };
  const found = `a refusal: ${typeof message === 'string' ? message : describe(reason)}`;
  throw new Fault(code, 'reply', 'a host that can read the request', found);
}
