// A user's own workspace package, which their web app imports.
import { generateLevel, solve } from '@games/cosmo-planner';
import { GameSimulator } from '@games/grid-duel';
import { TennisGame } from '@games/tennis-scoring';

export function playAll() {
  const tennis = new TennisGame({ players: ['Ana', 'Bo'].map((name) => ({ id: name, name })) });
  return {
    cosmo: solve(generateLevel({ seed: 1, pipes: 3, margin: 5 })).passable,
    duel: new GameSimulator(2).move(1, 1),
    tennis: tennis.recordPoint('Ana').state.score,
  };
}
