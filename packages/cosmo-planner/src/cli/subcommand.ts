// The one pattern of a command: it declares its options, and gives an answer for `main.ts` to print.
import { Option } from 'commander';
import { USUAL_SECONDS } from '../input/time-share';
import { InputError, type Io } from './io';

/** What a command found, for people and for `--json`. */
export interface Answer {
  readonly text: string;
  readonly json: object;
  readonly exitCode: number;
}

/** The flags that several commands have, named as commander names them. */
export interface CommonFlags {
  readonly json?: true;
  readonly index?: number;
  readonly seed?: number;
  readonly timeLimit?: number;
  readonly minMargin?: number;
  readonly minInterval?: number;
}

/** One of the things that `cosmo` does. Each has a file in `commands`, and a line in `main.ts`. */
export interface Subcommand<Flags = object> {
  /** Its name and arguments, such as `solve <FILE...>`. */
  readonly usage: string;
  readonly summary: string;
  readonly options: () => Option[];
  readonly notes?: string;
  /** Set where `--per-second` cannot give one answer for each of several rates: the output is a file, or a dialogue. */
  readonly hasOneRate?: true;
  /** A command that prints as it goes gives only its exit code. */
  run(args: readonly string[], flags: Flags & CommonFlags, io: Io): Promise<Answer | number>;
}

const KINDS = {
  'a number': Number.isFinite,
  'a number from 0 up': (value: number): boolean => Number.isFinite(value) && value >= 0,
  'a whole number from 0 up': (value: number): boolean => Number.isSafeInteger(value) && value >= 0,
  'a whole number': Number.isSafeInteger,
};

/** An option whose value is a number of the given kind. */
export function numberOption(flags: string, help: string, kind: keyof typeof KINDS = 'a number from 0 up'): Option {
  const option = new Option(flags, help);
  return option.argParser((text) => {
    if (text.trim() !== '' && KINDS[kind](Number(text))) return Number(text);
    throw new InputError(`${option.long}: expected ${kind}, found ${JSON.stringify(text)}`);
  });
}

/** An option whose value is a name or a path. Commander would take the next option for a value that was forgotten. */
export function textOption(flags: string, help: string, option = new Option(flags, help)): Option {
  return option.argParser((text) => {
    if (!text.startsWith('--')) return text;
    throw new InputError(`${option.long}: expected a value, found the option ${text}`);
  });
}

export class OutputOption extends Option {
  readonly isFolder = this.flags.endsWith('<DIR>');
}

/** An option that names a `<FILE>` or a `<DIR>` to write. Each rate of `--per-second` gets its own. */
export function outputOption(flags: string, help: string): Option {
  return textOption(flags, help, new OutputOption(flags, help));
}

export function objectiveOption(byDefault: string): Option {
  return new Option('--objective <NAME>', `which flight to take, ${byDefault} by default`).choices([
    'any',
    'safest',
    'fewest',
  ]);
}

export function jsonOption(help = 'print one JSON object'): Option {
  return new Option('--json', help);
}

export function indexOption(): Option {
  return numberOption('--index <N>', 'which level of a list, counted from 0', 'a whole number from 0 up');
}

export function seedOption(): Option {
  return numberOption('--seed <N>', 'the same seed gives the same pipes (default 1)', 'a whole number');
}

export function timeLimitOption(help = 'give up after this long'): Option {
  return numberOption('--time-limit <SECONDS>', help);
}

export function usualTimeLimitOption(): Option {
  return timeLimitOption(`give up after this long (default ${USUAL_SECONDS})`);
}

export function demandOptions(verb = 'count only flights that keep'): Option[] {
  return [
    numberOption('--min-margin <PX>', `${verb} this margin`),
    numberOption('--min-interval <FRAMES>', `${verb} bounces this far apart`, 'a whole number from 0 up'),
  ];
}
