// Constants in the wrong unit. A second has 30 frames or more, so the two readings of a number lie far apart, and each
// bound below is between the slowest and the fastest game that was seen. All are shares of the screen's height.
import { endsOf } from '../choices';
import { CosmoError } from '../error';
import type { Endless, Settings } from '../types';

type Constants = Settings & { readonly endless?: Endless };
type Kind = 'gravity' | 'climb' | 'start' | 'scroll';

/** Per frame, these would cross the screen in four frames, or scroll its height in ten. */
const TOO_FAST_A_FRAME: Readonly<Record<Kind, number>> = { gravity: 1 / 8, climb: 1 / 4, start: 1 / 4, scroll: 1 / 10 };
/** Per second, these would take ten seconds or more over the screen. Any start may be slow. */
const TOO_SLOW_A_SECOND: Readonly<Record<Kind, number>> = { gravity: 1 / 50, climb: 1 / 15, start: 0, scroll: 1 / 50 };
/** A lower screen is in world units. One in pixels may be a toy of a few dozen, so there a fault must be large in pixels too. */
const LOWEST_SCREEN_IN_PIXELS = 20;
/** The slowest game that was seen scrolls 60 pixels a second. */
const LEAST_FAULTY_PIXELS = 50;
/** A timer of fewer frames is in seconds, and one that puts pipes more screens apart is in ms or in frames. */
const [LEAST_TIMER_FRAMES, MOST_SCREENS_APART] = [5, 3];
/** No game runs 10,000 frames a second. */
const LEAST_FRAME_TIME = 0.1;

/** Constants that cannot be in the unit that they are read in, with their values. */
export interface UnitFault {
  readonly constants: readonly (readonly [path: string, value: number])[];
  readonly expected: string;
  readonly advice: string;
}

/** @param isPerSecond Whether the constants are still to be converted, or else per frame. */
export function unitFaultOf(constants: Constants, isPerSecond: boolean): UnitFault | undefined {
  const { canvasHeight: height, frameTime, pipeSpeed } = constants;
  const least = height < LOWEST_SCREEN_IN_PIXELS ? 0 : Math.min(LEAST_FAULTY_PIXELS, height / 2);
  const speeds = speedsOf(constants).filter(([, value, kind]) =>
    isPerSecond
      ? Math.abs(value) < TOO_SLOW_A_SECOND[kind] * height
      : Math.abs(value) >= Math.max(kind === 'gravity' ? 0 : least, TOO_FAST_A_FRAME[kind] * height),
  );
  const timers = timersOf(constants);
  const short = isPerSecond ? [] : timers.filter(([, every]) => every < LEAST_TIMER_FRAMES);
  const wrong = [...speeds.map(([path, value]) => [path, value] as const), ...short];
  if (wrong.length > 0) {
    const [expected, advice] = isPerSecond
      ? ['values per second', 'per frame: give all constants per second, or all per frame without --per-second']
      : ['values per frame', 'per second: give all constants per second, with --per-second or perFrame'];
    return { constants: wrong, expected, advice: `they look ${advice}` };
  }
  const long = timers.filter(([, every]) => every * pipeSpeed > MOST_SCREENS_APART * height);
  if (long.length > 0) {
    const expected = `the ${isPerSecond ? 'seconds' : 'frames'} between pipes`;
    return { constants: long, expected, advice: `that is over ${MOST_SCREENS_APART} screens; if so, give a spacing` };
  }
  if (isPerSecond || !(frameTime! < LEAST_FRAME_TIME)) return undefined;
  return { constants: [['frameTime', frameTime!]], expected: 'milliseconds', advice: 'that looks like seconds' };
}

export function checkUnits(constants: Constants, isPerSecond: boolean): void {
  const fault = unitFaultOf(constants, isPerSecond);
  if (!fault) return;
  const [paths, values] = [0, 1].map((part) => fault.constants.map((constant) => constant[part]).join(', '));
  throw new CosmoError('wrong-units', paths!, fault.expected, `${values}; ${fault.advice}`);
}

function speedsOf({ cosmo, rules, pipeSpeed }: Settings): [path: string, value: number, kind: Kind][] {
  // A table may have a few wild rows, so the middle one of those that move stands for it.
  const moves = rules.motion?.flatMap(({ velocity }) => Math.abs(velocity) || []).sort((a, b) => a - b);
  const listed: [string, number | undefined, Kind][] = [
    ['cosmo.velocity', rules.motion ? undefined : cosmo.velocity, 'start'],
    ['cosmo.gravity', rules.motion ? undefined : cosmo.gravity, 'gravity'],
    ['cosmo.bouncePower', rules.motion ? undefined : cosmo.bouncePower, 'climb'],
    ['pipeSpeed', pipeSpeed, 'scroll'],
    ['rules.maxFallSpeed', rules.motion ? undefined : rules.maxFallSpeed, 'climb'],
    ['rules.motion', moves?.[(moves.length - 1) >> 1], 'climb'],
    ...(rules.speeds ?? []).map((later, index): [string, number, Kind] => {
      return [`rules.speeds[${index}].pipeSpeed`, later.pipeSpeed, 'scroll'];
    }),
  ];
  return listed.filter((constant): constant is [string, number, Kind] => constant[1] !== undefined);
}

function timersOf({ endless }: Constants): (readonly [path: string, every: number])[] {
  return [endless, ...(endless?.stages ?? [])].flatMap((draws, index) => {
    const path = index === 0 ? 'endless.every' : `endless.stages[${index - 1}].every`;
    return [...new Set(draws?.every === undefined ? [] : endsOf(draws.every))].map((end) => [path, end] as const);
  });
}
