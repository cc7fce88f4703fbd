import type { Pair, Player } from './types';

/** A player's name, followed by the id when both names read the same. */
export function nameOf(players: Pair<Player>, id: string | null): string {
  const [one, two] = players;
  const player = id === one.id ? one : two;
  return readAlike(one.name, two.name) ? `${player.name} (${player.id})` : player.name;
}

// An accented letter has more than one encoding. Normalising is slow, and different ASCII initials settle it.
function readAlike(one: string, other: string): boolean {
  const first = one.charCodeAt(0);
  const second = other.charCodeAt(0);
  return (first === second || (first | second) > 127) && one.normalize() === other.normalize();
}
