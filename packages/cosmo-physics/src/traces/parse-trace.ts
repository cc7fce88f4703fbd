import { check, filledText, finiteNumber, integerFrom, onlyFields, optional, readText } from '@games/internal';
import { CosmoError } from '../error';
import { isRecord } from '../input/settings';
import type { Pipe, State } from '../types';
import { readCsv } from './read-csv';
import { readJsonTrace, readTrace } from './read-trace';

/** Options of `parseTrace`. */
export interface TraceOptions {
  /** What the log calls each field, where that is not the field's own name. */
  readonly columns?: Readonly<Partial<Record<'y' | 'bounce' | 'x' | 'velocity' | 'frame' | 'run', string>>> | undefined;
  /** Which run to take from a CSV file that holds several, counted from 1. */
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
}

const name = optional(filledText);
const optionsSchema = onlyFields({
  columns: optional(onlyFields({ y: name, bounce: name, x: name, velocity: name, frame: name, run: name })),
  run: optional(integerFrom(1)),
  yUp: optional(finiteNumber),
});

/** A bracket that opens a list of objects, and not a logger's `[INFO]`. */
const JSON_START = /^\s*(\{|\[\s*[{\]])/;

/**
 * Reads a log in CSV or JSON, as text or a file's bytes. A CSV file needs the columns `y` and `bounce`, or just those
 * two without a header.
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
  const { columns, run, yUp } = check(CosmoError, optionsSchema, options, 'invalid-option');
  const names = Object.entries(columns ?? {}).filter((entry): entry is [string, string] => entry[1] != null);
  const text = readText(CosmoError, input, 'invalid-trace');
  const isCsv = typeof text === 'string' && !JSON_START.test(text);
  if (!isCsv && (run ?? 1) > 1) throw CosmoError.forValue('invalid-option', 'run', '1, as JSON holds one run', run);
  const value = isCsv ? readCsv(text, new Map(names), run ?? undefined) : renamed(readJsonTrace(text), names);
  const { rows, end } = readTrace(value);
  const upright = <Row extends { y: number; velocity?: number | null | undefined }>(row: Row): Row =>
    yUp == null
      ? row
      : { ...row, y: tidy(yUp - row.y, row.y), ...(row.velocity != null && { velocity: 0 - row.velocity }) };
  const { pipes } = value as Partial<Trace>;
  return { trace: rows.map(upright), ...(end && { end: upright(end) }), ...(pipes != null && { pipes }) } as Trace;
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
    isRecord(row) ? { ...row, ...Object.fromEntries(names.map(([field, key]) => [field, row[key]])) } : row;
  if (Array.isArray(value)) return value.map(rename);
  return isRecord(value) ? { ...value, trace: renamed(value.trace, names), end: rename(value.end) } : value;
}
