import { DuelError, quote, type DuelErrorCode } from './error';
import { createGrid, MAX_CELLS } from './grid';
import { indexOf, initialState } from './transitions';
import type { Board, Cell, DuelOptions, DuelState } from './types';

/** What a drawing says about a board. Spread it to add the other options. */
export type BoardLayout = Pick<Board, 'width' | 'height' | 'walls' | 'starts'>;

/**
 * Reads a board drawn a row a line, with `1` and `2` for the starts, `.` for a free cell and `#` for a wall.
 * White space and empty lines make no difference.
 * @throws DuelError with the line and column of the first fault.
 */
export function parseBoard(text: string): BoardLayout {
  if (typeof text !== 'string') throw new DuelError('invalid-setup', '', 'text', quote(text));
  const walls: Cell[] = [];
  const starts: Partial<Record<string, Cell>> = {};
  let [width, x, y, line, column] = [0, 0, 0, 1, 0];

  function fail(expected: string, found: string, code: DuelErrorCode = 'invalid-setup'): never {
    throw new DuelError(code, `line ${line}, column ${column}`, expected, found);
  }

  for (const mark of `${text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')}\n`) {
    column++;
    if (mark === '\n') {
      if (x > 0) {
        if (x < width) fail(`a row of ${width} cells`, quote(x));
        [width, x, y] = [x, 0, y + 1];
      }
      [line, column] = [line + 1, 0];
    } else if (mark.trim()) {
      if (!'12.#'.includes(mark)) fail('1, 2, . or #', quote(mark));
      if (y > 0 && x === width) fail(`a row of ${width} cells`, 'more');
      if (y * width + x === MAX_CELLS) fail(`at most ${MAX_CELLS} cells`, 'more', 'limit-exceeded');
      if (starts[mark]) fail(`one ${mark}`, 'a second');
      if (mark === '#') walls.push([x, y]);
      else if (mark !== '.') starts[mark] = [x, y];
      x++;
    }
  }

  function start(mark: string): Cell {
    if (starts[mark]) return starts[mark];
    throw new DuelError('invalid-setup', '', `a ${mark} where that player starts`, 'none');
  }

  return { width, height: y, walls, starts: [start('1'), start('2')] };
}

/**
 * Draws a board as `parseBoard` reads it, with the players at their starts or, given a state, where they stand.
 * After a capture only the winner is drawn.
 * @throws DuelError for a bad set-up, or a state from another board.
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
