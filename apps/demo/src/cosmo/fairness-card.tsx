import type { Level } from '@games/cosmo-physics';
import type { ComponentChildren, VNode } from 'preact';
import { placeholderOf } from '../jobs/job-status';
import type { Job } from '../jobs/use-job';
import { Card } from '../ui/sections';
import { counted } from '../ui/words';
import type { Fairness } from './planner/fairness-jobs';
import { DEFAULT_FRAME_MS } from './flight/frame-clock';
import { describeObstacle } from './wording';

type Figure = readonly [value: string, note: string];

function describeWindow({ window }: Fairness, { frameTime }: Level, placeOf: (index: number) => number): Figure {
  if (!window) return ['Unknown', 'Its search was cut short.'];
  const { frames, pipeIndex } = window;
  if (frames === 0) return ['None', 'No timing passes.'];
  if (frames === Infinity) return ['Any', 'No tap is needed.'];
  const guess = frameTime === undefined ? ` of ${DEFAULT_FRAME_MS} ms, as no frame time is given` : '';
  return [
    `${Math.round(frames * (frameTime ?? DEFAULT_FRAME_MS))} ms`,
    `${counted(frames, 'frame')}${guess}, limited by ${describeObstacle(pipeIndex === null ? null : placeOf(pipeIndex))}.`,
  ];
}

function describeFewest({ fewest }: Fairness, { pipes }: Level): Figure {
  if (!fewest) return ['None', 'No flight passes.'];
  return fewest.unfinished
    ? [`At most ${fewest.taps}`, 'Its search was cut short.']
    : [String(fewest.taps), `For ${counted(pipes.length, 'pipe')}.`];
}

const FIGURES = [
  ['Tap window', describeWindow],
  ['Fewest taps', describeFewest],
] as const;

interface FairnessCardProps {
  readonly level: Level;
  readonly job: Job<Fairness>;
  /** For a level that leaves out some of a game's pipes: where one of its own would come in the game. */
  readonly placeOf?: (index: number) => number;
  readonly children: ComponentChildren;
}

export function FairnessCard({ level, job, placeOf = (index) => index, children }: FairnessCardProps): VNode {
  return (
    <Card title="How hard for a thumb">
      <div class="fairness">
        <dl class="figures">
          {FIGURES.map(([name, describe]) => {
            const [value, note] = job.result ? describe(job.result, level, placeOf) : [placeholderOf(job), ''];
            return (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <strong>{value}</strong> <span class="hint">{note}</span>
                </dd>
              </div>
            );
          })}
        </dl>
        <div class="stack">
          <p class="hint">A player can pass for certain if each tap lands anywhere within the window.</p>
          {children}
        </div>
      </div>
    </Card>
  );
}
