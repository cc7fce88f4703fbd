import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import type { Job } from '../../jobs/use-job';
import { counted, listOf } from '../../ui/words';
import { pixels } from '../wording';
import { UNSURE } from './rule-fields';

const BADGES = { safe: ['Safe for ever', 'good'], unbeatable: ['Unbeatable', 'bad'], undecided: ['Undecided', 'warn'] };

const OBSTACLES: Partial<Record<string, string>> = {
  lost: 'This happens close to a limit, which may be that of the gap, the spacing or the fall.',
  'too-large': 'There are too many cases to try. Fewer spacings, or a wider gap, may settle it.',
  unsupported:
    'No proof of safety covers such constants, as when pipes are under two frames apart or start behind the bird.',
};

function describeJudgement(judgement: Judgement): string {
  switch (judgement.verdict) {
    case 'safe':
      return `Proved: a perfect player who sees the next ${judgement.sight === 1 ? 'pipe' : counted(judgement.sight, 'pipe')} never dies, whatever the game draws.`;
    case 'unbeatable': {
      const { length } = judgement.level.pipes;
      return `Proved: the game can draw ${length === 1 ? 'a pipe' : `a run of ${length} pipes`} that no flight passes.`;
    }
    case 'undecided':
      if (judgement.dependsOn?.length)
        return `It depends on ${listOf(judgement.dependsOn.map((rule) => UNSURE[rule]))}. Settle that under “Rules of a frame”.`;
      if (judgement.lookahead)
        return `It is safe only on a screen that shows ${pixels(judgement.lookahead)} ahead of the bird.`;
      return `Neither a proof nor a killing run was found. ${OBSTACLES[judgement.tried[0]?.outcome ?? ''] ?? ''}`;
  }
}

export function VerdictBadge({ job: { result, status } }: { job: Job<Judgement> }): VNode {
  const [words, tone] = result ? BADGES[result.verdict] : [status === 'running' ? 'Judging…' : 'Not judged', ''];
  return <span class={`badge ${tone}`}>{words}</span>;
}

export function EndlessVerdict({ job }: { job: Job<Judgement> }): VNode {
  return (
    <p class="verdict" role="status" aria-busy={job.status === 'running'}>
      <VerdictBadge job={job} />
      {job.result && ` ${describeJudgement(job.result)}`}
    </p>
  );
}
