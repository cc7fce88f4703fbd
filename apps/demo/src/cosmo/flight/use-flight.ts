import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Job } from '../../jobs/use-job';
import type { Plan, Style } from '../planner/planner-jobs';
import type { Playback } from './playback';
import { usePlanner } from '../planner/use-planner';

export interface FlightJobs {
  readonly planning: Job<Plan>;
  /** The plan being flown, while the autopilot has the controls. */
  readonly plan: Plan | undefined;
  readonly lastChance: Job<number | null>;
}

/** Brings a playback the plans that it asks for, and finds the last chance of a flight that crashes. */
export function useFlight(playback: Playback, style: Style, timeLimitMs: number | undefined): FlightJobs {
  const { level, awaitedFrom: from, rescuing, playing, revision } = playback;

  const lastStyle = useRef(style);
  useLayoutEffect(() => {
    if (style !== lastStyle.current) playback.replan();
    lastStyle.current = style;
  }, [style]);

  const planning = usePlanner(
    'plan',
    useMemo(
      () => from && { level, style, from, flown: playback.bouncesBefore(from.frameNumber), rescuing, timeLimitMs },
      [level, style, from, timeLimitMs],
    ),
  );

  // Without a plan there is nothing to play, so the flight stops with its search, and playing it searches again.
  const stopped = planning.status === 'cancelled' || planning.status === 'failed';
  useLayoutEffect(() => {
    if (stopped) playback.abandonPlan();
  }, [stopped]);
  useLayoutEffect(() => {
    if (playing && stopped) planning.retry();
  }, [playing]);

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

  const onPlan = playback.pilot === 'auto' && !from && followed.current?.playback === playback;
  return { planning, plan: onPlan ? followed.current?.plan : undefined, lastChance };
}
