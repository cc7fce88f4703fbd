import { innerOf } from '@games/internal';
import { openDevice, openHost } from '@games/internal/sync';
import type { DeviceOf, DeviceOptions, GameKind, Host, HostOptionsOf } from '@games/internal/sync';
import type { TennisBatchResult, TennisChangeResult, TennisEvent } from './commands';
import { TennisError } from './error';
import { TennisGame } from './game';
import type { Position } from './position';

export type { DeviceOptions, Host, SavedDevice } from '@games/internal/sync';

/** What a host needs of your program. `Sender` is whatever you know of the connection that a request came by. */
export type HostOptions<Sender = unknown> = HostOptionsOf<TennisEvent, Sender>;

/** A copy of a game that takes changes at once, and brings them to the host when it can. */
export type Device = DeviceOf<TennisGame, TennisEvent, TennisChangeResult, TennisBatchResult>;

const kind: GameKind<TennisGame> = {
  Game: TennisGame,
  Fault: TennisError,
  format: '@games/tennis-scoring/device',
  blank(game) {
    const { players, firstPlayers = players, policy, clock } = (innerOf(game) as { position: Position }).position.rules;
    return new TennisGame({ players: firstPlayers, server: game.firstServer, policy, clock });
  },
  undoable: ['point', 'award', 'correct', 'server'],
};

/**
 * Makes `game` the one log that devices follow. The events that it has so far are taken to be stored.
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
 * const host = createHost(game, { store: async (events) => console.log(events) });
 * console.log((await host.receive('nonsense')).reason); // invalid-request
 * ```
 */
export function createHost<Sender = unknown>(game: TennisGame, options: HostOptions<Sender>): Host<Sender> {
  return openHost(kind, game, options);
}

/**
 * A device with a copy of `game`, which is left alone. Without `saved`, any events of it are taken to be the host's.
 * @throws TennisError if `saved` is damaged, or from another set-up.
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
 * const host = createHost(game, { store: async () => {} });
 * const device = createDevice(game, { send: host.receive });
 * device.apply({ type: 'point', player: 'a' });
 * await device.sync();
 * console.log(game.state.score); // 15-Love
 * ```
 */
export function createDevice(game: TennisGame, options: DeviceOptions): Device {
  return openDevice(kind, game, options) as unknown as Device;
}
