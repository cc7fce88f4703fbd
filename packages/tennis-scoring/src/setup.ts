import { callable, fields, filledText, list, onlyFields, optional } from '@games/internal';
import * as v from 'valibot';
import { show, TennisError } from './error';
import { sealPolicy, type Policy } from './policy';
import { read } from './read';
import type { Scoring } from './scoring';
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
  /** The players as they were set up, if one has been renamed since. */
  readonly firstPlayers?: Pair<Player>;
  readonly policy: Policy;
  readonly clock: () => number;
  readonly scoring: Scoring;
  /** Makes another match of the same format, so that `./sync` need not import `./match`. A game has none. */
  readonly blank?: (setup: TennisSetup) => object;
}

const playerSchema = fields({ id: filledText, name: filledText });

// Strict, since a misspelt `policy` or `server` would silently score another game.
const setupSchema = onlyFields({
  players: list,
  policy: optional(v.unknown()),
  server: optional(filledText),
  clock: optional(callable),
});

// Looks `Date` up on each call, so that fake timers work whenever they are installed.
const systemClock = (): number => Date.now();

/** A game is only a few points long, so the schemas are left to word the faults. `server` is checked later anyway. */
function looksSound(setup: TennisSetup | undefined): boolean {
  for (const key in setup) if (!Object.hasOwn(setupSchema.entries, key)) return false;
  return Array.isArray(setup?.players) && typeof (setup.clock ?? systemClock) === 'function';
}

export function readSetup(setup: TennisSetup, scoring: Scoring): Rules {
  const code = 'invalid-setup';
  const { players, server } = looksSound(setup) ? setup : read(setupSchema, setup, code);
  if (players.length !== 2) throw new TennisError(code, 'players', 'two players', show(players));
  const one = readPlayer(players[0], 'players[0]');
  const two = readPlayer(players[1], 'players[1]');
  if (one.id === two.id) throw new TennisError(code, 'players[1].id', 'an id of its own', show(two.id));
  if (server != null && server !== one.id && server !== two.id) {
    throw new TennisError(code, 'server', `${show(one.id)} or ${show(two.id)}`, show(server));
  }
  return {
    players: [one, two],
    sides: server === two.id ? [two, one] : [one, two],
    policy: sealPolicy(setup.policy ?? standard()),
    clock: setup.clock ?? systemClock,
    scoring,
  };
}

/** The same rules with another name for one player. */
export function renamed(rules: Rules, id: string, name: string): Rules {
  const player = { id, name };
  const swap = ([one, two]: Pair<Player>): Pair<Player> => (one.id === id ? [player, two] : [one, player]);
  return {
    ...rules,
    players: swap(rules.players),
    sides: swap(rules.sides),
    firstPlayers: rules.firstPlayers ?? rules.players,
  };
}

function readPlayer(input: unknown, path: string): Player {
  const { id, name } = (input ?? {}) as Partial<Player>;
  return typeof id === 'string' && typeof name === 'string' && id && name
    ? { id, name }
    : read(playerSchema, input, 'invalid-setup', path);
}
