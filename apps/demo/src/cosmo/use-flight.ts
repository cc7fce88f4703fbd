import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Job } from '../jobs/use-job';
import { useChanges } from '../ui/use-changes';
import type { Plan, Style } from './planner-jobs';
import type { Playback } from './playback';
import { usePlanner } from './use-planner';

export interface FlightJobs {
  readonly planning: Job<Plan>;
  /** The plan being flown, while the autopilot has the controls. */
  readonly plan: Plan | undefined;
  readonly lastChance: Job<number | null>;
}

/** Drives a playback: gives it the time, and the plans that it asks for. */
export function useFlight(playback: Playback, style: Style): FlightJobs {
  useChanges(playback);
  const { level, awaitedFrom: from, playing, revision } = playback;

  useLayoutEffect(() => {
    if (!playing) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      playback.advance(now - (last ?? now));
      last = now;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playback, playing]);

  const planning = usePlanner(
    'plan',
    useMemo(() => from && { level, style, from }, [level, style, from]),
  );
  const followed = useRef<{ playback: Playback; plan: Plan } | null>(null);
  useLayoutEffect(() => {
    if (!planning.result) return;
    followed.current = { playback, plan: planning.result };
    playback.follow(planning.result.bounces);
  }, [playback, planning.result]);

  const crashed = !from && playback.states.at(-1)?.status === 'crashed';
  const crash = useMemo(
    () => (crashed ? { level, bounces: [...playback.bounces] } : null),
    [playback, crashed, revision],
  );
  const lastChance = usePlanner('lastChance', crash);

  const onPlan = playback.pilot === 'auto' && followed.current?.playback === playback;
  return { planning, plan: onPlan ? followed.current?.plan : undefined, lastChance };
}
