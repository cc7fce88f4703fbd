import { type Command, Option } from 'commander';
import { InputError, type Io } from './io';

/** One of the things that `cosmo` does. Each has a file in `commands`, and a line in `main.ts`. */
export interface Subcommand<Flags> {
  /** Set where `--per-second` cannot give one answer for each of several rates: the output is a file, or a dialogue. */
  readonly hasOneRate?: true;
  /** Adds the command, with its arguments, options and help, to the program. */
  declare(program: Command): Command;
  /** Takes the arguments and the options, named as commander names them. Returns the exit code. */
  run(args: readonly string[], flags: Flags, io: Io): Promise<number>;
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
export function textOption(flags: string, help: string): Option {
  return takingText(new Option(flags, help));
}

export class OutputOption extends Option {
  readonly isFolder = this.flags.endsWith('<DIR>');
}

/** An option that names a `<FILE>` or a `<DIR>` to write. Each rate of `--per-second` gets its own. */
export function outputOption(flags: string, help: string): Option {
  return takingText(new OutputOption(flags, help));
}

function takingText(option: Option): Option {
  return option.argParser((text) => {
    if (!text.startsWith('--')) return text;
    throw new InputError(`${option.long}: expected a value, found the option ${text}`);
  });
}

export function objectiveOption(byDefault: string): Option {
  const objectives = ['any', 'safest', 'fewest'];
  return new Option(`--objective <${objectives.join('|')}>`, `which flight to take (default ${byDefault})`).argParser(
    (text) => {
      if (objectives.includes(text)) return text;
      throw new InputError(`--objective: expected one of ${objectives.join(', ')}, found ${JSON.stringify(text)}`);
    },
  );
}

export function indexOption(): Option {
  return numberOption('--index <N>', 'which level of a list, counted from 0', 'a whole number from 0 up');
}

export function seedOption(): Option {
  return numberOption('--seed <N>', 'the same seed gives the same level (default 1)', 'a whole number');
}

/** `--time-limit`, which is given in seconds and arrives as `timeLimit`. */
export function timeLimitOption(help: string): Option {
  return numberOption('--time-limit <SECONDS>', help);
}

export function millisecondsOf(seconds: number | undefined): number | undefined {
  return seconds === undefined ? undefined : seconds * 1000;
}
