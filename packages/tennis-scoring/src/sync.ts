import { openDevice, openHost } from '@games/internal/sync';
import type { DeviceOf, DeviceOptions, Followed, GameKind, Host, HostOptionsOf } from '@games/internal/sync';
import type { TennisBatchResult, TennisChangeResult } from './commands';
import { TennisError } from './error';
import { TennisGame } from './game';
import type { TennisMatch } from './match';
import { logOf, Scorer } from './scorer';

export type { DeviceOptions, Host, SavedDevice } from '@games/internal/sync';

type Scored = TennisGame | TennisMatch;

type EventOf<Game extends Scored> = Game['events'][number];

/** What a host needs of your program. `Sender` is whatever you know of the connection that a request came by. */
export type HostOptions<Sender = unknown, Game extends Scored = TennisGame> = HostOptionsOf<EventOf<Game>, Sender>;

/** A copy of a game or a match that takes changes at once, and brings them to the host when it can. */
export type Device<Game extends Scored = TennisGame> = DeviceOf<
  Followed<Game, EventOf<Game>>,
  EventOf<Game>,
  TennisChangeResult<Game['state'], EventOf<Game>>,
  TennisBatchResult<Game['state'], EventOf<Game>>
>;

const kind: GameKind<Scorer<unknown, unknown>> = {
  Game: Scorer as never,
  noun: 'a TennisGame or a TennisMatch',
  Fault: TennisError,
  format: '@games/tennis-scoring/device',
  blank(game) {
    const { players, firstPlayers = players, policy, clock, blank } = logOf(game).position.rules;
    const setup = { players: firstPlayers, server: game.firstServer, policy, clock };
    return blank ? (blank(setup) as TennisMatch) : new TennisGame(setup);
  },
  undoable: ['point', 'award', 'award-match', 'correct', 'server'],
  harmless: ['rename', 'annotate'],
};

/**
 * Makes a game or a match the one log that devices follow. The events that it has so far are taken to be stored.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 * import { createHost } from '@games/tennis-scoring/sync';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * const host = createHost(game, { id: 'final', allow: (_, sender) => sender === 'umpire', store: console.log });
 * console.log((await host.receive('nonsense')).reason); // invalid-request
 * ```
 */
export function createHost<Sender = unknown>(game: TennisGame, options: HostOptions<Sender>): Host<Sender>;
/** The same for a match, whose events have one more type. */
export function createHost<Sender = unknown>(game: Scored, options: HostOptions<Sender, TennisMatch>): Host<Sender>;
export function createHost<Sender>(game: Scored, options: HostOptionsOf<never, Sender>): Host<Sender> {
  return openHost(kind, game, options);
}

/**
 * A device with a copy of `game`, which is left alone. Its events are the device's own, unless the host has them.
 * @throws TennisError if `saved` is damaged, or from another set-up or `id`.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 * import { createDevice, createHost } from '@games/tennis-scoring/sync';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * const host = createHost(game, { id: 'final', allow: () => true, store: () => {} });
 * const device = createDevice(game, { id: 'final', send: host.receive });
 * device.apply({ type: 'point', player: 'a' });
 * await device.sync();
 * console.log(game.state.score); // 15-Love
 * ```
 */
export function createDevice<Game extends Scored>(game: Game, options: DeviceOptions): Device<Game> {
  return openDevice(kind, game, options) as unknown as Device<Game>;
}
