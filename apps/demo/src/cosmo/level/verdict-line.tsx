import type { VNode } from 'preact';
import type { Verdict } from '../planner/planner-jobs';
import { describeVerdict } from '../wording';

export function VerdictLine({ verdict, busy }: { verdict: Verdict | undefined; busy: boolean }): VNode {
  return (
    <p class="verdict" role="status" aria-busy={busy}>
      {verdict ? (
        <>
          <span class={`badge ${verdict.passable ? 'good' : 'bad'}`}>
            {verdict.passable ? 'Passable' : 'Impassable'}
          </span>{' '}
          {describeVerdict(verdict)}
        </>
      ) : (
        <span class="badge">{busy ? 'Solving…' : 'Undecided'}</span>
      )}
    </p>
  );
}
