import { CosmoError } from '@games/cosmo-physics';
import { parseTrace, type Trace, type TraceOptions } from '@games/cosmo-physics/traces';
import { Option } from 'commander';
import { readBytes, sourceName } from './files';
import { InputError, type Io } from './io';
import { lineAtRate } from './per-second';
import { numberOption } from './subcommand';

/** How to read a log. */
export interface TraceFlags {
  readonly column?: TraceOptions['columns'];
  readonly run?: number;
  readonly yUp?: number;
}

export const TRACE_NOTES = `
TRACE holds y before each frame, and whether that frame has a tap: as CSV with the columns y and bounce, or just those
two without a header, or as JSON rows of { y, bounce }.`;

const FIELDS = ['y', 'bounce', 'x', 'velocity', 'frame', 'run'];
/** The option that mends each fault, by the fault's path. */
const CURES = new Map([
  ['columns', 'name a column with --column y=NAME or --column bounce=NAME'],
  ['run', 'choose with --run N'],
  ['trace.y', "or give the y of the screen's top with --y-up TOP"],
]);

export function traceOptions(): Option[] {
  const column = new Option('--column <FIELD=NAME>', 'what the log calls a field, such as y=bird_y; may be repeated');
  return [
    column.argParser((text, earlier: object | undefined) => {
      const [, field = '', name] = /^(\w+)=(.+)$/.exec(text) ?? [];
      if (FIELDS.includes(field)) return { ...earlier, [field]: name };
      const expected = `FIELD=NAME, where FIELD is one of ${FIELDS.join(', ')}`;
      throw new InputError(`--column: expected ${expected}, found ${JSON.stringify(text)}`);
    }),
    numberOption('--run <N>', 'which run of a log that holds several, counted from 1', 'a whole number'),
    numberOption('--y-up <TOP>', "the log's y points up, and is this at the top of the screen", 'a number'),
  ];
}

export async function readTraceFile(file: string, { column, run, yUp }: TraceFlags, io: Io): Promise<Trace> {
  const bytes = await readBytes(file, io);
  return lineAtRate(
    blamingTrace(file, () => parseTrace(bytes, { columns: column, run, yUp })),
    io,
  ) as Trace;
}

/** Runs `work`, and puts the log's name before a fault that it finds, and the option that mends it after. */
export function blamingTrace<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    throw new InputError(`${sourceName(file)}: ${withCure(error)}`);
  }
}

export function withCure({ path, message }: CosmoError): string {
  return CURES.has(path) ? `${message}; ${CURES.get(path)}` : message;
}
