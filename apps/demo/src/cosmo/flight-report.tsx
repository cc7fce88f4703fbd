import type { VNode } from 'preact';
import { counted } from '../ui/words';
import type { Playback } from './playback';
import type { FlightJobs } from './use-flight';
import { describeEdge, describePlan } from './wording';

/** Who is flying, or how the flight ended and whether it could have been saved. */
export function FlightReport({ playback, jobs }: { playback: Playback; jobs: FlightJobs }): VNode {
  const { state, pilot, bounces } = playback;
  const savable = jobs.lastChance.result;
  const planWords = jobs.plan ? describePlan(jobs.plan) : '';

  function rescue(frame: number): void {
    playback.seek(frame);
    playback.handOver();
  }

  return (
    <div class="row flight-report">
      <p role="status">
        {state.status === 'passed' && (
          <>
            <strong class="good">Passed</strong> with {counted(bounces.size, 'bounce')}. {planWords}
          </>
        )}
        {state.crash && (
          <>
            <strong class="bad">Crashed</strong> into {describeEdge(state.crash)} in frame {state.frameNumber - 1}.{' '}
            {savable === null && 'No flight could have passed.'}
            {typeof savable === 'number' && `It could still have been saved in frame ${savable}, and no later.`}
          </>
        )}
        {state.status === 'flying' && (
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
          <button class="small" onClick={() => rescue(savable)}>
            Let the autopilot save it
          </button>
        </>
      )}
    </div>
  );
}
