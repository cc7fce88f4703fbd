import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { NumberField } from '../../ui/entered-fields';
import { Select } from '../../ui/fields';
import type { Goal } from '../people/people-jobs';
import { AUDIENCES, type Players, writeScore } from '../people/players';
import { usePeople } from '../people/use-people';
import type { GameEditor } from './game-fields';
import { frameRateOf } from './units';

/** The most that a forecast tells apart. */
const MOST_SCORE = 10_000;

/** For each its label, and the power of time in its unit. */
const DIALS = {
  gap: ['Gap', 0],
  spacing: ['Spacing', 0],
  maxJump: ['Largest jump', 0],
  pipeSpeed: ['Scroll speed', 1],
  gravity: ['Gravity', 2],
} as const;

const OPTIONS = Object.entries(DIALS).map(([vary, [label]]) => [vary as Goal['vary'], label] as const);

/** Finds the value of a constant that gives an audience a median score. */
export function Tuner({
  editor: { game, change, control, unit },
  players,
}: {
  editor: GameEditor;
  players: readonly [Players, ...Players[]];
}): VNode {
  const [medianScore, setMedianScore] = useState(20);
  const [picked, setVary] = useState<Goal['vary']>('gap');
  // A table of motion has no gravity.
  const options = OPTIONS.filter(([dial]) => dial !== 'gravity' || !game.rules.motion);
  const vary = options.some(([dial]) => dial === picked) ? picked : 'gap';
  const [who, setWho] = useState<Players['key']>('newcomers');
  const { key: audienceKey, audience } = players.find(({ key }) => key === who) ?? players[0];
  const [asked, setAsked] = useState<Goal | null>(null);
  const goal: Goal = { game, control, audience, vary, medianScore };
  const isCurrent = asked && Object.entries(goal).every(([key, value]) => asked[key as keyof Goal] === value);
  const job = usePeople('tuning', isCurrent ? asked : null);
  const { result } = job;
  const [label, perTime] = DIALS[vary];
  const write = (value: number): string =>
    `${Number((value * (unit === 'second' ? frameRateOf(game) : 1) ** perTime).toPrecision(6))} px` +
    ['', ` a ${unit}`, ` a ${unit} squared`][perTime]!;

  return (
    <>
      <div class="fields constants">
        <NumberField label="Median score" min={1} max={MOST_SCORE} value={medianScore} onChange={setMedianScore} />
        <Select
          label="For"
          options={players.map(({ key }) => [key, AUDIENCES[key].name])}
          value={audienceKey}
          onChange={setWho}
        />
        <Select label="By changing" options={options} value={vary} onChange={setVary} />
        <button onClick={() => setAsked(goal)}>Find the value</button>
      </div>
      <JobStatus doing="Tuning" jobs={[job]} />
      {result && (
        <div class="row spread tuned" role="status">
          <p>
            {!result.isReached && 'That score is out of reach. The nearest: '}
            <strong>
              {label} {write(result.value)}
            </strong>{' '}
            gives {AUDIENCES[audienceKey].name.toLowerCase()} a median score of {writeScore(result.forecast)}.
          </p>
          <button class="primary" onClick={() => change(label, result.game)}>
            Use it
          </button>
        </div>
      )}
    </>
  );
}
