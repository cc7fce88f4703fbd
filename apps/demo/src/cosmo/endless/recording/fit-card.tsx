import type { Game } from '@games/cosmo-physics';
import type { TraceOptions } from '@games/cosmo-physics/traces';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { JobStatus } from '../../../jobs/job-status';
import { jobHook } from '../../../jobs/use-job';
import { EnteredText, NumberField } from '../../../ui/entered-fields';
import { Check } from '../../../ui/fields';
import type { Recording } from '../../../ui/opening';
import { Plot } from '../../../ui/plot';
import { Revealed } from '../../../ui/revealed';
import { Card } from '../../../ui/sections';
import { counted, isolated } from '../../../ui/words';
import type { fitRecording, Fitted } from './fit-job';

/** More frames than this would run together in the picture. */
const PLOTTED_FRAMES = 600;

const COLUMNS = [
  ['y', 'Column of y'],
  ['bounce', 'Column of taps'],
] as const;

const useFit = jobHook<{ fit: typeof fitRecording }>(
  () => new Worker(new URL('./fit-worker.ts', import.meta.url), { type: 'module' }),
);

interface FitCardProps {
  readonly recording: Recording;
  readonly game: Game;
  readonly onUse: (game: Game) => void;
  readonly onClose: () => void;
}

export function FitCard({ recording: { name, bytes }, game, onUse, onClose }: FitCardProps): VNode {
  const [options, setOptions] = useState<TraceOptions>({});
  const request = useMemo(() => ({ bytes, options, game }), [bytes, options, game]);
  const job = useFit('fit', request);
  const { result } = job;
  const refusal = result && 'refusal' in result ? result.refusal : undefined;
  const set = (part: TraceOptions): void => setOptions((soFar) => ({ ...soFar, ...part }));
  const close = (
    <button class="small" onClick={onClose}>
      Close
    </button>
  );
  return (
    <Revealed class="fit" cause={!job.latest}>
      <Card title={`Recording: ${isolated(name)}`} aside={close}>
        <JobStatus doing="Fitting" jobs={[job]} />
        {refusal && (
          <p class="warnings" role="alert">
            It was not fitted, and nothing has changed. {refusal}
          </p>
        )}
        {result && 'fit' in result && <FitView fitted={result} onUse={onUse} />}
        <details open={!!refusal || Object.keys(options).length > 0}>
          <summary>How to read the file</summary>
          <div class="stack">
            <div class="fields constants">
              {COLUMNS.map(([column, label]) => (
                <EnteredText
                  key={column}
                  label={label}
                  value={options.columns?.[column] ?? column}
                  read={(text) => text.trim() || undefined}
                  advice="Write the column’s name."
                  onChange={(header) => set({ columns: { ...options.columns, [column]: header } })}
                />
              ))}
              <NumberField
                label="Run, or 0"
                min={0}
                value={options.run ?? 0}
                onChange={(run) => set({ run: run || undefined })}
              />
              {options.yUp !== undefined && (
                <NumberField
                  label="y of the screen’s top"
                  fractions
                  value={options.yUp}
                  onChange={(yUp) => set({ yUp })}
                />
              )}
            </div>
            <Check
              label="y points up"
              value={options.yUp !== undefined}
              onChange={(isUp) => set({ yUp: isUp ? game.canvasHeight : undefined })}
            />
          </div>
        </details>
      </Card>
    </Revealed>
  );
}

function FitView({ fitted, onUse }: { fitted: Fitted; onUse: (game: Game) => void }): VNode {
  const { fit, game, recorded, flown, isBelowFloor } = fitted;
  const [shown, shownFit] = [recorded.slice(0, PLOTTED_FRAMES), flown.slice(0, PLOTTED_FRAMES)];
  const both = [...shown, ...shownFit];
  const short = (value: number, digits = 4): string => String(Number(value.toPrecision(digits)));
  const { gravity, bouncePower } = game.cosmo;
  return (
    <>
      <p role="status">
        <span class={`badge ${fit.isClose ? 'good' : 'bad'}`}>{fit.isClose ? 'Close fit' : 'Poor fit'}</span> Off by at
        most {short(fit.error, 2)} px in {counted(recorded.length, 'frame')}.{' '}
        {!fit.isClose && 'That is not your game, so it cannot be used.'}
        {fit.isClose &&
          (game.rules.motion
            ? 'Its motion is a table of frames.'
            : `Gravity is ${short(gravity)} and the bounce speed ${short(-bouncePower)}, in pixels and frames.`)}
      </p>
      <Plot
        label="The fit drawn over the recording"
        lines={[
          { name: 'Recorded y', tone: 'faint', values: shown },
          { name: 'The fit', tone: 'one', values: shownFit },
        ]}
        x={{ name: 'Frame', last: shown.length - 1 }}
        y={{ top: Math.min(...both), bottom: Math.max(...both), write: (y) => short(y, 3) }}
      />
      <ul class="hint">
        {fit.notes.map((note) => (
          <li key={note}>Note: {note}.</li>
        ))}
        {isBelowFloor && <li>The recording goes below this game’s floor: correct the screen’s height.</li>}
        <li>The frame rate, scroll speed, hitbox, screen and pipes stay as they are. Check them under Constants.</li>
      </ul>
      {fit.isClose && (
        <div class="row">
          <button class="primary" onClick={() => onUse(game)}>
            Go on with this game
          </button>
        </div>
      )}
    </>
  );
}
