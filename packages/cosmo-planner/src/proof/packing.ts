// Escapes stand in rows one gravity apart, so their differences repeat and compress well.
import { CosmoError, MAX_MOTION_ROWS } from '@games/cosmo-physics';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { type Budget, withRoom } from '../input/budget';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** The most JSON that a proof's escapes may unpack to. */
export const MAX_UNPACKED_BYTES = 2 ** 28;
/** A chunk can unpack to a thousand times its size. */
const CHUNK_BYTES = 2 ** 9;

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

/** The rows of a list, outside the heap: a small file can unpack to millions. */
export class RowTable {
  length = 0;
  private bounds = new Float64Array(0);
  private ends = new Int32Array(1);
  private size = 0;

  at(row: number): Float64Array | undefined {
    return row >= 0 && row < this.length ? this.bounds.subarray(this.ends[row], this.ends[row + 1]) : undefined;
  }

  push(bound: number): void {
    (this.bounds = withRoom(this.bounds, this.size + 1))[this.size++] = bound;
  }

  endRow(): void {
    (this.ends = withRoom(this.ends, ++this.length + 1))[this.length] = this.size;
  }
}

/** The depths of `Lists`. */
const [IN_LIST, IN_ROW] = [2, 4];
/** No double takes more to write. */
const LONGEST_NUMBER = 32;

/**
 * The lists that `pack` was given, if this is its text and each has `rows` rows. Their bounds are yet to be checked. The
 * JSON is read as it unpacks, so that time and memory stay under the budget.
 */
export function unpack(text: string, grid: Grid, rows: number, budget: Budget): Map<number, RowTable> {
  const lists = new Map<number, RowTable>();
  let table = new RowTable();
  let [depth, index, units, bytes, rest] = [0, 0, 0, 0, ''];
  const read = (token: string): void => {
    if (token === '[') [depth, index, units] = [depth + 1, 0, 0];
    else if (token === ']') {
      if (depth-- === IN_ROW) table.endRow();
      if (table.length > rows) throw unreadable();
    } else if (depth === IN_LIST && lists.size <= MAX_MOTION_ROWS) lists.set(Number(token), (table = new RowTable()));
    else if (depth !== IN_ROW) throw unreadable();
    else if (grid.unit === 0) table.push(Number(token));
    else table.push(boundAt(grid, (units += Number(token)), sideOf(index++), rows - table.length));
  };
  const stream = new Inflate((chunk) => {
    if ((bytes += chunk.length) > MAX_UNPACKED_BYTES || rest.length > LONGEST_NUMBER) throw unreadable();
    const tokens = (rest + strFromU8(chunk, true)).split(/([[\]])|,/) as (string | undefined)[];
    rest = tokens.pop()!;
    for (const token of tokens) if (token) read(token);
    budget.spend(chunk.length, 0);
  });
  try {
    const packed = strToU8(atob(text), true);
    for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
      stream.push(packed.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof CosmoError ? error : unreadable();
  }
  if (depth !== 0 || bytes === 0 || rest !== '') throw unreadable();
  return lists;
}

function unreadable(): CosmoError {
  return new CosmoError('invalid-proof', 'escapes', 'a whole proof from proveImpassable', 'text that does not unpack');
}
