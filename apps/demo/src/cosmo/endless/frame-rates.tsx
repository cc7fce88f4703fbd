import type { Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { VerdictBadge } from './endless-verdict';
import { frameRateOf } from './units';
import { useEndless } from './use-endless';

/** Those of most screens. */
const RATES = [30, 60, 120, 144];

export function FrameRates({ game }: { game: Game }): VNode {
  if (game.rules.motion) return <p class="hint">This game’s motion is a table of frames, so it has only one rate.</p>;
  const rates = [...new Set([...RATES, frameRateOf(game)])].sort((one, other) => one - other);
  return (
    <>
      <p class="hint">For an engine that keeps its speeds in pixels a second, and takes one fixed step a frame.</p>
      {rates.map((rate) => (
        <RateVerdict key={rate} game={game} rate={rate} />
      ))}
    </>
  );
}

function RateVerdict({ game, rate }: { game: Game; rate: number }): VNode {
  const question = useMemo(() => ({ game, rate }), [game, rate]);
  const job = useEndless('judgeAtRate', question);
  return (
    <div class="rate">
      <p class="row spread">
        {rate} frames a second <VerdictBadge job={job} />
      </p>
      <JobStatus doing="Judging" jobs={[job]} />
    </div>
  );
}
