import { readText, type Bytes } from '@games/internal';
import { meaningOfSpaces, rowsOf, type Row } from './rows';
import { DuelError, quote, type DuelErrorCode } from '../error';
import { createGrid, MAX_CELLS } from './grid';
import { indexOf, initialState } from '../rules/transitions';
import type { Board, Cell, DuelOptions, DuelState } from '../types';

/** What a drawing says about a board. Spread it to add the other options. */
export type BoardLayout = Pick<Board, 'width' | 'height' | 'walls' | 'starts'>;

const SPACES_HINT = ' (spaces are not cells here: draw a free cell as .)';

/**
 * Reads a board drawn a row a line, with `1` and `2` for the starts, `.` for a free cell and `#` for a wall. Spaces may
 * indent rows and separate marks or, in a walled drawing with no `.`, be the free cells.
 * @throws DuelError with the line and column of the first fault.
 * @example
 * ```ts
 * import { parseBoard } from '@games/grid-duel';
 *
 * const { width, height, walls } = parseBoard('1.#\n..2');
 * console.log(width, height, walls); // 3 2 [ [ 2, 0 ] ]
 * ```
 */
export function parseBoard(text: string | Bytes): BoardLayout {
  const source = readText(DuelError, text, 'invalid-setup');
  if (typeof source !== 'string') throw new DuelError('invalid-setup', '', 'text', quote(source));
  const drawing = source.replace(/^\uFEFF/, '');
  const rows = rowsOf(drawing);
  const spaces = meaningOfSpaces(drawing, rows);
  const walls: Cell[] = [];
  const starts: Partial<Record<string, Cell>> = {};
  let width = 0;

  function fail(offset: number, expected: string, found: string, code: DuelErrorCode = 'invalid-setup'): never {
    throw new DuelError(code, locate(drawing, offset), expected, found);
  }
  const hintFor = (shorter: Row): string => (shorter[0].includes(' ') ? SPACES_HINT : '');

  rows.forEach((row, y) => {
    const start = row.index + row[1]!.length;
    let x = 0;
    for (const { 0: mark, index } of row[2]!.trimEnd().matchAll(spaces === 'cells' ? /./gu : /\S/gu)) {
      const offset = start + index;
      if (!'12.# '.includes(mark)) fail(offset, '1, 2, . or #', quote(mark));
      if (y > 0 && x === width) fail(offset, `a row of ${width} cells`, `more${hintFor(rows[0]!)}`);
      if (y * width + x === MAX_CELLS) fail(offset, `at most ${MAX_CELLS} cells`, 'more', 'limit-exceeded');
      if (starts[mark]) fail(offset, `one ${mark}`, 'a second');
      if (mark === '#') walls.push([x, y]);
      else if (mark === '1' || mark === '2') starts[mark] = [x, y];
      x++;
    }
    if (x < width) fail(row.index + row[0].length, `a row of ${width} cells`, `${x}${hintFor(row)}`);
    width = x;
  });

  function start(mark: string): Cell {
    if (starts[mark]) return starts[mark];
    throw new DuelError('invalid-setup', '', `a ${mark} where that player starts`, 'none');
  }

  const layout: BoardLayout = { width, height: rows.length, walls, starts: [start('1'), start('2')] };
  if (spaces !== 'unclear') return layout;
  throw new DuelError('invalid-setup', '', 'a . for each free cell', 'spaces that may be cells or only gaps');
}

/**
 * Draws a board as `parseBoard` reads it, with the players at their starts or, given a state, where they stand.
 * After a capture only the winner is drawn.
 * @throws DuelError for a bad set-up, or a state from another board.
 * @example
 * ```ts
 * import { formatBoard } from '@games/grid-duel';
 *
 * console.log(formatBoard({ width: 5, walls: [[2, 0]] })); // 1.#.2
 * ```
 */
export function formatBoard(board: DuelOptions, state?: DuelState): string {
  const grid = createGrid(board);
  const { width, height } = grid.board;
  const shown = state ?? initialState(grid);
  const marks = Array.from({ length: width * height }, (_, index): string | number => (grid.isFree(index) ? '.' : '#'));
  // The player who moved last is drawn last, over the one who was captured.
  for (const player of shown.turn === 1 ? ([1, 2] as const) : ([2, 1] as const))
    marks[indexOf(grid, shown, player)] = player;
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join('')).join('\n');
}

/** The line and column of an offset. It counts in place, since a list of the lines of a huge file would not fit in memory. */
function locate(source: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let index = 0; index < offset; index++) {
    if (source[index] === '\n' || (source[index] === '\r' && source[index + 1] !== '\n')) {
      line++;
      lineStart = index + 1;
    }
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}
