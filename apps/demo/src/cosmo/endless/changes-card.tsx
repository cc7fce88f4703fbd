import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { JobStatus } from '../../jobs/job-status';
import { useRemembered } from '../../jobs/use-remembered';
import type { Draft } from '../../storage/draft';
import { Disclosure } from '../../ui/disclosure';
import { Card } from '../../ui/sections';
import { leastStepOf } from './choice-text';
import { inAllStages } from './constants';
import type { Design } from './design';
import { type GameEditor, useGameEditor } from './game-fields';
import { GapLimitsBar } from './gap-limits';
import { withNarrowestGap } from './stages';
import { Tuner } from './tuner';
import { useEndless } from './use-endless';

interface ChangesCardProps {
  readonly draft: Draft<Design>;
  readonly judgement: Judgement | undefined;
  /** Repeats the verdict, which is out of view from here. */
  readonly badge: VNode;
}

export function ChangesCard({ draft, judgement, badge }: ChangesCardProps): VNode {
  const editor = useGameEditor(draft);
  const { game, change } = editor;
  return (
    <Card title="What should I change?" aside={badge}>
      <GapLimitsBar game={game} onGap={(gap) => change('Gap', withNarrowestGap(game, gap))} />
      {judgement?.verdict === 'unbeatable' && <SafeJump editor={editor} />}
      <Disclosure summary="Make it this hard">
        <Tuner editor={editor} />
      </Disclosure>
      {editor.notice}
    </Card>
  );
}

function SafeJump({ editor: { game, change } }: { editor: GameEditor }): VNode {
  const job = useRemembered('jump-limits', game, (input) => useEndless('jumpLimits', input));
  if (!job.result) return <JobStatus doing="Finding the largest safe jump" jobs={[job]} />;
  const { safeAt: maxJump } = job.result;
  const tops = [game.endless, ...(game.endless.stages ?? [])].map(({ topHeight = 0 }) => topHeight);
  // A smaller limit pins every gap to one height, which cures nothing that a maker would keep.
  if (maxJump === null || maxJump < Math.min(...tops.map(leastStepOf)))
    return <p class="hint">No limit on the jump that still lets the gaps move was shown safe.</p>;
  return (
    <div class="row spread">
      <p>Or keep the gap: the game is safe if each gap’s top is within {maxJump} px of the last.</p>
      <button
        class="small"
        onClick={() =>
          change(
            'Largest jump',
            inAllStages(game, () => ({ maxJump })),
          )
        }
      >
        Limit the jump to {maxJump} px
      </button>
    </div>
  );
}
