import type { Level } from '@games/cosmo-physics';
import { Draft } from '../../storage/draft';
import { gameStoreHook } from '../../storage/use-game-store';
import { Changing } from '../../ui/changes';
import { sameJson } from '../../ui/same-json';
import { counted, listed } from '../../ui/words';
import { nameOfLevel, readLevels, viewableLevel } from '../levels';
import { EXAMPLES } from './examples';

/** Enough to tell one from another, in a few lines on a phone. */
const MOST_NAMED = 2;

function describeLevel({ original, value }: Draft<Level>): string {
  const changes = value.pipes.flatMap((pipe, index) =>
    sameJson(pipe, original.pipes[index])
      ? []
      : [`pipe ${index + 1} (at ${pipe.position}, top ${pipe.topHeight}, gap ${pipe.gap})`],
  );
  return `${nameOfLevel(value)}, ${changes.length > 0 ? `edited: ${listed(changes, MOST_NAMED)}` : 'edits undone'}`;
}

export const useLevelStore = gameStoreHook({
  noun: 'level',
  key: 'games:save:cosmo',
  create: () => new Draft(EXAMPLES.narrow),
  load: (saved) => Draft.fromJSON(saved, viewableLevel),
  // A level that was not edited can be had again from its example, its seed or its list.
  holdsWork: (draft) => draft.hasSteps,
  describe: describeLevel,
});

/** The levels that were last opened. It is stored as a map file. */
export class LevelList extends Changing {
  constructor(readonly levels: readonly Level[]) {
    super();
  }

  toJSON(): readonly Level[] {
    return this.levels;
  }
}

export const useListStore = gameStoreHook({
  noun: 'level list',
  key: 'games:save:levels',
  create: () => new LevelList([]),
  load: (saved) => new LevelList(sameJson(saved, []) ? [] : readLevels(saved)),
  holdsWork: ({ levels }) => levels.length > 0,
  describe: ({ levels }) => `${counted(levels.length, 'level')}: ${listed(levels.map(nameOfLevel), MOST_NAMED)}`,
});
