import type { Game, Level } from '@games/cosmo-physics';
import type { Forecast } from '@games/cosmo-planner/people';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';

/** The ends and the middle of the spread of timing that has been measured in people. */
export const PLAYERS = [
  { name: 'Careful', precisionMs: 36, tone: 'good' },
  { name: 'Average', precisionMs: 48, tone: 'one' },
  { name: 'Hasty', precisionMs: 61, tone: 'two' },
] as const;

export type Player = (typeof PLAYERS)[number];
export const AVERAGE = PLAYERS[1];

export type Control = 'tap' | 'hold';

export const CAVEAT =
  'These players do the best that their timing allows, so people will do worse. They have not been compared with people: use the figures to compare games.';

/** With the frame time at which the page plays it. */
export function timed<Timed extends Game | Level>(value: Timed): Timed {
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
