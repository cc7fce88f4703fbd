import type { Pair, Player } from './types';

/** A player's name, followed by the id when both names read the same. */
export function nameOf(players: Pair<Player>, id: string | null): string {
  const [one, two] = players;
  const player = id === one.id ? one : two;
  return one.name.normalize() === two.name.normalize() ? `${player.name} (${player.id})` : player.name;
}
