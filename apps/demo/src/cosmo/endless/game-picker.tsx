import { type GameInput, parseGame } from '@games/cosmo-physics';
import { games, gameSources } from '@games/cosmo-physics/games';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { Select } from '../../ui/fields';
import { sameJson } from '../../ui/same-json';
import type { Design } from './design';
import { GAME_NAMES, OWN_FILE, presetOf } from './games';
import { isEdited, nameOf } from './store';

const OFFERED = [...GAME_NAMES.map((name) => [games[name], name] as const), [OWN_FILE, 'Start your own'] as const];

const FITS = {
  exact: 'Heights and crashes are exactly the game’s, so every verdict carries over to it.',
  covering:
    'The game tests pixels or a turned sprite, and this hitbox covers that shape. So “safe” and “passable” carry over to the game, but “unbeatable” and “impassable” may not, and its gap may be safe below these limits.',
};

export function GamePicker({ draft, onPick }: { draft: Draft<Design>; onPick: (game: GameInput) => void }): VNode {
  const shown = isEdited(draft) ? -1 : OFFERED.findIndex(([game]) => sameJson(parseGame(game), draft.value.game));
  const options = OFFERED.map(([, name], index) => [index, name] as const);
  return (
    <Select
      label="Game"
      value={shown}
      options={shown < 0 ? [[-1, nameOf(draft)], ...options] : options}
      onChange={(index) => onPick(OFFERED[index]![0])}
    />
  );
}

/** Whose game it is, and what a verdict says about it. */
export function Credit({ draft }: { draft: Draft<Design> }): VNode {
  const name = presetOf(draft.original.game);
  if (!name) return <p class="hint credit">Enter your game’s constants and rules below, or open its file.</p>;
  const { url, fit } = gameSources[name];
  const edited = isEdited(draft);
  return (
    <p class="hint credit">
      {edited ? 'Changed from' : 'The constants of'}{' '}
      <a href={url} target="_blank" rel="noreferrer">
        {new URL(url).pathname.slice(1)}
      </a>
      {edited ? ', so the verdict is not about that game as it is published.' : '.'}{' '}
      {(!edited || fit === 'covering') && FITS[fit]}
    </p>
  );
}
