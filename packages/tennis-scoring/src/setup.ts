import * as v from 'valibot';
import { show, TennisError } from './error';
import { sealPolicy, type Policy } from './policy';
import { callable, fields, filledText, isFilledText, list, read } from './read';
import { standard } from './service-games';
import type { Pair, Player } from './types';

/** What a game starts from. */
export interface TennisSetup {
  /** Exactly two, with different ids. */
  readonly players: readonly Player[];
  /** Default: `standard()`. */
  readonly policy?: Policy;
  /** The id of the player who serves the first point. Default: the first player. */
  readonly server?: string;
  /** Gives the time of each event as a number. Default: `Date.now`. */
  readonly clock?: () => number;
}

/** A checked set-up that shares nothing writable with the caller. */
export interface Rules {
  readonly players: Pair<Player>;
  /** The players by `Side`: the first server, then the first receiver. */
  readonly sides: Pair<Player>;
  readonly policy: Policy;
  readonly clock: () => number;
}

const playerSchema = v.object({ id: filledText, name: filledText }, fields);

// Strict, since a misspelt `policy` or `server` would silently score another game.
const setupSchema = v.strictObject(
  { players: list, policy: v.optional(v.unknown()), server: v.optional(filledText), clock: v.optional(callable) },
  fields,
);

// Looks `Date` up on each call, so that fake timers work whenever they are installed.
const systemClock = (): number => Date.now();

export function readSetup(setup: TennisSetup): Rules {
  const code = 'invalid-setup';
  const { players, server, clock = systemClock } = read(setupSchema, setup, code);
  if (players.length !== 2) throw new TennisError(code, 'players', 'two players', show(players));
  const one = readPlayer(players[0], 'players[0]');
  const two = readPlayer(players[1], 'players[1]');
  if (one.id === two.id) throw new TennisError(code, 'players[1].id', 'an id of its own', show(two.id));
  if (server !== undefined && server !== one.id && server !== two.id) {
    throw new TennisError(code, 'server', `${show(one.id)} or ${show(two.id)}`, show(server));
  }
  const { policy = standard() } = setup;
  return {
    players: [one, two],
    sides: server === two.id ? [two, one] : [one, two],
    policy: sealPolicy(policy),
    clock,
  };
}

function readPlayer(input: unknown, path: string): Player {
  // A game is only a few points long, so the schema is left to word the fault.
  const { id, name } = (input ?? {}) as Partial<Player>;
  return isFilledText(id) && isFilledText(name) ? { id, name } : read(playerSchema, input, 'invalid-setup', path);
}
