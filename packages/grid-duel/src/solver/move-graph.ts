import type { Grid } from '../board/grid';

/** The free cells of a board, numbered from 0 as nodes, and the steps between them. Every step can be taken back. */
export interface MoveGraph {
  readonly size: number;
  /** The node of each free cell's index. */
  readonly nodeOf: Uint16Array;
  /** The steps from node `n` lead to `targets[offsets[n]]` up to, but not including, `targets[offsets[n + 1]]`. */
  readonly offsets: Int32Array;
  readonly targets: Uint16Array;
}

export function createMoveGraph(grid: Grid): MoveGraph {
  const nodeOf = new Uint16Array(grid.board.width * grid.board.height);
  const freeCells = [...nodeOf.keys()].filter(grid.isFree);
  freeCells.forEach((index, node) => (nodeOf[index] = node));

  const offsets = [0];
  const targets: number[] = [];
  for (const index of freeCells) {
    for (const code of grid.stepCodes) {
      const to = grid.target(index, code);
      if (typeof to === 'number') targets.push(nodeOf[to]!);
    }
    offsets.push(targets.length);
  }
  return { size: freeCells.length, nodeOf, offsets: Int32Array.from(offsets), targets: Uint16Array.from(targets) };
}
