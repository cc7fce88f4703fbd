import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** A square with a wall on about one cell in eight, scattered so that the board has both loops and dead ends. */
function walledSquare(side) {
  const inner = Array.from({ length: side * side - 2 }, (_, at) => at + 1);
  const walls = inner.filter((index) => (index * index * 31 + index * 17) % 97 < 12);
  return { width: side, height: side, walls: walls.map((index) => [index % side, Math.floor(index / side)]) };
}

const SMALL = [
  ['the 1,000-cell line', { width: 1000 }],
  ['the 1,000-cell line, stay: false', { width: 1000, stay: false }],
  ['32 by 32 with walls, stay: false', { ...walledSquare(32), stay: false }],
];

// A drawn position is never visited, so the boards without diagonals, where every position is decided, are the slowest.
const AT_THE_LIMIT = [
  ['the 4,096-cell line, stay: false', { width: 4096, stay: false }],
  ['64 by 64, stay: false', { width: 64, height: 64, stay: false }],
  ['64 by 64, diagonal, stay: false', { width: 64, height: 64, diagonal: true, stay: false }],
];

/** Each solve has a process of its own, so that it is timed cold and the peak memory is its own. */
function solveAlone(board) {
  const script = fileURLToPath(new URL('solve-once.mjs', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script], { input: JSON.stringify(board), encoding: 'utf8' }));
}

export function solverRows() {
  return [
    ...SMALL.map(([name, board]) => {
      const { ms } = solveAlone(board);
      return { work: `Solve ${name}`, measured: `${Math.round(ms)} ms` };
    }),
    ...AT_THE_LIMIT.map(([name, board]) => {
      const { ms, peakMb, reports } = solveAlone(board);
      const measured = `${(ms / 1000).toFixed(2)} s, ${Math.round(peakMb)} MB, ${reports} progress calls`;
      return { work: `Solve ${name}`, measured };
    }),
  ];
}
