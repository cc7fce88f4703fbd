import type { Grid } from '../board/grid';
import { sides } from '../rules/transitions';
import type { DuelState } from '../types';

/**
 * How often each arrangement of cells and turn has stood: a persistent trie on the digits of its number. A change copies
 * one short path, so it takes constant time and leaves the earlier counts as they were.
 */
export interface Visits {
  readonly count?: number;
  readonly [digit: number]: Visits | undefined;
}

// A larger base makes a path shorter, and each node of it dearer to copy.
const BASE = 8;

/** The visits with `change` added to those of a state, and that state's new count. */
export function visit(grid: Grid, visits: Visits | undefined, state: DuelState, change: number): [Visits, number] {
  const [mover, opponent] = sides(grid, state);
  let count = 0;
  const copy = (node: Visits = {}, key: number): Visits =>
    key > 0
      ? { ...node, [key % BASE]: copy(node[key % BASE], Math.floor(key / BASE)) }
      : { ...node, count: (count = (node.count ?? 0) + change) };
  return [copy(visits, (mover * grid.board.width * grid.board.height + opponent) * 2 + state.turn), count];
}
