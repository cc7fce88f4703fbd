import type { Audience } from '@games/cosmo-planner/people';
import type { Report } from '@games/cosmo-planner/report';
import { useMemo } from 'preact/hooks';
import type { Job } from '../../jobs/use-job';
import { type Players, playersOf } from '../people/players';
import { usePeople } from '../people/use-people';
import { asStated, type Design } from './design';

export interface Checking {
  readonly calibration: Job<Audience>;
  readonly players: readonly [Players, ...Players[]];
  readonly report: Job<Report>;
}

/** The report of `cosmo check`. With a playtest it is for those people, and waits for them to be worked out. */
export function useReport(design: Design): Checking {
  const { game, control, unstated, playtest } = design;
  const calibration = usePeople(
    'audience',
    useMemo(() => playtest ?? null, [JSON.stringify(playtest)]),
  );
  const audience = calibration.result;
  const isWaiting = calibration.status === 'running';
  const question = useMemo(
    () => (isWaiting ? null : { game: asStated(design), control, audience }),
    [game, control, unstated, audience, isWaiting],
  );
  return { calibration, players: useMemo(() => playersOf(audience), [audience]), report: usePeople('check', question) };
}
