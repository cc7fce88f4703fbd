import { shorten } from '@games/internal';
import Papa from 'papaparse';
import { CosmoError } from '../error';

const CODE = 'invalid-trace';
const FIELDS = ['y', 'bounce', 'x', 'velocity', 'frame', 'run'] as const;
const DELIMITERS = [',', ';', '\t', '|', ' '];
/** An engine's greeting or a sheet's title may come first. */
const LINES_BEFORE_TABLE = 50;
const MOST_COLUMNS_NAMED = 20;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Not a spreadsheet's `#N/A`, which stands where a frame was. */
const COMMENT = /^#(\s|$)/;
const [YES, NO] = [/^(1([.,]0+)?|true|yes)$/i, /^(0([.,]0+)?|false|no|nil|)$/i];

type Field = (typeof FIELDS)[number];
type Names = ReadonlyMap<string, string>;

interface Layout {
  readonly delimiter: string;
  /** The index of the first line with data. */
  readonly start: number;
  readonly header: readonly string[] | undefined;
  /** The index of each field's column, or -1. */
  readonly columns: Readonly<Record<Field, number>>;
}

/** A line's cells, and its number as an editor shows it. */
interface Line {
  readonly cells: readonly string[];
  readonly number: number;
}

/** The rows of one run in CSV text. `names` holds the columns that are not called after their field. */
export function readCsv(text: string, names: Names, run: number | undefined): object[] {
  const layout = layoutOf(text, names);
  const runs = runsOf(linesOf(text, layout.delimiter).slice(layout.start), layout);
  if (runs.length === 0) throw new CosmoError(CODE, '', 'a row for each frame', 'only a header');
  if (run === undefined ? runs.length > 1 : run > runs.length) {
    const longest = runs.reduce((most, lines) => (lines.length > most.length ? lines : most));
    const found = `${runs.length}, of which run ${runs.indexOf(longest) + 1} is the longest, with ${longest.length} rows`;
    throw new CosmoError(
      CODE,
      'run',
      run === undefined ? 'one run, or a choice of one' : `at least ${run} runs`,
      found,
    );
  }
  return rowsOf(runs[(run ?? 1) - 1]!, layout);
}

function linesOf(text: string, delimiter: string, preview = 0): Line[] {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n', preview });
  // An open quote would swallow the rest of the file.
  const unclosed = preview === 0 && errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new CosmoError(CODE, `line ${unclosed.row! + 1}`, 'a closing quote', 'none');
  return data.map((cells, index) => ({
    cells: cells.map((cell) => cell.trim()).filter((cell) => delimiter !== ' ' || cell !== ''),
    number: index + 1,
  }));
}

/** Finds the header, or failing that a first row of just y and bounce. */
function layoutOf(text: string, names: Names): Layout {
  const lines = DELIMITERS.flatMap((delimiter) =>
    linesOf(text, delimiter, LINES_BEFORE_TABLE).map((line) => ({ ...line, delimiter })),
  );
  const nameOf = (field: Field): string => names.get(field) ?? field;
  const wanted = FIELDS.filter((field) => field === 'y' || field === 'bounce' || names.has(field));
  const indexIn = (cells: readonly string[], field: Field): number =>
    cells.findIndex((cell) => cell.toLowerCase() === nameOf(field).toLowerCase());

  const header = lines.find(({ cells }) => wanted.every((field) => indexIn(cells, field) >= 0));
  if (header) {
    const { cells, delimiter, number } = header;
    const twice = wanted.find((field) => indexIn(cells.slice(indexIn(cells, field) + 1), field) >= 0);
    if (twice) throw new CosmoError(CODE, `line ${number}`, `one column called "${nameOf(twice)}"`, 'several');
    const columns = Object.fromEntries(FIELDS.map((field) => [field, indexIn(cells, field)])) as Layout['columns'];
    return { delimiter, start: number, header: cells, columns };
  }
  const isData = ({ cells }: Line): boolean =>
    cells.length > 1 && cells.some((cell) => numberIn(cell, true) !== undefined);
  const isBare = ({ cells }: Line): boolean =>
    cells.length > 1 &&
    isBlank(cells.slice(2)) &&
    numberIn(cells[0]!, true) !== undefined &&
    (YES.test(cells[1]!) || NO.test(cells[1]!));
  const first = lines.filter(isBare).sort((a, b) => a.number - b.number)[0] ?? lines.find(isData);
  const above =
    first && lines.find(({ delimiter, number }) => delimiter === first.delimiter && number === first.number - 1);
  const found =
    above?.cells.length === first?.cells.length && !isBlank(above?.cells.slice(1) ?? []) ? above?.cells : undefined;
  if (first && isBare(first) && !found && names.size === 0) {
    const columns = { y: 0, bounce: 1, x: -1, velocity: -1, frame: -1, run: -1 };
    return { delimiter: first.delimiter, start: first.number - 1, header: undefined, columns };
  }
  const missing = wanted.filter((field) => indexIn(found ?? [], field) < 0).map((field) => `"${nameOf(field)}"`);
  const listed = found?.slice(0, MOST_COLUMNS_NAMED).map((cell) => JSON.stringify(shorten(cell)));
  const none = text.trim() === '' ? 'empty text' : first ? 'no header' : 'neither a table nor JSON';
  const expected = `a column called ${missing.join(' and one called ')}`;
  throw new CosmoError(CODE, 'columns', expected, listed ? `the columns ${listed.join(', ')}` : none);
}

