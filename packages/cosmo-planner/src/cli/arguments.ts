import { parseArgs } from 'node:util';
import { InputError, type Io } from './io';

/** A command line after the command's name. */
export class Arguments {
  readonly files: readonly string[];
  private readonly values: Readonly<Record<string, string | boolean | undefined>>;

  constructor(args: readonly string[], flags: Command['flags']) {
    const options = Object.fromEntries(
      Object.keys(flags).map((flag) => {
        const [name = '', placeholder] = flag.split(' ');
        return [name, { type: placeholder ? ('string' as const) : ('boolean' as const) }];
      }),
    );
    try {
      ({ positionals: this.files, values: this.values } = parseArgs({
        args: [...args],
        options,
        allowPositionals: true,
      }));
    } catch (error) {
      // Node's advice on positional arguments that start with a dash would only confuse.
      throw new InputError((error as Error).message.replace(/\. To specify a positional.*/s, '').replaceAll('\n', ' '));
    }
  }

  has(flag: string): boolean {
    return this.values[flag] !== undefined;
  }

  text(flag: string): string | undefined {
    return this.values[flag] as string | undefined;
  }

  /** A number from 0 up. */
  number(flag: string, kind: 'number' | 'whole number' = 'number'): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= 0 && (kind === 'number' ? Number.isFinite(value) : Number.isSafeInteger(value))) return value;
    throw new InputError(`--${flag}: expected a ${kind} from 0 up, found ${JSON.stringify(text)}`);
  }

  /** A whole number that may be negative. */
  signed(flag: string): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^-?\d+$/.test(text)) return Number(text);
    throw new InputError(`--${flag}: expected a whole number, found ${JSON.stringify(text)}`);
  }

  /** `--time-limit`, which is in seconds. */
  timeLimitMs(): number | undefined {
    const seconds = this.number('time-limit');
    return seconds === undefined ? undefined : seconds * 1000;
  }
}

/** One of the things that `cosmo` does. */
export interface Command {
  readonly summary: string;
  /** The files that it takes, as the help shows them. A last one ending in `...` may repeat. */
  readonly files: readonly string[];
  /** Each flag, with a placeholder if it takes a value, and its help. */
  readonly flags: Readonly<Record<string, string>>;
  readonly notes?: string;
  /** Returns the exit code. */
  run(args: Arguments, io: Io): Promise<number>;
}
