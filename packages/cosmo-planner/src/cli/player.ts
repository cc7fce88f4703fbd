import { Option } from 'commander';
import type { PlayerOptions } from '../people';
import { DEFAULT_PRECISION_MS, MAX_PRECISION_MS } from '../people/options';
import { InputError } from './io';
import { numberOption } from './subcommand';

export interface PlayerFlags {
  readonly precision?: number;
  readonly control?: 'tap' | 'hold';
}

/** The options that say who plays. */
export function playerOptions(): Option[] {
  return [
    numberOption('--precision <MS>', `the standard deviation of the player's timing (default ${DEFAULT_PRECISION_MS})`),
    new Option('--control <HOW>', 'whether the button is tapped, as by default, or held').choices(['tap', 'hold']),
  ];
}

/** A control that was not given stays out, so that the tap window can say when a button looks held. */
export function playerOf({ precision = DEFAULT_PRECISION_MS, control }: PlayerFlags): PlayerOptions {
  if (precision <= MAX_PRECISION_MS) return { precisionMs: precision, control };
  throw new InputError(`--precision: expected at most ${MAX_PRECISION_MS} ms, found ${precision}`);
}
