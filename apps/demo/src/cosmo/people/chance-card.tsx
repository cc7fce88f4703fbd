import './people.css';
import type { Level } from '@games/cosmo-physics';
import type { PassChance } from '@games/cosmo-planner/people';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JobStatus, placeholderOf } from '../../jobs/job-status';
import type { Job } from '../../jobs/use-job';
import { Disclosure } from '../../ui/disclosure';
import { Card } from '../../ui/sections';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';
import { useControl } from '../settings';
import { ControlChoice } from './control-choice';
import type { OfLevel } from './people-jobs';
import { describeDeaths, writeChance, writeEstimate } from './players';
import { usePeople } from './use-people';

interface ChanceCardProps {
  readonly level: Level;
  readonly isImpassable: boolean;
  /** Null while the level is being dragged. */
  readonly question: OfLevel | null;
  readonly job: Job<PassChance>;
}

export function ChanceCard({ level, isImpassable, question, job }: ChanceCardProps): VNode {
  const { result } = job;
  const [control, setControl] = useControl();
  // Only the exact search can say that no attempt passes.
  const write = isImpassable ? writeChance : writeEstimate;
  return (
    <Card title="Chance to pass" aside={<ControlChoice value={control} onChange={setControl} />}>
      <p class="score chance" aria-busy={job.status === 'running'}>
        <strong>{result ? write(result.chance) : placeholderOf(job)}</strong>
        {result && ` of newcomers’ attempts pass.${describeDeaths(result, write)}`}
      </p>
      <p class="hint">
        This is a model of people, fitted to a few public records of their scores.
        {level.frameTime === undefined && ` The level gives no frame time, so ${DEFAULT_FRAME_MS} ms is taken.`}
      </p>
      <Disclosure summary="Where players die">
        <Deaths question={question} />
      </Disclosure>
    </Card>
  );
}

/** The last picture stays, faded, until the next one comes, so that neither the page nor the picture scrolls. */
function Deaths({ question }: { question: OfLevel | null }): VNode {
  const job = usePeople('deaths', question);
  const [address, setAddress] = useState<string>();
  useLayoutEffect(() => {
    const made = job.latest && URL.createObjectURL(new Blob([job.latest], { type: 'image/svg+xml' }));
    setAddress(made);
    return made ? () => URL.revokeObjectURL(made) : undefined;
  }, [job.latest]);
  return (
    <div class="deaths">
      <div class={job.result ? '' : 'outdated'} role="group" aria-label="Picture of the deaths" tabIndex={0}>
        {address && <img src={address} alt="The level, marked where attempts end" />}
      </div>
      <JobStatus doing="Drawing" jobs={[job]} />
    </div>
  );
}
