import type { VNode } from 'preact';
import { Plot } from '../../../ui/plot';
import { counted, listOf } from '../../../ui/words';
import { pixels } from '../../wording';
import { inPageTerms } from '../page-terms';
import { UNSURE } from '../rule-fields';
import type { Fitted } from './fit-job';

/** More frames than this would run together in the picture. */
const PLOTTED_FRAMES = 600;

function short(value: number, digits = 4): string {
  return String(Number(value.toPrecision(digits)));
}

function describeMotion({ fit: { cosmo, rules } }: Fitted, fps: number | undefined): string {
  if (rules.motion) return 'Its motion is a table of frames.';
  const rate = fps ?? 1;
  const cap = rules.maxFallSpeed ? ` The fall is capped at ${short(rules.maxFallSpeed * rate)}.` : '';
  return `Gravity is ${short(cosmo.gravity! * rate ** 2)} and the bounce speed ${short(-cosmo.bouncePower! * rate)}, in pixels and ${fps ? 'seconds' : 'frames'}.${cap}`;
}

/** With `fps`, its numbers are per second. */
export function FitView({ fitted, fps }: { fitted: Fitted; fps: number | undefined }): VNode {
  const { fit, recorded, flown, notes } = fitted;
  const [shown, shownFit] = [recorded.slice(0, PLOTTED_FRAMES), flown.slice(0, PLOTTED_FRAMES)];
  const both = [...shown, ...shownFit];
  return (
    <>
      <p role="status">
        <span class={`badge ${fit.isClose ? 'good' : 'bad'}`}>{fit.isClose ? 'Close fit' : 'Poor fit'}</span> Its
        greatest error in {counted(recorded.length, 'frame')} is {pixels(fit.error)}.{' '}
        {fit.isClose ? describeMotion(fitted, fps) : 'That is not your game, so it cannot be used.'}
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
      {notes.map((note) => (
        <p key={note} class="hint">
          Note: {inPageTerms(note)}.
        </p>
      ))}
      {fit.isClose && fit.unsure.length > 0 && (
        <p class="hint">
          The recording does not show {listOf(fit.unsure.map((rule) => UNSURE[rule]))}. The game is marked “Not sure”
          there.
        </p>
      )}
    </>
  );
}
