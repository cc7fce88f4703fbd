import type { MoveGraph } from './move-graph';
import type { Contact } from '../types';

// Retrograde analysis: start from the positions that are decided at once, and walk the moves backwards, breadth first.
// A position is won if some move leads to a lost one, and lost once all its moves lead to won ones. The rest are draws.
//
// Both players have the same moves, so a position is just (mover, opponent). It lies at `opponent * size + mover`,
// which puts all the positions that lead to a given one in a single row of the table. An entry is
//   0 or more:  decided, in that many plies. Odd is a win for the mover, even a loss.
//   below 0:    undecided, with that many moves not yet known to lose.
// A queue entry is `opponent << 16 | mover`, which spares a division.

const POSITIONS_PER_REPORT = 1 << 17;

/** The plies to the end under best play and with no move limit: odd if the mover wins, even if not, null for a draw. */
export type PliesToEnd = (mover: number, opponent: number) => number | null;

export function analyse(graph: MoveGraph, contact: Contact, onProgress?: (fraction: number) => void): PliesToEnd {
  onProgress?.(0);
  const { size, nodeOf } = graph;
  const table = new Int32Array(size * size);
  const queue = new Uint32Array(size * size);

  let tail = seed(graph, contact, table, queue);
  for (let head = 0; head < tail;) {
    const end = head + POSITIONS_PER_REPORT;
    tail = propagate(graph, table, queue, head, end, tail);
    head = Math.min(end, tail);
    if (head < tail) onProgress?.(head / table.length);
  }
  onProgress?.(1);

  return (mover, opponent) => {
    const entry = table[nodeOf[opponent]! * size + nodeOf[mover]!]!;
    return entry < 0 ? null : entry;
  };
}

/** Counts each position's moves, and queues the trapped ones and then the captures. Gives the queue's length. */
function seed({ size, offsets, targets }: MoveGraph, contact: Contact, table: Int32Array, queue: Uint32Array): number {
  const moveCounts = Int32Array.from({ length: size }, (_, node) => offsets[node]! - offsets[node + 1]!);
  // Only a cell with one way out, or none, can be a trap.
  const deadEnds = [...moveCounts.keys()].filter((node) => moveCounts[node]! >= -1);
  const captures: number[] = [];
  let tail = 0;

  for (let opponent = 0; opponent < size; opponent++) {
    const row = table.subarray(opponent * size, (opponent + 1) * size);
    row.set(moveCounts);
    for (const mover of targets.subarray(offsets[opponent], offsets[opponent + 1])) {
      if (mover === opponent) continue;
      row[mover] = contact === 'block' ? row[mover]! + 1 : 1;
      if (contact === 'capture') captures.push((opponent << 16) | mover);
    }
    for (const mover of deadEnds) {
      if (row[mover] === 0 && mover !== opponent) queue[tail++] = (opponent << 16) | mover;
    }
    // Both on one cell: the mover has been captured. Nothing may count this position's moves down.
    row[opponent] = 0;
  }
  queue.set(captures, tail);
  return tail + captures.length;
}

/** Passes on what is known about the queue's entries from `head` up to `end`. Gives the queue's new length. */
function propagate(
  { size, offsets, targets }: MoveGraph,
  table: Int32Array,
  queue: Uint32Array,
  head: number,
  end: number,
  tail: number,
): number {
  for (; head < end && head < tail; head++) {
    const mover = queue[head]! & 0xffff;
    const opponent = queue[head]! >>> 16;
    const plies = table[opponent * size + mover]!;
    const isLost = (plies & 1) === 0;
    // One ply earlier the roles were swapped, and the present opponent stood one step away.
    const row = mover * size;
    for (let edge = offsets[opponent]!, last = offsets[opponent + 1]!; edge < last; edge++) {
      const from = targets[edge]!;
      const entry = table[row + from]!;
      if (entry >= 0) continue;
      if (isLost || entry === -1) {
        table[row + from] = plies + 1;
        queue[tail++] = (mover << 16) | from;
      } else {
        table[row + from] = entry + 1;
      }
    }
  }
  return tail;
}
