import type { Level } from '@games/cosmo-physics';
import type { GenerateOptions } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { useTextPreference } from '../../storage/use-preference';
import { NumberField } from '../../ui/entered-fields';
import { FileOpener } from '../../ui/file-opener';
import { type Opener, tryToOpen } from '../../ui/opening';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { Card } from '../../ui/sections';
import { useOnSuccess, useProblem } from '../../ui/use-problem';
import { useWindowEvent } from '../../ui/use-window-event';
import { readLevels, viewableLevel } from '../levels';
import { usePlanner } from '../planner/use-planner';

const MOST_GENERATED_PIPES = 1000;

interface GeneratorProps {
  /** The level in view. */
  readonly shown: Level;
  /** `isAwaited` is false if another level, or an edit, has come since it was asked for. */
  readonly onLevel: (level: Level, isAwaited: boolean) => void;
}

export function Generator({ shown, onLevel }: GeneratorProps): VNode {
  const [options, setOptions] = useState({ seed: 1, pipes: 12, margin: 6 });
  const [asked, setAsked] = useState<{ options: GenerateOptions; shown: Level } | null>(null);
  const [late, setLate] = useState<Level>();
  const job = usePlanner('generate', asked?.options ?? null);

  useLayoutEffect(() => {
    if (!job.result) return;
    const isAwaited = asked?.shown === shown;
    onLevel(viewableLevel(job.result), isAwaited);
    if (!isAwaited) setLate(job.result);
  }, [job.result]);

  useOnSuccess(() => job.status === 'failed' && setAsked(null));

  function generate(event: Event): void {
    event.preventDefault();
    setAsked({ options: { ...options }, shown });
  }

  return (
    <Card title="Generate a level">
      <form class="fields" onSubmit={generate}>
        <NumberField label="Seed" value={options.seed} onChange={(seed) => setOptions({ ...options, seed })} />
        <NumberField
          label="Pipes"
          min={1}
          max={MOST_GENERATED_PIPES}
          value={options.pipes}
          onChange={(pipes) => setOptions({ ...options, pipes })}
        />
        <NumberField
          label="Margin, px"
          fractions
          min={0}
          value={options.margin}
          onChange={(margin) => setOptions({ ...options, margin })}
        />
        <button>Generate</button>
      </form>
      <p class="hint">Certain to be passable, with a best margin within half a pixel of yours.</p>
      {late && late === job.result && (
        <p class="hint" role="status">
          It is ready, under “Your levels”.
        </p>
      )}
      <JobStatus doing="Generating" jobs={[job]} />
    </Card>
  );
}

export function MapOpener({ onLevels }: { onLevels: (levels: Level[]) => void }): VNode {
  const [text, setText] = useTextPreference('cosmo-text');
  const [problem, setProblem] = useProblem<Problem>();
  const opener: Opener = { wants: 'level', open: (value) => onLevels(readLevels(value)) };
  const openPasted = (pasted: string): void => void tryToOpen('The text', new Blob([pasted]), opener).then(setProblem);

  useWindowEvent('paste', ({ target, clipboardData }) => {
    const inField = target instanceof Element && target.matches('textarea, input[type="number"]');
    if (!inField && clipboardData?.types.includes('text/plain')) openPasted(clipboardData.getData('text/plain'));
  });

  return (
    <Card title="Bring your own map">
      <textarea
        aria-label="Map as JSON"
        rows={2}
        spellcheck={false}
        placeholder="Paste one level or a list, or drop a file anywhere"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <button onClick={() => openPasted(text)}>Open the text</button>
        <FileOpener label="Open a file" {...opener} onProblem={setProblem} />
      </div>
      <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
    </Card>
  );
}
