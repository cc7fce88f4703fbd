import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Job } from '../../jobs/use-job';
import type { Hint, HintRequest } from '../planner/fairness-jobs';
import type { Playback } from './playback';
import { usePlanner } from '../planner/use-planner';

/** Advice is asked for anew after this many frames, and for four times as many. */
const BLOCK = 128;

export interface Hints {
  readonly job: Job<unknown>;
  /** From the present frame on, as if no further bounce came. Empty while that is being worked out. */
  readonly ahead: readonly Hint[];
}

/** Which moves are still safe, while `wanted`. */
export function useHints(playback: Playback, wanted: boolean): Hints {
  const { level, frame } = playback;
  const bounces = useMemo(() => [...playback.bounces], [playback.bounces, playback.revision]);
  const flight = useMemo(() => ({ level, bounces }), [level, bounces.join()]);
  const first = frame - (frame % BLOCK);
  const request = useMemo(
    () => (wanted ? { ...flight, first, end: first + 4 * BLOCK } : null),
    [wanted, flight, first],
  );

  const [asked, setAsked] = useState<HintRequest | null>(null);
  const [known, setKnown] = useState<{ request: HintRequest; hints: Hint[] }>();
  const job = usePlanner('hints', asked);
  useLayoutEffect(() => {
    if (asked && job.result) setKnown({ request: asked, hints: job.result });
    // A new request would end the worker, and with it the slow first look at the level, at every bounce.
    if (job.status === 'idle' || job.status === 'done' || request?.level !== asked?.level) setAsked(request);
  }, [request, asked, job.status]);

  const holds = wanted && known?.request.level === level && known.request.bounces === flight.bounces;
  return { job, ahead: holds && frame >= known.request.first ? known.hints.slice(frame - known.request.first) : [] };
}
