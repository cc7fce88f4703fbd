import { CosmoError } from '@games/cosmo-physics';
import { parseTrace, type Trace } from '@games/cosmo-physics/traces';
import { inFrames } from '@games/internal';
import { catching } from '../input/faults';
import { readFile, sourceName } from './files';
import { complain, InputError, type Io } from './io';
import type { Flags } from './subcommand';

export const TRACE_NOTES = `
TRACE holds y before each frame, and whether that frame has a tap: as CSV with the columns y and bounce, or just those
two without a header, or as JSON rows of { y, bounce }. Other lines of a program's output are passed over.`;

/** The option that mends each fault, by the fault's path. */
const CURES = new Map([
  ['columns', 'give each by its name or its number, as in --column y=2 --column bounce=flap'],
  ['tap', 'name the word for a tap with --tap WORD'],
]);

export async function readTraceFile(file: string, { column, tap, run, yUp }: Flags, io: Io): Promise<Trace> {
  const refuse = ({ message, path }: CosmoError): never => {
    throw new InputError(`${sourceName(file)}: ${message}${CURES.has(path) ? `; ${CURES.get(path)}` : ''}`);
  };
  const options = { columns: column, tap, run, yUp };
  const trace = await readFile(file, io, (bytes) => catching(() => parseTrace(bytes, options), refuse));
  for (const note of trace.notes ?? []) complain(io, `${sourceName(file)}: ${note}`);
  return io.rate ? inFrames(trace, io.rate.fps) : trace;
}
