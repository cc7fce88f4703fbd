import * as v from 'valibot';
import { builtIns, type PolicyFactories } from './built-ins';
import type { TennisEvent } from './commands';
import { show, TennisError } from './error';
import { optionsSchema, type Policy } from './policy';
import { fields, filledText, list, oneOf, parseIfText, read, wholeNumber } from './read';
import type { Rules, TennisSetup } from './setup';
import type { Player } from './types';

const FORMAT = '@games/tennis-scoring';
const VERSION = 1;
const CODE = 'invalid-save';

/** A game as plain JSON: its set-up and its log. The score and the redo list follow from them. */
export interface SavedTennisGame {
  format: '@games/tennis-scoring';
  version: number;
  players: Player[];
  /** The id of the player who served the first point. */
  server: string;
  policy: Pick<Policy, 'id' | 'options'>;
  /** The length of `events`, which catches a log cut short. */
  eventCount: number;
  events: TennisEvent[];
}

/** The options of `TennisGame.fromJSON`. */
export interface LoadOptions {
  /** Factories for your own policies, by id. They come before the built-in ones. */
  readonly policies?: PolicyFactories;
  /** The clock for further events. Default: `Date.now`. */
  readonly clock?: () => number;
}

const headSchema = v.object({ format: oneOf(FORMAT), version: wholeNumber(1) }, fields);

const bodySchema = v.object(
  {
    players: list,
    server: filledText,
    policy: v.object({ id: filledText, options: optionsSchema }, fields),
    eventCount: wholeNumber(0),
    events: list,
  },
  fields,
);

export function writeSave({ players, sides, policy }: Rules, events: readonly TennisEvent[]): SavedTennisGame {
  return {
    format: FORMAT,
    version: VERSION,
    players: players.map((player) => ({ ...player })),
    server: sides[0].id,
    policy: { id: policy.id, options: policy.options },
    eventCount: events.length,
    events: events.map((event) => ({ ...event })),
  };
}

/** Opens a save. Its players and events are still to be checked, as any set-up and log are. */
export function readSave(input: unknown, { policies = {}, clock }: LoadOptions): [TennisSetup, TennisEvent[]] {
  const saved = parseIfText(input);
  const { version } = read(headSchema, saved, CODE);
  if (version > VERSION) throw new TennisError('unsupported-version', 'version', `${VERSION}`, `${version}`);
  const { players, server, policy, eventCount, events } = read(bodySchema, saved, CODE);
  if (events.length !== eventCount) throw new TennisError(CODE, 'events', `${eventCount} events`, show(events));

  const factories = { ...builtIns, ...policies };
  if (!Object.hasOwn(factories, policy.id)) {
    throw new TennisError('unknown-policy', 'policy.id', 'a built-in id or one in `policies`', show(policy.id));
  }
  return [
    { players: players as Player[], server, policy: factories[policy.id]!(policy.options as never), clock },
    events as TennisEvent[],
  ];
}
