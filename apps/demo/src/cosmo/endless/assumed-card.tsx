import type { Report } from '@games/cosmo-planner/report';
import type { VNode } from 'preact';
import { placeholderOf } from '../../jobs/job-status';
import type { Job } from '../../jobs/use-job';
import { Card } from '../../ui/sections';

/** The last list stays, unseen, until the next one comes, so that the page keeps its height. */
export function AssumedCard({ job }: { job: Job<Report> }): VNode {
  const isComing = job.status === 'running' || job.status === 'idle';
  const report = isComing ? job.latest : job.result;
  return (
    <Card title="What was assumed">
      <p class="hint">Check these against your code. Most can be changed under Constants.</p>
      <ul class={`assumed ${report && isComing ? 'outdated' : ''}`}>
        {report ? report.assumed.map((sentence) => <li key={sentence}>{sentence}</li>) : <li>{placeholderOf(job)}</li>}
      </ul>
    </Card>
  );
}
