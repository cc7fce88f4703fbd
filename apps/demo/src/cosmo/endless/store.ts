import { games } from '@games/cosmo-physics/games';
import { Draft } from '../../storage/draft';
import { gameStoreHook } from '../../storage/use-game-store';
import { preferences } from '../../storage/use-preference';
import { sameJson } from '../../ui/same-json';
import { isolated, listed } from '../../ui/words';
import type { Control } from '../people/players';
import { describeChanges } from './changes';
import { writeChoice } from './choice-text';
import { type Design, designOf, readDesign } from './design';
import { OWN_GAME, presetOf } from './games';

/** Enough to tell one earlier game from another, in two lines on a phone. */
const MOST_NAMED_CHANGES = 4;

export function isEdited({ original, value }: Draft<Design>): boolean {
  return !sameJson(original.game, value.game);
}

export function nameOf(draft: Draft<Design>): string {
  const { game } = draft.original;
  const name = presetOf(game) ?? game.mapName;
  return name ? `${isolated(name)}${isEdited(draft) ? ', edited' : ''}` : 'Your game';
}

function describeGame(draft: Draft<Design>): string {
  const gap = `gap ${writeChoice(draft.value.game.endless.gap)}`;
  const changes = describeChanges(draft.original, draft.value).filter((change) => change !== gap);
  return `${nameOf(draft)}, ${listed([gap, ...changes], MOST_NAMED_CHANGES)}`;
}

/** Older storage has the button beside the game, not with it. */
function separateControl(): Control {
  return preferences.get('cosmo-control') === 'hold' ? 'hold' : 'tap';
}

export const useEndlessStore = gameStoreHook({
  noun: 'game',
  key: 'games:save:endless',
  create: () => new Draft(designOf(games['flappy-bird-gymnasium'], separateControl())),
  load: (saved) => Draft.fromJSON(saved, (design) => readDesign(design, separateControl())),
  holdsWork: ({ hasSteps, original: { game } }) => hasSteps || !(presetOf(game) ?? sameJson(game, OWN_GAME)),
  describe: describeGame,
});
