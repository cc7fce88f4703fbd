import { TennisGame } from '@games/tennis-scoring';
import { gameStoreHook } from '../storage/use-game-store';
import { preferences } from '../storage/use-preference';
import { isServePercent, type OnServe, Scoresheet, USUAL_SERVE_PERCENT } from './scoresheet';
import { describeGame } from './wording';

const KEY = 'games:save:tennis';

const FIRST_PLAYERS = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
] as const;

/** Older storage has the percentages beside the game in view, not in it. */
function separateOnServe(): OnServe {
  const read = (side: 1 | 2): number => {
    const stored = Number(preferences.get(`tennis-serve-${side}`));
    return isServePercent(stored) ? stored : USUAL_SERVE_PERCENT;
  };
  return [read(1), read(2)];
}

export const useTennisStore = gameStoreHook({
  noun: 'tennis game',
  key: KEY,
  create: () => new Scoresheet(new TennisGame({ players: FIRST_PLAYERS }), separateOnServe()),
  load: (saved, key) => Scoresheet.fromJSON(saved, key === KEY ? separateOnServe() : undefined),
  holdsWork: ({ game }) => game.lastSeq > 0,
  describe: ({ game }) => describeGame(game),
});
