import type { GameInput, Level } from '@games/cosmo-physics';
import type { Audience, AudienceName, Forecast, PassChance } from '@games/cosmo-planner/people';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';

/** Whoever plays, under the names that a report has for them. */
export const AUDIENCES = {
  newcomers: { name: 'Newcomers', tone: 'two' },
  regulars: { name: 'Regulars', tone: 'one' },
  experts: { name: 'Experts', tone: 'good' },
  calibrated: { name: 'Your players', tone: 'one' },
} as const;

export interface Players {
  readonly key: keyof typeof AUDIENCES;
  readonly audience: AudienceName | Audience;
}

/** The audience of a playtest if there is one, and otherwise the three that need none. */
export function playersOf(calibrated: Audience | undefined): readonly [Players, ...Players[]] {
  if (calibrated) return [{ key: 'calibrated', audience: calibrated }];
  const named = (key: AudienceName): Players => ({ key, audience: key });
  return [named('newcomers'), named('regulars'), named('experts')];
}

export type Control = 'tap' | 'hold';

/** With the frame time at which the page plays it. */
export function timed<Timed extends GameInput | Level>(value: Timed): Timed {
  return { ...value, frameTime: value.frameTime ?? DEFAULT_FRAME_MS };
}

export function writeScore({ medianScore, isLowerBound }: Forecast): string {
  return `${isLowerBound ? 'over ' : ''}${medianScore.toLocaleString('en')}`;
}

/** Rounding never makes a chance look certain or impossible. */
export function writeChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance < 1 && chance > 0.99 ? 'over 99%' : `${Math.round(100 * chance)}%`;
}

/** For a chance that is estimated and may be neither 0 nor 1, however near the estimate comes. */
export function writeEstimate(chance: number): string {
  return writeChance(Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, chance)));
}

/** The one thing that ends the most attempts. The floor and the ceiling count apart from the pipes. */
export function describeDeaths({ floor, ceiling, endsAt }: PassChance, write: (share: number) => string): string {
  const causes = [
    ['The floor', floor] as const,
    ['The ceiling', ceiling] as const,
    ...endsAt.map((share, index) => [`Pipe ${index + 1}`, share] as const),
  ];
  const [cause, share] = causes.reduce((most, other) => (other[1] > most[1] ? other : most));
  return share > 0 ? ` ${cause} ends the most attempts: ${write(share)}.` : '';
}
