import { type Command, Option } from 'commander';
import type { PlayerOptions } from '../people';
import { DEFAULT_PRECISION_MS, MAX_PRECISION_MS } from '../people/options';
import { InputError } from './io';
import { numberOption } from './subcommand';

export interface PlayerFlags {
  readonly precision?: number;
  readonly control?: 'tap' | 'hold';
}

/** Adds the options that say who plays. */
export function declarePlayer(command: Command): Command {
  const control = new Option('--control <tap|hold>', 'whether the button is tapped or held (default tap)');
  return command
    .addOption(
      numberOption(
        '--precision <MS>',
        `the standard deviation of the player's timing (default ${DEFAULT_PRECISION_MS})`,
      ),
    )
    .addOption(
      control.argParser((text) => {
        if (text === 'tap' || text === 'hold') return text;
        throw new InputError(`--control: expected tap or hold, found ${JSON.stringify(text)}`);
      }),
    );
}

export function seedOption(): Option {
  return numberOption('--seed <N>', 'chooses the levels that are sampled (default 1)', 'a whole number');
}

/** A control that was not given stays out, so that the tap window can say when a button looks held. */
export function playerOf({ precision = DEFAULT_PRECISION_MS, control }: PlayerFlags): PlayerOptions {
  if (precision <= MAX_PRECISION_MS) return { precisionMs: precision, control };
  throw new InputError(`--precision: expected at most ${MAX_PRECISION_MS} ms, found ${precision}`);
}
