import type { Player } from '@games/tennis-scoring';
import { isolated } from '../ui/words';
import type { Contest } from './contest';

/** The most letters of a name that are shown. */
const LONGEST_NAME = 32;

type Players = Contest['players'];

/** Long names often differ only at the end, so the middle gives way. */
function shortened(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name.trim().replace(/\s+/g, ' ')), ({ segment }) => segment);
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME / 2, letters.length - LONGEST_NAME + 1, '…');
  return letters.join('');
}

const shown = new WeakMap<Players, Players>();

/** The players under names that fit a button, and that are numbered if they would look alike. */
export function shownPlayers(players: Players): Players {
  if (!shown.has(players)) {
    const names = players.map(({ name }) => shortened(name));
    const alike = names[0]!.localeCompare(names[1]!, 'en', { sensitivity: 'accent' }) === 0;
    const rename = (side: 0 | 1): Player => ({
      id: players[side].id,
      name: isolated(names[side]!) + (alike ? ` (${side + 1})` : ''),
    });
    shown.set(players, [rename(0), rename(1)]);
  }
  return shown.get(players)!;
}

export function nameOf({ players }: Contest, id: string): string {
  return shownPlayers(players)[players[0].id === id ? 0 : 1].name;
}

/** The class that gives an element its player's colour. */
export function sideClass({ players }: Contest, id: string): string {
  return players[0].id === id ? 'side-1' : 'side-2';
}
