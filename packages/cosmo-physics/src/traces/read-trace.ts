import { check, fields, finiteNumber, oneOf, optional, readText } from '@games/internal';
import * as v from 'valibot';
import { CosmoError } from '../error';
import { readJson } from '../input/read-json';

/** What a recording says of one state. */
export interface Reading {
  readonly x?: number | null | undefined;
  readonly y: number;
  readonly velocity?: number | null | undefined;
}

/** A checked trace. */
export interface Recording {
  readonly rows: readonly (Reading & { readonly bounce: boolean })[];
  readonly end: (Reading & { readonly status: string }) | undefined;
  /** Whether x stays put, as in a game whose pipes move instead. */
  readonly scrolls: boolean;
}

const CODE = 'invalid-trace';
const reading = { x: optional(finiteNumber), y: finiteNumber, velocity: optional(finiteNumber) };
const action = v.custom<boolean | 0 | 1>(
  (value) => typeof value === 'boolean' || value === 0 || value === 1,
  'true or false, or 1 or 0',
);
const recordingSchema = fields(
  {
    trace: v.pipe(
      v.array(fields({ ...reading, bounce: optional(action) }), 'a list of rows'),
      v.minLength(1, 'at least one row'),
    ),
    end: optional(fields({ ...reading, status: oneOf('flying', 'passed', 'crashed') })),
  },
  'a list of rows, or an object with one under "trace"',
);

/** An object that fills its line, and another on a later one: no single JSON value starts so. */
const JSON_LINES = /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/;

/** The value in JSON, or in JSON with a row on each line. */
export function readJsonTrace(input: unknown): unknown {
  const text = readText(CosmoError, input, CODE);
  return typeof text === 'string' && JSON_LINES.test(text) ? readLines(text) : readJson(input);
}

export function readTrace(input: unknown): Recording {
  const value = readJsonTrace(input);
  const { trace, end } = check(CosmoError, recordingSchema, Array.isArray(value) ? { trace: value } : value, CODE);
  // A logger may leave out a bounce that is false. If no row has one, it goes by another name.
  if (trace.every(({ bounce }) => bounce == null)) {
    throw CosmoError.forValue(CODE, 'trace[0].bounce', 'true or false, or 1 or 0', trace[0]!.bounce);
  }
  const xs = trace.map(({ x }) => x).filter((x) => x != null);
  return {
    rows: trace.map((row) => ({ ...row, bounce: Boolean(row.bounce) })),
    end: end ?? undefined,
    scrolls: xs.length > 1 && xs.every((x) => x === xs[0]),
  };
}

function readLines(text: string): unknown[] {
  const rows: unknown[] = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    try {
      rows.push(JSON.parse(line));
    } catch {
      throw CosmoError.forValue('invalid-json', `trace[${rows.length}]`, 'a line of JSON', line);
    }
  }
  return rows;
}
