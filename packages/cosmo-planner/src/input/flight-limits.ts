import { pixels, wholeNumber } from './options';

/** What narrows the flights that count in an endless game. */
export interface FlightLimits {
  /** Only flights that keep this many pixels from everything fatal count. */
  readonly minMargin?: number | undefined;
  /** Only flights whose bounces are at least this many frames apart count. */
  readonly minBounceInterval?: number | undefined;
}

export const flightRules = { minMargin: pixels, minBounceInterval: wholeNumber(0) };
