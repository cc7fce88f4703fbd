// Escapes stand in rows one gravity apart, so their differences repeat and compress well.
import { CosmoError } from '@games/cosmo-physics';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** The most JSON that a proof's escapes may unpack to. */
export const MAX_UNPACKED_BYTES = 2 ** 28;
const CHUNK_BYTES = 2 ** 14;

/** Rows of bounds, under the row of the motion table that they belong to. */
type Lists = [row: number, rows: number[][]][];

/**
 * The bounds that a proof can write briefly: whole numbers of `unit`, moved outward by `slack` for each frame that is left.
 * That leaves room for rounding, so an escape can stay a whole number of units from the one that it leads to.
 * With a `unit` of 0 the bounds are any doubles.
 */
export interface Grid {
  readonly unit: number;
  readonly slack: number;
}

/** The start (`side` -1) or the end (1) of an interval, at a number of units. */
export function boundAt({ unit, slack }: Grid, units: number, side: number, framesLeft: number): number {
  return units * unit + side * framesLeft * slack;
}

/** Where a bound lies on the grid, in units. */
export function unitsAt({ unit, slack }: Grid, bound: number, side: number, framesLeft: number): number {
  return (bound - side * framesLeft * slack) / unit;
}

const sideOf = (index: number): number => (index % 2 === 0 ? -1 : 1);

export function pack(lists: Lists, grid: Grid): string {
  const inSteps = (bounds: number[], row: number, rows: number[][]): number[] =>
    bounds
      .map((bound, index) => Math.round(unitsAt(grid, bound, sideOf(index), rows.length - row)))
      .map((units, index, all) => units - (all[index - 1] ?? 0));
  const json = JSON.stringify(grid.unit === 0 ? lists : lists.map(([row, rows]) => [row, rows.map(inSteps)]));
  if (json.length > MAX_UNPACKED_BYTES) {
    throw new CosmoError('out-of-memory', '', `a proof within ${MAX_UNPACKED_BYTES} bytes`, 'a level that needs more');
  }
  return btoa(strFromU8(deflateSync(strToU8(json)), true));
}

/** The lists that `pack` was given, if this is its text. The rows are yet to be checked. */
export function unpack(text: string, grid: Grid): [row: number, rows: unknown][] {
  try {
    const lists = JSON.parse(inflate(strToU8(atob(text), true))) as Lists;
    return lists.map(([row, rows]) => [
      row,
      grid.unit === 0 ? rows : rows.map((steps, at) => sumUp(steps, grid, rows.length - at)),
    ]);
  } catch {
    throw new CosmoError('invalid-proof', 'escapes', 'a whole proof from proveImpassable', 'text that does not unpack');
  }
}

function sumUp(steps: number[], grid: Grid, framesLeft: number): number[] {
  let units = 0;
  return steps.map((step, index) => boundAt(grid, (units += step), sideOf(index), framesLeft));
}

/** In chunks, so that a small file cannot take all memory. */
function inflate(bytes: Uint8Array): string {
  let json = '';
  const stream = new Inflate((chunk) => {
    if ((json += strFromU8(chunk)).length > MAX_UNPACKED_BYTES) throw new RangeError();
  });
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    stream.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
  return json;
}
