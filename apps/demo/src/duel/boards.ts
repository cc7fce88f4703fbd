import { type Board, type Cell, Duel, type DuelOptions, parseBoard } from '@games/grid-duel';
import { MAX_SOLVER_CELLS } from '@games/grid-duel/solver';
import { sameJson } from '../ui/same-json';
import { counted } from '../ui/words';

/** The longest side that the editor offers. Every such board is one that the solver takes. */
export const MAX_SIDE = Math.floor(Math.sqrt(MAX_SOLVER_CELLS));

/** Player 1 can force a win in the Courtyard and the Blockade, and player 2 in the Arena. The Line is a draw. */
export const PRESETS = {
  Courtyard: { ...parseBoard('1..#...\n.#..#..\n#....#.\n....#.2\n.......'), stay: false, maxPlies: 60 },
  Line: { width: 7 },
  Arena: { width: 4, height: 4, stay: false },
  Blockade: { ...parseBoard('1.#..\n...#.\n..#.2\n....#'), stay: false, contact: 'block', maxPlies: 40 },
} satisfies Record<string, DuelOptions>;

/** What a click on a cell does in the editor. */
export type Tool = 'wall' | 1 | 2;

export function boardOf(options: DuelOptions): Board {
  return new Duel(options).board;
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function presetNameOf(board: Board): string | undefined {
  return Object.entries(PRESETS).find(([, options]) => sameJson(boardOf(options), board))?.[0];
}

/** The board at another size, with the walls that still fit. A player who no longer fits takes the nearest free cell. */
export function resized(board: Board, width: number, height: number): Board {
  // A loaded board may have a side longer than the editor offers.
  if (width * height > MAX_SOLVER_CELLS)
    throw new Error(`This page shows at most ${counted(MAX_SOLVER_CELLS, 'cell')}.`);
  const fits = ([x, y]: Cell): boolean => x < width && y < height;
  const cells = Array.from({ length: width * height }, (_, index): Cell => [index % width, Math.floor(index / width)]);
  const walls = new Set(board.walls.map(String));
  const place = (start: Cell, other: Cell): Cell => {
    // A wall gives way only where there is no free cell.
    const cost = (cell: Cell): number =>
      Math.hypot(cell[0] - start[0], cell[1] - start[1]) + (walls.has(String(cell)) ? MAX_SOLVER_CELLS : 0);
    const free = cells.filter((cell) => !sameCell(cell, other));
    return fits(start) ? start : (free.sort((one, two) => cost(one) - cost(two))[0] ?? other);
  };
  const first = place(...board.starts);
  const starts = [first, place(board.starts[1], first)] as const;
  const stands = (wall: Cell): boolean => fits(wall) && !starts.some((start) => sameCell(start, wall));
  return boardOf({ ...board, width, height, starts, walls: board.walls.filter(stands) });
}

/** The board after a click on a cell. Throws if the library refuses it. */
export function painted(board: Board, cell: Cell, tool: Tool): Board {
  const walls = board.walls.filter((wall) => !sameCell(wall, cell));
  if (tool === 'wall')
    return boardOf({ ...board, walls: walls.length < board.walls.length ? walls : [...walls, cell] });
  return boardOf({ ...board, walls, starts: tool === 1 ? [cell, board.starts[1]] : [board.starts[0], cell] });
}
