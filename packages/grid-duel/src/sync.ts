import { openDevice, openHost } from '@games/internal/sync';
import type { DeviceOf, DeviceOptions, Followed, GameKind, Host, HostOptionsOf } from '@games/internal/sync';
import { DuelError } from './error';
import type { DuelBatchResult, DuelChangeResult, DuelEvent } from './game/commands';
import { Duel } from './game/duel';

export type { DeviceOptions, Host, SavedDevice } from '@games/internal/sync';

/** What a host needs of your program. `Sender` is whatever you know of the connection that a request came by. */
export type HostOptions<Sender = unknown> = HostOptionsOf<DuelEvent, Sender>;

/** A copy of a game that takes changes at once, and brings them to the host when it can. */
export type Device = DeviceOf<Followed<Duel, DuelEvent>, DuelEvent, DuelChangeResult, DuelBatchResult>;

const kind: GameKind<Duel> = {
  Game: Duel,
  noun: 'a Duel',
  Fault: DuelError,
  format: '@games/grid-duel/device',
  blank: ({ board }) => new Duel(board),
  undoable: ['move', 'resign', 'end'],
  harmless: [],
};

/**
 * Makes `game` the one log that devices follow. The events that it has so far are taken to be stored.
 * @example
 * ```ts
 * import { Duel } from '@games/grid-duel';
 * import { createHost } from '@games/grid-duel/sync';
 *
 * const game = new Duel({ width: 5 });
 * const host = createHost(game, { id: 'duel-1', allow: ({ type, player }, seat) => type === 'move' && player === seat, store: console.log });
 * console.log((await host.receive('nonsense')).reason); // invalid-request
 * ```
 */
export function createHost<Sender = unknown>(game: Duel, options: HostOptions<Sender>): Host<Sender> {
  return openHost(kind, game, options);
}

/**
 * A device with a copy of `game`, which is left alone. Its events are the device's own, unless the host has them.
 * @throws DuelError if `saved` is damaged, or from another set-up or `id`.
 * @example
 * ```ts
 * import { Duel } from '@games/grid-duel';
 * import { createDevice, createHost } from '@games/grid-duel/sync';
 *
 * const game = new Duel({ width: 5 });
 * const host = createHost(game, { id: 'duel-1', allow: () => true, store: () => {} });
 * const device = createDevice(game, { id: 'duel-1', send: host.receive });
 * device.apply({ type: 'move', player: 1, step: [1, 0] });
 * await device.sync();
 * console.log(game.state.turn); // 2
 * ```
 */
export function createDevice(game: Duel, options: DeviceOptions): Device {
  return openDevice(kind, game, options) as unknown as Device;
}
