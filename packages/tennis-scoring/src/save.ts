import { callable, fields, filledText, integerFrom, list, oneOf, optional, readJson } from '@games/internal';
import { builtIns, type PolicyFactories } from './built-ins';
import type { TennisEvent } from './commands';
import { show, TennisError } from './error';
import { plainObject } from './json';
import { sealPolicy, type Policy } from './policy';
import { MAX_EVENTS } from './position';
import { read } from './read';
import { logOf, type Scorer } from './scorer';
import type { Rules, TennisSetup } from './setup';
import type { Player } from './types';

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

const policySchema = fields({ id: filledText, options: optional(plainObject, {}) });

const bodySchema = fields({
  players: list,
  server: filledText,
  eventCount: integerFrom(0),
  events: optional(list, []),
});

/** What the save of a game and that of a match both hold. */
export function writeLog<Event>(
  { players, firstPlayers = players, sides, policy }: Rules,
  events: readonly Event[],
): Omit<SavedTennisGame, 'format' | 'version' | 'events'> & { events: Event[] } {
  return {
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

/** Opens a save, but for its rules. Its players and events are still to be checked, as any set-up and log are. */
export function readLog(
  saved: unknown,
  format: string,
  newest: number,
): { players: readonly Player[]; server: string; events: unknown } {
  const { version } = read(fields({ format: oneOf(format), version: integerFrom(1) }), saved, CODE);
  if (version > newest) throw new TennisError('unsupported-version', 'version', `${newest} or less`, `${version}`);
  const { players, server, eventCount, events } = read(bodySchema, saved, CODE);
  if (events.length !== eventCount) throw new TennisError(CODE, 'events', `${eventCount} events`, show(events));
  return { players: players as Player[], server, events };
}

/** Plays stored events into a new game or match. */
export function replay<Game extends Scorer<unknown, unknown>>(game: Game, events: unknown): Game {
  const items = read(optional(list, []), readJson(TennisError, events), 'invalid-event', 'events');
  if (items.length > MAX_EVENTS) {
    throw new TennisError('limit-exceeded', 'events', `at most ${MAX_EVENTS} events`, show(items));
  }
  logOf(game).replay(items, 'invalid-event');
  return game;
}

/** A fault in the set-up or the log is here a fault of the save, at the same path. */
export function asSave<Game>(load: () => Game): Game {
  try {
    return load();
  } catch (error) {
    const inPart = error instanceof TennisError && ['invalid-setup', 'invalid-event'].includes(error.code);
    throw inPart ? new TennisError(CODE, error.path, error.expected, error.found) : error;
  }
}

/** A working policy in place of a stored one, which is one that has no functions. Anything else is left to the set-up. */
export function workingPolicy(policy: unknown, factories: PolicyFactories): Policy {
  const isStored = policy && typeof policy === 'object' && !('winner' in policy || 'display' in policy);
  return isStored ? readPolicy(policy, factories, false) : (policy as Policy);
}

/** The policy that `{ id, options }` names. */
export function readPolicy(stored: unknown, factories: PolicyFactories, isWhole: boolean): Policy {
  const { id, options } = read(policySchema, stored, 'invalid-setup', 'policy');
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
