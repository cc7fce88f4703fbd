// The margin and the pace that a flight must keep, as the commands take and word them.
import type { Game } from '@games/cosmo-physics';
import type { Option } from 'commander';
import type { FlightLimits } from '../input/flight-limits';
import { formatLength, pixelOf } from '../model/pixel';
import { numberOption } from './subcommand';

export interface DemandFlags {
  readonly minMargin?: number;
  readonly minInterval?: number;
}

export function marginOption(help = 'count only flights that keep this margin'): Option {
  return numberOption('--min-margin <PX>', help);
}

export function intervalOption(help = 'count only flights whose bounces are this far apart'): Option {
  return numberOption('--min-interval <FRAMES>', help, 'a whole number from 0 up');
}

export function demandsOf({ minMargin, minInterval }: DemandFlags): FlightLimits {
  return { minMargin, minBounceInterval: minInterval };
}

/** A clause to follow a verdict with, or nothing. */
export function describeDemands({ minMargin = 0, minInterval = 1 }: DemandFlags, game: Game): string {
  const parts = [
    ...(minMargin > 0 ? [`a margin of ${formatLength(minMargin, pixelOf(game))}`] : []),
    ...(minInterval > 1 ? [`bounces ${minInterval} frames apart`] : []),
  ];
  return parts.length > 0 ? ` with ${parts.join(' and ')}` : '';
}
