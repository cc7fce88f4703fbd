import type { VNode } from 'preact';
import { counted } from '../../ui/words';
import type { Playback } from '../flight/playback';
import type { FlightJobs } from '../flight/use-flight';
import { describeEdge, describePlan } from '../wording';

/** Who is flying, or how the flight ended and whether it could have been saved. */
export function FlightReport({ playback, jobs }: { playback: Playback; jobs: FlightJobs }): VNode {
  const { state, pilot, bounces } = playback;
  // While a new plan is awaited, the flight in view may be that of the level before an edit.
  const status = playback.awaitedFrom ? 'flying' : state.status;
  const savable = jobs.lastChance.result;
  const planWords = jobs.plan ? describePlan(jobs.plan) : playback.awaitedFrom && 'It has no plan yet.';

  return (
    <div class="row flight-report">
      <p role="status">
        {status === 'passed' && (
          <>
            <strong class="good">Passed</strong> with {counted(bounces.size, 'bounce')}. {planWords}
          </>
        )}
        {status === 'crashed' && state.crash && (
          <>
            <strong class="bad">Crashed</strong> into {describeEdge(state.crash)} in frame {state.frameNumber - 1}.{' '}
            {savable === null && 'No flight could have passed.'}
            {typeof savable === 'number' &&
              `The flight was lost in frame ${savable}, when it could still have been saved by ${bounces.has(savable) ? 'not bouncing' : 'a bounce'}.`}
          </>
        )}
        {status === 'flying' && (
          <>
            <strong>{pilot === 'auto' ? 'The autopilot has' : 'You have'} the controls.</strong> {planWords}
          </>
        )}
      </p>
      {typeof savable === 'number' && (
        <>
          <button class="small" onClick={() => playback.seek(savable)}>
            Go to frame {savable}
          </button>
          <button class="small" onClick={() => playback.rescue(savable)}>
            Let the autopilot save it
          </button>
        </>
      )}
    </div>
  );
}
