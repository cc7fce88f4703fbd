import { type Board, type Cell, createRules, Duel, type DuelOptions, parseBoard } from '@games/grid-duel';
import { MAX_SOLVER_CELLS } from '@games/grid-duel/solver';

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
  return createRules(options).board;
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Opens a save, unless it has more cells than the page draws. */
export function loadDuel(text: string): Duel {
  const duel = Duel.fromJSON(text);
  const cells = duel.board.width * duel.board.height;
  if (cells > MAX_SOLVER_CELLS) {
    throw new Error(`board: expected at most ${MAX_SOLVER_CELLS} cells on this page, found ${cells}`);
  }
  return duel;
}

/** The board at another size, with the walls that still fit and the players back in their corners. */
export function resized(board: Board, width: number, height: number): Board {
  const { starts } = boardOf({ width, height });
  const fits = (wall: Cell): boolean =>
    wall[0] < width && wall[1] < height && !starts.some((start) => sameCell(start, wall));
  return boardOf({ ...board, width, height, starts, walls: board.walls.filter(fits) });
}

/** The board after a click on a cell. Throws if the library refuses it. */
export function painted(board: Board, cell: Cell, tool: Tool): Board {
  const walls = board.walls.filter((wall) => !sameCell(wall, cell));
  if (tool === 'wall')
    return boardOf({ ...board, walls: walls.length < board.walls.length ? walls : [...walls, cell] });
  return boardOf({ ...board, walls, starts: tool === 1 ? [cell, board.starts[1]] : [board.starts[0], cell] });
}
