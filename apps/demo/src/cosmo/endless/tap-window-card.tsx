import type { Game } from '@games/cosmo-physics';
import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { Card } from '../../ui/sections';
import { counted } from '../../ui/words';
import { FairnessCard } from '../fairness-card';
import { usePlanner } from '../planner/use-planner';
import { isCutShort, SearchOn, useQuestion } from '../planner/use-question';
import { tourOf } from './stages';

/** One lucky draw says nothing of a game that can kill, so only a safe game is rated. */
export function TapWindowCard({ game, verdict }: { game: Game; verdict: Judgement['verdict'] | undefined }): VNode {
  if (verdict === 'safe') return <Rating game={game} />;
  return (
    <Card title="How hard for a thumb">
      <p class="hint">
        {verdict === 'unbeatable'
          ? 'There is no tap window: no timing passes the killing run.'
          : 'The tap window is given once the game is proved safe.'}
      </p>
    </Card>
  );
}

function Rating({ game }: { game: Game }): VNode {
  const { level, placeOf } = useMemo(() => tourOf(game), [game]);
  const [question, liftLimit] = useQuestion(level);
  const job = usePlanner('fairness', question);
  return (
    <FairnessCard level={level} job={job} placeOf={placeOf}>
      <p class="hint">
        These figures are for one draw of {counted(level.pipes.length, 'pipe')}
        {(game.endless.stages ?? game.rules.speeds) && ', with some from every stage and speed'}. Another may be harder.
      </p>
      <JobStatus doing="Measuring" jobs={[job]} />
      {isCutShort(job.result) && <SearchOn question={question} onClick={liftLimit} />}
    </FairnessCard>
  );
}
