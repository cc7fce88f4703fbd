import { median } from './fit/samples';

/** No frame of a flight moves this many times as far as a tap does, or as all but the fastest twentieth do. */
const [LEAP, FASTEST_SHARE] = [3, 0.95];

/** The rows at which a new life begins: y leaps, or goes back to where it started by a move that no other frame makes. */
export function restartsIn(rows: readonly { readonly y: number; readonly bounce: boolean }[]): number[] {
  const moves = rows.map(({ y }, row) => y - (rows[row - 1]?.y ?? y));
  const sizes = moves.map(Math.abs);
  const hops = rows.flatMap(({ bounce }, row) => (bounce ? Math.max(sizes[row + 1] ?? 0, sizes[row + 2] ?? 0) : []));
  const usual = Math.max(median(hops), Float64Array.from(sizes).sort()[Math.floor(FASTEST_SHARE * sizes.length)]!);
  const isAtStart = (row: number): boolean => rows[row]!.y === rows[0]!.y;
  const made = new Set(moves.filter((_, row) => !isAtStart(row)).map((move) => move.toFixed(4)));
  return [...rows.keys()].filter((row) => {
    const [move, jolt] = [moves[row]!, Math.abs(moves[row]! - (moves[row - 1] ?? 0))];
    return (
      jolt > usual / 2 && (sizes[row]! > LEAP * usual || (row > 2 && isAtStart(row) && !made.has(move.toFixed(4))))
    );
  });
}
