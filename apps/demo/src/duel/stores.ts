import { Duel, type DuelOptions } from '@games/grid-duel';
import { Draft } from '../storage/draft';
import { gameStoreHook } from '../storage/use-game-store';
import { preferences } from '../storage/use-preference';
import { boardOf, presetNameOf, PRESETS } from './boards';
import { isOpponent, Match, type Opponent } from './match';
import { describeBoard, describeMatch } from './wording';

/** Version 1 of the storage has the opponent beside the duel, not in it. */
function separateOpponent(): Opponent {
  const stored = preferences.get('duel-opponent');
  return isOpponent(stored) ? stored : 'solver-second';
}

export const useMatchStore = gameStoreHook({
  noun: 'duel',
  key: 'games:save:duel',
  create: () => new Match(new Duel(PRESETS.Courtyard), separateOpponent()),
  load: (saved) => Match.fromJSON(saved, separateOpponent()),
  holdsWork: ({ duel, canUndo, canRedo }) => canUndo || canRedo || !presetNameOf(duel.board),
  describe: describeMatch,
});

export const useBoardStore = gameStoreHook({
  noun: 'board',
  key: 'games:save:board',
  create: () => new Draft(boardOf(PRESETS.Courtyard)),
  load: (saved) => Draft.fromJSON(saved, (board) => boardOf(board as DuelOptions)),
  holdsWork: (draft) => draft.hasSteps,
  describe: (draft) => describeBoard(draft.value),
});
