// The one pattern of a command: it lists its options, and gives an answer for `main.ts` to print.
import type { TraceOptions } from '@games/cosmo-physics/traces';
import type { Limited } from '../endless/bracket';
import type { Dial } from '../model/dials';
import type { AudienceName } from '../people';
import type { Io } from './io';
import type { SharedOption } from './options';

/** What a command found, for people and for `--json`. */
export interface Answer {
  readonly text: string;
  readonly json: object;
  readonly exitCode: number;
}

/** One of the things that `cosmo` does. Each has a file in `commands`, and a line in `main.ts`. */
export interface Subcommand {
  /** Its name and arguments, such as `solve <FILE...>`. */
  readonly usage: string;
  readonly summary: string;
  /** Its own options, each with its help. The word in brackets says how the value is read. */
  readonly options?: Readonly<Record<string, string>>;
  readonly shares: readonly SharedOption[];
  readonly notes?: string;
  /** Set where `--per-second` cannot give one answer for each of several rates: the output is a file, or a dialogue. */
  readonly hasOneRate?: true;
  /** A command that prints as it goes gives only its exit code. */
  run(args: readonly string[], flags: Flags, io: Io): Promise<Answer | number>;
}

type Switch = 'json' | 'fast' | 'chance' | 'shortfall' | 'gaps' | 'suggestion' | 'partialMap';
type Count = 'index' | 'seed' | 'pipes' | 'run' | 'score' | 'maxSight' | 'minInterval';
type Measure = 'timeLimit' | 'minMargin' | 'margin' | 'spacing' | 'tolerance' | 'precision' | 'yUp';
type Name = 'game' | 'base' | 'like' | 'scores' | 'scoredIn' | 'tap' | 'svg' | 'proof' | 'level' | 'out';

/** The options of all commands, named as commander names them. */
export interface Flags extends Partial<
  Record<Switch, boolean> & Record<Count | Measure, number> & Record<Name, string>
> {
  readonly objective?: 'any' | 'safest' | 'fewest';
  readonly control?: 'tap' | 'hold';
  readonly audience?: AudienceName;
  readonly vary?: Dial;
  readonly limit?: readonly Limited[];
  readonly column?: TraceOptions['columns'];
  /** `cosmo solve` finds the window, and `cosmo generate` is given one. */
  readonly window?: true | number;
  readonly perSecond?: readonly number[];
}
