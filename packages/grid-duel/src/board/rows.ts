import { MAX_CELLS } from './grid';

/** A line that has marks: the whole of it, its indentation, and the rest. */
export type Row = RegExpExecArray;

/** The rows of a drawing, up to the first that no board could hold. */
export function rowsOf(drawing: string): Row[] {
  const rows: Row[] = [];
  for (const row of drawing.matchAll(/^([^\S\r\n]*)(\S.*)/gm)) if (rows.push(row) > MAX_CELLS) break;
  return rows;
}

/** Whether a drawing's spaces are free cells, or only set its marks apart. It never guesses between the two. */
export function meaningOfSpaces(drawing: string, rows: readonly Row[]): 'gaps' | 'cells' | 'unclear' {
  // Whoever writes `.` for a free cell does not mean one by a space.
  if (drawing.includes('.')) return 'gaps';
  const marks = rows.map((row) => row[2]!.trimEnd());
  const isBlock = rows.every((row, y) => row[1] === rows[0]![1] && marks[y]!.length === marks[0]!.length);
  // A line of spaces between two rows may be a row of free cells.
  const hasBlankRow = rows.some((row, y) => {
    const above = rows[y - 1];
    return above && drawing.slice(above.index + above[0].length, row.index).includes(' ');
  });
  if (!isBlock || hasBlankRow) return 'unclear';
  const has = (pattern: RegExp): boolean => marks.some((row) => pattern.test(row));
  // Where two marks touch, spaces are not what separates marks.
  if (has(/\S\S/)) return has(/ /) ? 'cells' : 'gaps';
  return has(/ {2}/) ? 'unclear' : 'gaps';
}
