import { CosmoError } from '@games/cosmo-physics';
import { parseTrace, type Trace, type TraceOptions } from '@games/cosmo-physics/traces';
import { Option } from 'commander';
import { readBytes, sourceName } from './files';
import { complain, InputError, type Io } from './io';
import { lineAtRate } from './per-second';
import { numberOption, textOption } from './subcommand';

/** How to read a log. */
export interface TraceFlags {
  readonly column?: TraceOptions['columns'];
  readonly tap?: string;
  readonly run?: number;
  readonly yUp?: number;
}

export const TRACE_NOTES = `
TRACE holds y before each frame, and whether that frame has a tap: as CSV with the columns y and bounce, or just those
two without a header, or as JSON rows of { y, bounce }. Other lines of a program's output are passed over.`;

const FIELDS = ['y', 'bounce', 'x', 'velocity', 'frame', 'run'];
/** The option that mends each fault, by the fault's path. */
const CURES = new Map([
  ['columns', 'give each by its name or its number, as in --column y=2 --column bounce=flap'],
  ['tap', 'name the word for a tap with --tap WORD'],
]);

export function traceOptions(): Option[] {
  const column = new Option(
    '--column <FIELD=NAME>',
    "a field's name or number in the log, such as y=bird_y or y=2; may be repeated",
  );
  return [
    column.argParser((text, earlier: object | undefined) => {
      const [, field = '', name] = /^(\w+)=(.+)$/.exec(text) ?? [];
      if (FIELDS.includes(field)) return { ...earlier, [field]: name };
      const expected = `FIELD=NAME, where FIELD is one of ${FIELDS.join(', ')}`;
      throw new InputError(`--column: expected ${expected}, found ${JSON.stringify(text)}`);
    }),
    textOption('--tap <WORD>', "the log's word for a tap, such as jump"),
    numberOption('--run <N>', 'which life of several, counted from 1 (default: the longest)', 'a whole number'),
    numberOption('--y-up <TOP>', "the log's y points up, and is this at the top of the screen", 'a number'),
  ];
}

export async function readTraceFile(file: string, { column, tap, run, yUp }: TraceFlags, io: Io): Promise<Trace> {
  const bytes = await readBytes(file, io);
  try {
    const trace = parseTrace(bytes, { columns: column, tap, run, yUp });
    for (const note of trace.notes ?? []) complain(io, `${sourceName(file)}: ${note}`);
    return lineAtRate(trace, io) as Trace;
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    const cure = CURES.get(error.path);
    throw new InputError(`${sourceName(file)}: ${error.message}${cure ? `; ${cure}` : ''}`);
  }
}

/** A fit's note, with the option that mends what it found. */
export function withOption(note: string): string {
  return note.includes('y points up') ? `${note}, or give the y of the screen's top with --y-up TOP` : note;
}
