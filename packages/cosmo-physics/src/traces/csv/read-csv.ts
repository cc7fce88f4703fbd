// One rule says what a row is: a line that begins as the other rows do, and has a number in the column of y. Any other line
// is passed over and counted. A row that is damaged is refused, since to leave it out would drop a frame.
import { shorten } from '@games/internal';
import { CosmoError } from '../../error';
import { MAX_FIT_ROWS } from '../../input/limits';
import { restartsIn } from '../restarts';
import { isBlank, type Line, linesOf, numberIn, tapIn } from './cells';
import { type Layout, layoutOf, type Names } from './layout';

const CODE = 'invalid-trace';
/** What programs and spreadsheets write where a number has gone wrong. */
const LOST_NUMBER = /^(#\S+|-?nan|-?inf(inity)?|n\/a|null|undefined|none|nil|)$/i;

interface Row {
  readonly y: number;
  readonly bounce: boolean;
}

/** The rows of one run in a program's output, by default the longest, and sentences on what was left out. */
export function readCsv(
  log: string,
  names: Names,
  tap: string | undefined,
  run: number | undefined,
): { trace: Row[]; notes: string[] } {
  const layout = layoutOf(log, names);
  const { lines, afterHeaders, note } = rowLinesOf(log, layout, tap);
  if (lines.length === 0) throw new CosmoError(CODE, '', 'a row for each frame', 'only a header');
  const rows = rowsOf(lines, layout, tap);
  const starts = [...new Set([0, ...afterHeaders, ...countedStarts(lines, layout, afterHeaders), ...restartsIn(rows)])];
  const runs = starts
    .sort((a, b) => a - b)
    .map((start, index) => rows.slice(start, starts[index + 1]))
    .filter(({ length }) => length > 0);
  const longest = runs.reduce((most, other) => (other.length > most.length ? other : most));
  const trace = run === undefined ? longest : runs[run - 1];
  if (!trace) throw new CosmoError(CODE, 'run', `at least ${run} runs`, String(runs.length));
  const choice = `the log holds ${runs.length} lives, and the longest is taken: run ${runs.indexOf(longest) + 1}, of ${longest.length} rows`;
  return { trace, notes: [...note, ...(run === undefined && runs.length > 1 ? [choice] : [])] };
}

function rowLinesOf(
  log: string,
  layout: Layout,
  tap: string | undefined,
): { lines: Line[]; afterHeaders: Set<number>; note: string[] } {
  const { header, columns, delimiter, width } = layout;
  const [lines, afterHeaders] = [[] as Line[], new Set<number>()];
  let [skipped, firstSkipped]: [number, Line | undefined] = [0, undefined];
  // A log may leave out the cell of a tap that was not made. If it does not, a number alone is a score or a line cut short.
  let writesEveryTap = false;
  for (const { cells, number } of linesOf(log, layout)) {
    writesEveryTap = numberIn(cells[columns.y]) !== undefined && tapIn(cells[columns.bounce] ?? '1', tap) !== true;
    if (writesEveryTap || number > MAX_FIT_ROWS) break;
  }
  let hasKnownTap = false;
  const isRow = ({ cells, prefix, number }: Line): boolean => {
    const [y = '', bounce] = [cells[columns.y], cells[columns.bounce]];
    if (number < (header?.number ?? 0) || prefix !== layout.prefix || (bounce === undefined && writesEveryTap))
      return false;
    const isWhole = tapIn(bounce, tap) !== undefined && isBlank(cells.slice(width));
    if (numberIn(y) === undefined) return isWhole && !!bounce && LOST_NUMBER.test(y);
    // Any sentence that begins with a number has cells between its spaces.
    return isWhole || delimiter !== ' ' || (cells.length === width && !hasKnownTap);
  };
  for (const line of linesOf(log, layout)) {
    if (header && line.cells.join() === header.cells.join()) afterHeaders.add(lines.length);
    else if (!isRow(line)) [skipped, firstSkipped] = [skipped + 1, firstSkipped ?? line];
    else if (lines.push(line) > MAX_FIT_ROWS)
      throw new CosmoError('limit-exceeded', 'trace', `at most ${MAX_FIT_ROWS} rows`, 'more');
    else hasKnownTap ||= tapIn(line.cells[columns.bounce], tap) !== undefined;
  }
  const count = skipped === 1 ? '1 line that holds no row' : `${skipped} lines that hold no row, from`;
  const note =
    firstSkipped &&
    `passed over ${count}${skipped === 1 ? ',' : ''} line ${firstSkipped.number}: ${JSON.stringify(shorten(firstSkipped.text))}`;
  return { lines, afterHeaders, note: note ? [note] : [] };
}

/** The rows at which the frame goes back, or the run's name changes. */
function countedStarts(lines: readonly Line[], { columns }: Layout, afterHeaders: ReadonlySet<number>): number[] {
  const frameOf = (line: Line | undefined): number => numberIn(line?.cells[columns.frame], false) ?? NaN;
  return [...lines.keys()].filter((index) => {
    const [line, last] = [lines[index]!, lines[index - 1]];
    const [frame, before] = [frameOf(line), frameOf(last)];
    if (!last || afterHeaders.has(index) || frame < before || line.cells[columns.run] !== last.cells[columns.run])
      return true;
    if (!(Math.abs(frame - before - 1) > 0)) return false;
    throw new CosmoError(CODE, `line ${line.number}`, `frame ${before + 1}, as each frame needs one row`, `${frame}`);
  });
}

function rowsOf(lines: readonly Line[], { delimiter, width, columns }: Layout, tap: string | undefined): Row[] {
  const numeric = (['y', 'x', 'velocity'] as const).filter((field) => columns[field] >= 0);
  // Beside decimal points, a comma would be a separator of thousands.
  const hasDecimalCommas = !lines.some(({ cells }) => numeric.some((field) => cells[columns[field]]?.includes('.')));
  if (isBlank(lines.map(({ cells }) => cells[columns.bounce] ?? ''))) {
    throw new CosmoError(CODE, 'bounce', 'true or false, or 1 or 0', 'an empty column');
  }
  const rows = lines.map(({ cells, number }) => {
    if (!isBlank(cells.slice(width))) {
      const advice =
        delimiter === ',' && /\d,\d/.test(cells.join())
          ? ': if numbers have decimal commas, separate the cells with semicolons'
          : '';
      throw new CosmoError(CODE, `line ${number}`, `${width} cells`, `${cells.length}${advice}`);
    }
    const row: Record<string, number | boolean | undefined> = {};
    for (const field of numeric) {
      const cell = cells[columns[field]] ?? '';
      const value = numberIn(cell, hasDecimalCommas);
      if (value !== undefined) row[field] = value;
      else if (field === 'y' || cell !== '')
        throw CosmoError.forValue(CODE, `line ${number}, ${field}`, 'a number', cell);
    }
    row.bounce = tapIn(cells[columns.bounce], tap);
    if (row.bounce !== undefined) return row as unknown as Row;
    throw CosmoError.forValue(CODE, 'tap', `true or false, or 1 or 0, in line ${number}`, cells[columns.bounce]);
  });
  if (tap === undefined || rows.some(({ bounce }) => bounce)) return rows;
  throw CosmoError.forValue(CODE, 'tap', 'a word that the log has for a tap', tap);
}
