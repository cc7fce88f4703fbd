import { shorten } from '@games/internal';
import { CosmoError } from '../../error';
import { type Dialect, DIALECTS, isBlank, type Line, linesOf, numberIn, tapIn } from './cells';

const CODE = 'invalid-trace';
const FIELDS = ['y', 'bounce', 'x', 'velocity', 'frame', 'run'] as const;
/** The layout is read from the first lines. An engine's greeting or a sheet's title may be among them. */
const LINES_LOOKED_AT = 500;
const MOST_COLUMNS_NAMED = 20;

type Field = (typeof FIELDS)[number];
/** The columns that are not called after their field, by their name or by their number from 1. */
export type Names = ReadonlyMap<string, string>;

export interface Layout extends Dialect {
  readonly header: Line | undefined;
  /** The index of each field's column, or -1. */
  readonly columns: Readonly<Record<Field, number>>;
  /** How many cells a row has, and what stands before them. */
  readonly width: number;
  readonly prefix: string;
}

/** The way to read a log that finds the most rows in it. */
export function layoutOf(log: string, names: Names): Layout {
  const wanted = FIELDS.filter((field) => field === 'y' || field === 'bounce' || names.has(field));
  const nameOf = (field: Field): string => names.get(field) ?? field;
  const indexesIn = (cells: readonly string[], field: Field): number[] => {
    if (/^[1-9]\d*$/.test(nameOf(field))) return [Number(nameOf(field)) - 1];
    return [...cells.keys()].filter((index) => cells[index]!.toLowerCase() === nameOf(field).toLowerCase());
  };
  const lacking = (cells: readonly string[]): Field[] => wanted.filter((field) => indexesIn(cells, field).length === 0);

  const isNumbered = lacking([]).length === 0;
  const readings = DIALECTS.map((dialect) => {
    const lines: Line[] = [];
    for (const line of linesOf(log, dialect)) if (lines.push(line) === LINES_LOOKED_AT) break;
    const header = isNumbered ? undefined : lines.find(({ cells }) => lacking(cells).length === 0);
    const isBare = !header && names.size === 0;
    const indexOf = (field: Field): number =>
      indexesIn(header?.cells ?? (isBare ? ['y', 'bounce'] : []), field)[0] ?? -1;
    const columns = Object.fromEntries(FIELDS.map((field) => [field, indexOf(field)])) as Layout['columns'];
    const rows = lines.filter(({ cells }) => {
      const tap = cells[columns.bounce];
      const isTap = tap !== undefined && (tapIn(tap) !== undefined || /^\p{L}+$/u.test(tap));
      return isTap && numberIn(cells[columns.y]) !== undefined && (!isBare || isBlank(cells.slice(2)));
    });
    const width = header?.cells.length ?? (isBare ? 2 : (commonest(rows.map(({ cells }) => cells.length)) ?? 0));
    const layout = { ...dialect, header, columns, width, prefix: commonest(rows.map(({ prefix }) => prefix)) ?? '' };
    const found = rows.filter(({ prefix }) => prefix === layout.prefix).length;
    return { layout, lines, score: found + (header ? LINES_LOOKED_AT : 0) };
  });
  const { layout, score } = readings.reduce((best, reading) => (reading.score > best.score ? reading : best));
  const { header } = layout;
  const twice = header && wanted.find((field) => indexesIn(header.cells, field).length > 1);
  if (twice) throw new CosmoError(CODE, `line ${header.number}`, `one column called "${nameOf(twice)}"`, 'several');
  const tables = readings.map(({ lines }) => lines.filter(isNumeric));
  const numeric = tables.reduce((most, lines) => (lines.length > most.length ? lines : most));
  // A stray line that looks like a row does not make a table of other columns a log.
  if (2 * score > numeric.length) return layout;

  const above = readings[tables.indexOf(numeric)]!.lines.findLast(
    ({ number }) => number < (numeric[0]?.number ?? 0),
  )?.cells;
  const titles = above?.length === numeric[0]?.cells.length ? above : undefined;
  const listed = titles?.slice(0, MOST_COLUMNS_NAMED).map((cell) => JSON.stringify(shorten(cell)));
  const none = numeric[0]
    ? `no header, and rows such as ${JSON.stringify(shorten(numeric[0].text))}`
    : 'neither a table nor JSON';
  const missing = lacking(titles ?? []).map((field) => `"${nameOf(field)}"`);
  const expected = isNumbered
    ? 'a number and a tap in the columns that were named'
    : `a column called ${missing.join(' and one called ')}`;
  const found = listed ? `the columns ${listed.join(', ')}` : log.trim() ? none : 'empty text';
  throw new CosmoError(CODE, 'columns', expected, found);
}

function isNumeric({ cells }: Line): boolean {
  return cells.length > 1 && 2 * cells.filter((cell) => numberIn(cell) !== undefined).length > cells.length;
}

function commonest<Value>(values: readonly Value[]): Value | undefined {
  const countOf = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => countOf(b) - countOf(a))[0];
}
