import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import type { Draft } from '../../storage/draft';
import { withRules } from './constants';
import type { Design } from './design';
import { presetOf, viewableGame } from './games';
import { useEndless } from './use-endless';

/** For an undecided game. A fall cap is easily left over from the game that one began with, so the game is judged without it too. */
export function FallCapAdvice({ draft }: { draft: Draft<Design> }): VNode | null {
  const [original, game] = [draft.original.game, draft.value.game];
  const cap = game.rules.maxFallSpeed;
  const uncapped = useMemo(() => (cap ? viewableGame(withRules(game, { maxFallSpeed: undefined })) : null), [game]);
  const job = useEndless('judge', uncapped);
  if (!uncapped || !job.result) return <JobStatus doing="Judging it without its fall cap" jobs={[job]} />;
  const { verdict } = job.result;
  if (verdict === 'undecided') return null;
  const source = original.rules.maxFallSpeed === cap && presetOf(original);
  return (
    <div class="warnings row spread" role="status">
      <p>
        Without its fall cap of {Number(cap?.toPrecision(6))} px a frame, this game is {verdict}.
        {source && ` The cap comes from ${source}: does your game have one?`}
      </p>
      <button class="small" onClick={() => draft.change({ ...draft.value, game: uncapped })}>
        Remove the cap
      </button>
    </div>
  );
}
