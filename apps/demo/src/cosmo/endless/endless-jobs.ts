import { type Game, parseGame } from '@games/cosmo-physics';
import {
  createEndlessPilot,
  type GapLimits,
  gapLimits,
  judgeEndless,
  type Judgement,
  type Safe,
  type Unbeatable,
} from '@games/cosmo-planner/endless';
import { rememberLast } from '../planner/searching';
import { endlessScenes, killingScene, type Scene } from './scenes';

interface SceneRequest {
  readonly game: Game;
  readonly judgement: Safe | Unbeatable;
  readonly seed: number;
  readonly index: number;
}

const flightFor = rememberLast(({ game, proof, seed }: { game: Game; proof: unknown; seed: number }) => {
  const pilot = createEndlessPilot(game, { proof });
  const start = (): Iterator<Scene, void> => endlessScenes(parseGame(game), pilot, seed);
  let [scenes, flown] = [start(), 0];
  return (index: number): Scene => {
    if (index < flown) [scenes, flown] = [start(), 0];
    // A worker that has taken the place of a cancelled one flies the same flight again.
    for (; flown < index; flown++) scenes.next();
    flown++;
    return scenes.next().value as Scene;
  };
});

function scene({ game, judgement, seed, index }: SceneRequest): Scene {
  if (judgement.verdict === 'unbeatable') return killingScene(judgement.level);
  return flightFor({ game, proof: judgement.proof, seed })(index);
}

export const endlessJobs = {
  judge: (game: Game): Judgement => judgeEndless(game),
  limits: (game: Game): GapLimits => gapLimits(game),
  scene,
};
