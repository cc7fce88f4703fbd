import { callable, fields, filledText, integerFrom, list, oneOf, optional, readJson } from '@games/internal';
import { builtIns, type PolicyFactories } from './built-ins';
import type { TennisEvent } from './commands';
import { show, TennisError } from './error';
import { plainObject } from './json';
import { sealPolicy, type Policy } from './policy';
import { read } from './read';
import type { Rules, TennisSetup } from './setup';
import type { Player } from './types';

const FORMAT = '@games/tennis-scoring';
const VERSION = 3;
const CODE = 'invalid-save';

/** A game as plain JSON: its set-up and its log. The score and the redo list follow from them. */
export interface SavedTennisGame {
  readonly format: '@games/tennis-scoring';
  readonly version: number;
  /** As they were set up. A later name is in `events`. */
  readonly players: readonly Player[];
  /** The id of the player who served the first point. */
  readonly server: string;
  readonly policy: Pick<Policy, 'id' | 'options'>;
  /** The length of `events`, which catches a log cut short. */
  readonly eventCount: number;
  readonly events: readonly TennisEvent[];
}

/** The set-up of `TennisGame.fromEvents`. Its policy may be `{ id, options }`, as a save holds it. */
export interface StoredSetup extends Omit<TennisSetup, 'policy'> {
  /** Default: `standard()`. */
  readonly policy?: Policy | { readonly id: string; readonly options?: Policy['options'] };
}

/** The options of `TennisGame.fromJSON`. */
export interface LoadOptions {
  /** Factories for your own policies, by id. They come before the built-in ones. */
  readonly policies?: PolicyFactories;
  /** The clock for further events. Default: `Date.now`. */
  readonly clock?: () => number;
}

const headSchema = fields({ format: oneOf(FORMAT), version: integerFrom(1) });

const policySchema = fields({ id: filledText, options: optional(plainObject, {}) });

const bodySchema = fields({
  players: list,
  server: filledText,
  policy: policySchema,
  eventCount: integerFrom(0),
  events: optional(list, []),
});

export function writeSave(rules: Rules, events: readonly TennisEvent[]): SavedTennisGame {
  const { players, firstPlayers = players, sides, policy } = rules;
  return {
    format: FORMAT,
    version: VERSION,
    players: firstPlayers.map((player) => ({ ...player })),
    server: sides[0].id,
    policy: { id: policy.id, options: policy.options },
    eventCount: events.length,
    events: events.map((event) => ({ ...event })),
  };
}

/** The caller's factories. Checked apart from the save, which is not to blame for them. */
export function readFactories(options: LoadOptions | undefined): PolicyFactories {
  read(optional(plainObject), options, 'invalid-argument', 'options');
  const policies = options?.policies ?? {};
  read(plainObject, policies, 'invalid-setup', 'policies');
  for (const id in policies) read(callable, policies[id], 'invalid-setup', `policies.${id}`);
  return policies;
}

/** Opens a save. Its players and events are still to be checked, as any set-up and log are. */
export function readSave(input: unknown, factories: PolicyFactories): { setup: TennisSetup; events: TennisEvent[] } {
  const saved = readJson(TennisError, input);
  const { version } = read(headSchema, saved, CODE);
  if (version > VERSION) throw new TennisError('unsupported-version', 'version', `${VERSION} or less`, `${version}`);
  const { players, server, policy, eventCount, events } = read(bodySchema, saved, CODE);
  if (events.length !== eventCount) throw new TennisError(CODE, 'events', `${eventCount} events`, show(events));
  return {
    setup: { players: players as Player[], server, policy: loadPolicy(policy, factories, true) },
    events: events as TennisEvent[],
  };
}

/** The set-up with a working policy in place of a stored one, which is one that has no functions. */
export function withPolicy(setup: StoredSetup, factories: PolicyFactories): TennisSetup {
  const policy: unknown = (setup as StoredSetup | undefined)?.policy;
  if (!policy || typeof policy !== 'object' || 'winner' in policy || 'display' in policy) return setup as TennisSetup;
  return { ...setup, policy: loadPolicy(read(policySchema, policy, 'invalid-setup', 'policy'), factories, false) };
}

function loadPolicy({ id, options }: SavedTennisGame['policy'], factories: PolicyFactories, isWhole: boolean): Policy {
  if (Object.hasOwn(factories, id)) return sealPolicy(factories[id]!(options as never));
  if (!Object.hasOwn(builtIns, id)) {
    throw new TennisError('unknown-policy', 'policy.id', 'a built-in id or one in `policies`', show(id));
  }
  // A built-in policy saves all its options, so one that a save lacks is damage, not a call for the default.
  const policy = builtIns[id]!(options as never);
  for (const key in { ...options, ...policy.options }) {
    const given = options[key] ?? undefined;
    if (given === policy.options[key] || (given === undefined && !isWhole)) continue;
    const expected = given === undefined ? 'a value' : 'no such field';
    throw new TennisError('invalid-setup', `policy.options.${key}`, expected, show(options[key]));
  }
  return policy;
}
