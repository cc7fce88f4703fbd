import { type Game, parseGame } from '@games/cosmo-physics';
import type { SearchLimits } from '@games/cosmo-planner';
import {
  createEndlessPilot,
  type GapLimits,
  gapLimits,
  judgeEndless,
  type Judgement,
  type Safe,
  type Unbeatable,
} from '@games/cosmo-planner/endless';
import type { Report } from '../../jobs/protocol';
import { rememberLast } from '../planner/searching';
import { endlessScenes, killingScene, type Scene } from './scenes';
import { withFrameRate } from './units';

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

const STAGES: Partial<Record<string, string>> = { 'killing-run': 'seeking a killing run', safety: 'seeking a proof' };

/** These searches cannot tell how much is left, so they say what they are doing and for how long. */
function reportingStages(report: Report): SearchLimits {
  return {
    onProgress: ({ stage, elapsedMs }) => report(`${Math.floor(elapsedMs / 1000)} s, ${STAGES[stage] ?? 'searching'}`),
  };
}

export const endlessJobs = {
  judge: (game: Game, report: Report): Judgement => judgeEndless(game, reportingStages(report)),
  limits: (game: Game, report: Report): GapLimits => gapLimits(game, reportingStages(report)),
  judgeAtRate: ({ game, rate }: { game: Game; rate: number }, report: Report): Judgement =>
    judgeEndless(
      withFrameRate(game, rate, () => true),
      reportingStages(report),
    ),
  scene,
};