/** A run ends where the header comes again, the frame goes back, or the run's name changes. */
function runsOf(lines: readonly Line[], { header, columns }: Layout): Line[][] {
  const runs: Line[][] = [];
  let last: Line | undefined;
  for (const line of lines) {
    const { cells } = line;
    if (isBlank(cells) || COMMENT.test(cells[0]!)) continue;
    if (header && cells[columns.y] === header[columns.y]) {
      last = undefined;
      continue;
    }
    const [frame, before] = [line, last].map((other) => numberIn(other?.cells[columns.frame] ?? '', false) ?? NaN);
    if (!last || frame! < before! || cells[columns.run] !== last.cells[columns.run]) runs.push([]);
    else if (Math.abs(frame! - before! - 1) > 0) {
      throw new CosmoError(
        CODE,
        `line ${line.number}`,
        `frame ${before! + 1}, as each frame needs one row`,
        `${frame}`,
      );
    }
    runs.at(-1)!.push((last = line));
  }
  return runs;
}

function rowsOf(lines: readonly Line[], { delimiter, header, columns }: Layout): object[] {
  const width = header?.length ?? 2;
  const numeric = (['y', 'x', 'velocity'] as const).filter((field) => columns[field] >= 0);
  // Beside decimal points, a comma would be a separator of thousands.
  const hasDecimalCommas = !lines.some(({ cells }) => numeric.some((field) => cells[columns[field]]?.includes('.')));
  if (isBlank(lines.map(({ cells }) => cells[columns.bounce] ?? ''))) {
    throw new CosmoError(CODE, 'bounce', 'true or false, or 1 or 0', 'an empty column');
  }
  return lines.map(({ cells, number }) => {
    if (!isBlank(cells.slice(width))) {
      const isSplitNumber = delimiter === ',' && /\d,\d/.test(cells.join());
      const found = isSplitNumber
        ? `${cells.length}: if numbers have decimal commas, separate the cells with semicolons`
        : `${cells.length}, in ${JSON.stringify(shorten(cells.join(delimiter)))}`;
      throw new CosmoError(CODE, `line ${number}`, `${width} cells`, found);
    }
    const row: Record<string, number | boolean> = {};
    for (const field of numeric) {
      const cell = cells[columns[field]] ?? '';
      const value = numberIn(cell, hasDecimalCommas);
      if (value !== undefined) row[field] = value;
      else if (field === 'y' || cell !== '')
        throw CosmoError.forValue(CODE, `line ${number}, ${field}`, 'a number', cell);
    }
    const tap = cells[columns.bounce] ?? '';
    row.bounce = YES.test(tap);
    if (row.bounce || NO.test(tap)) return row;
    throw CosmoError.forValue(CODE, `line ${number}, bounce`, 'true or false, or 1 or 0', tap);
  });
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}

function numberIn(cell: string, hasDecimalCommas: boolean): number | undefined {
  const plain = (hasDecimalCommas ? cell.replace(',', '.') : cell).replace('\u2212', '-');
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
