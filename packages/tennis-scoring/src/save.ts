import * as v from 'valibot';
import { builtIns, type PolicyFactories } from './built-ins';
import type { TennisEvent } from './commands';
import { show, TennisError } from './error';
import { plainObject, sealPolicy, type Policy } from './policy';
import { callable, fields, filledText, list, oneOf, parseIfText, read, wholeNumber } from './read';
import type { Rules, TennisSetup } from './setup';
import type { Player } from './types';

const FORMAT = '@games/tennis-scoring';
const VERSION = 1;
const CODE = 'invalid-save';

/** A game as plain JSON: its set-up and its log. The score and the redo list follow from them. */
export interface SavedTennisGame {
  readonly format: '@games/tennis-scoring';
  readonly version: number;
  readonly players: readonly Player[];
  /** The id of the player who served the first point. */
  readonly server: string;
  readonly policy: Pick<Policy, 'id' | 'options'>;
  /** The length of `events`, which catches a log cut short. */
  readonly eventCount: number;
  readonly events: readonly TennisEvent[];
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
    policy: v.object({ id: filledText, options: plainObject }, fields),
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

/** The caller's factories. Checked apart from the save, which is not to blame for them. */
export function readFactories(options: LoadOptions): PolicyFactories {
  read(plainObject, options, 'invalid-argument', 'options');
  const { policies = {} } = options;
  read(plainObject, policies, 'invalid-setup', 'policies');
  for (const id in policies) read(callable, policies[id], 'invalid-setup', `policies.${id}`);
  return policies;
}

/** Opens a save. Its players and events are still to be checked, as any set-up and log are. */
export function readSave(input: unknown, factories: PolicyFactories): { setup: TennisSetup; events: TennisEvent[] } {
  const saved = parseIfText(input);
  const { version } = read(headSchema, saved, CODE);
  if (version > VERSION) throw new TennisError('unsupported-version', 'version', `${VERSION}`, `${version}`);
  const { players, server, policy, eventCount, events } = read(bodySchema, saved, CODE);
  if (events.length !== eventCount) throw new TennisError(CODE, 'events', `${eventCount} events`, show(events));
  return {
    setup: { players: players as Player[], server, policy: loadPolicy(policy, factories) },
    events: events as TennisEvent[],
  };
}

function loadPolicy({ id, options }: SavedTennisGame['policy'], factories: PolicyFactories): Policy {
  if (Object.hasOwn(factories, id)) return sealPolicy(factories[id]!(options as never));
  if (!Object.hasOwn(builtIns, id)) {
    throw new TennisError('unknown-policy', 'policy.id', 'a built-in id or one in `policies`', show(id));
  }
  // A built-in policy saves all its options, so one that is missing or spare is damage, not a call for the default.
  const policy = builtIns[id]!(options as never);
  for (const key in { ...options, ...policy.options }) {
    if (options[key] === policy.options[key]) continue;
    const expected = key in options ? 'no such field' : 'a value';
    throw new TennisError(CODE, `policy.options.${key}`, expected, show(options[key]));
  }
  return policy;
}
