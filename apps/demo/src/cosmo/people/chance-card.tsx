import './people.css';
import type { Level } from '@games/cosmo-physics';
import type { PassChance } from '@games/cosmo-planner/people';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import type { Job } from '../../jobs/use-job';
import { Disclosure } from '../../ui/disclosure';
import { Card } from '../../ui/sections';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';
import { ControlChoice } from './control-choice';
import type { OfLevel } from './people-jobs';
import { CAVEAT, writeChance } from './players';
import { usePeople } from './use-people';

function describeDeaths({ byPipe }: PassChance, { pipes }: Level): string {
  const met = [...pipes.keys()].sort((one, other) => pipes[one]!.position - pipes[other]!.position);
  const lost = met.map((pipe, place) => (byPipe[met[place - 1] ?? -1] ?? 1) - byPipe[pipe]!);
  const most = Math.max(0, ...lost);
  return most > 0 ? ` Pipe ${met[lost.indexOf(most)]! + 1} ends the most attempts: ${writeChance(most)}.` : '';
}

interface ChanceCardProps {
  readonly level: Level;
  /** Null while the level is being dragged. */
  readonly question: OfLevel | null;
  readonly job: Job<PassChance>;
}

export function ChanceCard({ level, question, job }: ChanceCardProps): VNode {
  const { result } = job;
  return (
    <Card title="Chance to pass" aside={<ControlChoice />}>
      <p class="score">
        <strong>{result ? writeChance(result.chance) : '…'}</strong> of an average player’s attempts pass.
        {result && describeDeaths(result, level)}
      </p>
      <p class="hint">
        {CAVEAT}
        {level.frameTime === undefined && ` The level gives no frame time, so ${DEFAULT_FRAME_MS} ms is taken.`}
      </p>
      <Disclosure summary="Where players die">
        <Deaths question={question} />
      </Disclosure>
    </Card>
  );
}

function Deaths({ question }: { question: OfLevel | null }): VNode {
  const job = usePeople('deaths', question);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = job.result && URL.createObjectURL(new Blob([job.result], { type: 'image/svg+xml' }));
    setAddress(made);
    return made ? () => URL.revokeObjectURL(made) : undefined;
  }, [job.result]);
  if (!job.result || !address) return <JobStatus doing="Drawing" jobs={[job]} />;
  return (
    <>
      <div class="deaths" role="group" aria-label="Picture of the deaths" tabIndex={0}>
        <img src={address} alt="The level, marked where attempts end" />
      </div>
      <p class="hint">The picture counts pipes from 0, as files do.</p>
    </>
  );
}
