import type { Level } from '@games/cosmo-physics';
import type { GenerateOptions } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JobStatus } from '../jobs/job-status';
import { NumberField } from '../ui/fields';
import { FileOpener } from '../ui/file-opener';
import { MAX_FILE_BYTES } from '../ui/files';
import { Card } from '../ui/sections';
import { messageOf } from '../ui/words';
import { readLevels, viewableLevel } from './levels';
import { usePlanner } from './use-planner';

const MOST_GENERATED_PIPES = 1000;

interface SourceProps {
  readonly onLevels: (levels: Level[]) => void;
  readonly onProblem: (problem: string | null) => void;
}

export function Generator({ onLevels }: Pick<SourceProps, 'onLevels'>): VNode {
  const [options, setOptions] = useState({ seed: 1, pipes: 12, margin: 6 });
  const [asked, setAsked] = useState<GenerateOptions | null>(null);
  const job = usePlanner('generate', asked);

  useLayoutEffect(() => {
    if (job.result) onLevels([viewableLevel(job.result)]);
  }, [job.result]);

  function generate(event: Event): void {
    event.preventDefault();
    setAsked({ ...options });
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
      <JobStatus doing="Generating" jobs={[job]} />
    </Card>
  );
}

export function MapOpener({ onLevels, onProblem }: SourceProps): VNode {
  const [text, setText] = useState('');

  function openPasted(pasted: string): void {
    try {
      if (pasted.length > MAX_FILE_BYTES)
        throw new Error(`expected at most ${MAX_FILE_BYTES} characters, found ${pasted.length}`);
      onLevels(readLevels(pasted));
    } catch (error) {
      onProblem(`The pasted text was not opened, and nothing has changed. ${messageOf(error)}`);
    }
  }

  useLayoutEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const inField = target instanceof Element && target.matches('textarea, input[type="number"]');
      if (!inField && clipboardData?.types.includes('text/plain')) openPasted(clipboardData.getData('text/plain'));
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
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
        <FileOpener label="Open a file" onText={(file) => onLevels(readLevels(file))} onProblem={onProblem} />
      </div>
    </Card>
  );
}
