import {
  check,
  filledText,
  finiteNumber,
  integerFrom,
  isPlainObject,
  onlyFields,
  optional,
  readText,
} from '@games/internal';
import * as v from 'valibot';
import { CosmoError } from '../error';
import { checkCount, MAX_FIT_ROWS } from '../input/limits';
import type { Pipe, State } from '../types';
import { readCsv } from './csv/read-csv';
import { readJsonTrace, readTrace } from './read-trace';

/** Options of `parseTrace`. */
export interface TraceOptions {
  /** What the log calls each field, where that is not the field's own name, or the number of its column from 1. */
  readonly columns?:
    Readonly<Partial<Record<'y' | 'bounce' | 'x' | 'velocity' | 'frame' | 'run', string | number>>> | undefined;
  /** The word for a tap in a CSV file, such as `jump`. Every other word then means none. */
  readonly tap?: string | undefined;
  /** Which run to take from a CSV file that holds several, counted from 1. By default it is the longest. */
  readonly run?: number | undefined;
  /** For a log whose y points up: the y of the top of the screen. */
  readonly yUp?: number | undefined;
}

/** A recorded run, as `compareTrace`, `explainTrace` and `fitTrace` take it. */
export interface Trace {
  readonly trace: readonly (Pick<State, 'y'> & Partial<Pick<State, 'x' | 'velocity'>> & { readonly bounce: boolean })[];
  readonly end?: Pick<State, 'y' | 'status'> & Partial<Pick<State, 'x' | 'velocity'>>;
  /** As a JSON log lists them, and not yet checked. */
  readonly pipes?: readonly Pipe[];
  /** Sentences on the lines and the runs that were left out, if any were. */
  readonly notes?: readonly string[];
}

const name = optional(v.union([filledText, integerFrom(1)], "a column's name or number"));
const optionsSchema = onlyFields({
  columns: optional(onlyFields({ y: name, bounce: name, x: name, velocity: name, frame: name, run: name })),
  tap: optional(filledText),
  run: optional(integerFrom(1)),
  yUp: optional(finiteNumber),
});

/** A bracket that opens a list of objects, and not a logger's `[INFO]`. */
const JSON_START = /^\s*(\{|\[\s*[{\]])/;

/**
 * Reads a log in CSV or JSON, as text or a file's bytes. A CSV file needs the columns `y` and `bounce`, or just those
 * two without a header. Lines that hold no row are passed over, and counted in `notes`.
 *
 * @example
 * ```ts
 * import { parseTrace } from '@games/cosmo-physics/traces';
 *
 * const { trace } = parseTrace('Height;Flap\n200,5;TRUE\n', { columns: { y: 'height', bounce: 'flap' } });
 * console.log(trace[0]); // { y: 200.5, bounce: true }
 * ```
 */
export function parseTrace(input: unknown, options: TraceOptions = {}): Trace {
  const { columns, tap, run, yUp } = check(CosmoError, optionsSchema, options, 'invalid-option');
  const names = Object.entries(columns ?? {}).flatMap(([field, name]) =>
    name == null ? [] : [[field, String(name)] as const],
  );
  const text = readText(CosmoError, input, 'invalid-trace');
  const isCsv = typeof text === 'string' && !JSON_START.test(text);
  if (!isCsv && (run ?? 1) > 1) throw CosmoError.forValue('invalid-option', 'run', '1, as JSON holds one run', run);
  const csv = isCsv ? readCsv(text, new Map(names), tap ?? undefined, run ?? undefined) : undefined;
  const read = csv ?? readJsonTrace(text);
  checkCount(isPlainObject(read) ? read.trace : read, MAX_FIT_ROWS, 'trace', 'rows');
  const value = csv ?? renamed(read, names);
  const { rows, end } = readTrace(value);
  const upright = <Row extends { y: number; velocity?: number | null | undefined }>(row: Row): Row =>
    yUp == null
      ? row
      : { ...row, y: tidy(yUp - row.y, row.y), ...(row.velocity != null && { velocity: 0 - row.velocity }) };
  const { pipes } = value as Partial<Trace>;
  return {
    trace: rows.map(upright),
    ...(end && { end: upright(end) }),
    ...(pipes != null && { pipes }),
    ...(csv?.notes.length && { notes: csv.notes }),
  } as Trace;
}

/** A log that keeps up to this many decimals shows a fit how it was rounded. */
const FEW_DECIMALS = 6;

/** The difference without the error of the subtraction, if the number that was `logged` has few decimals. */
function tidy(difference: number, logged: number): number {
  return Number(logged.toFixed(FEW_DECIMALS)) === logged ? Number(difference.toFixed(2 * FEW_DECIMALS)) : difference;
}

function renamed(value: unknown, names: readonly (readonly [field: string, name: string])[]): unknown {
  if (names.length === 0) return value;
  const rename = (row: unknown): unknown =>
    isPlainObject(row) ? { ...row, ...Object.fromEntries(names.map(([field, key]) => [field, row[key]])) } : row;
  if (Array.isArray(value)) return value.map(rename);
  return isPlainObject(value) ? { ...value, trace: renamed(value.trace, names), end: rename(value.end) } : value;
}
