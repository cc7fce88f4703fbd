import { Draft } from '../../storage/draft';
import { gameStoreHook } from '../../storage/use-game-store';
import { counted } from '../../ui/words';
import { EXAMPLES } from './examples';
import { viewableLevel } from '../levels';

export const useLevelStore = gameStoreHook({
  noun: 'level',
  key: 'games:save:cosmo',
  create: () => new Draft(EXAMPLES.narrow),
  load: (saved) => Draft.fromJSON(saved, viewableLevel),
  // A level that was not edited can be had again from its example, its seed or its file.
  holdsWork: (draft) => draft.canUndo,
  describe: ({ value }) => `${value.mapName ?? 'Unnamed'}, edited, ${counted(value.pipes.length, 'pipe')}`,
});
