import { DuelError, quote, type DuelErrorCode } from '../error';
import { setupSchema } from './setup-schema';
import { STAY, STEPS } from './steps';
import type { Board, Cell, Player } from '../types';
import { validate } from '../validate';

/** The most cells that a board may have, walls included. */
export const MAX_CELLS = 65_536;

const MAX_PAIRED_CELLS = 64;

/** A checked board, arranged for quick look-ups. A cell's index is `y * width + x`. */
export interface Grid {
  readonly board: Board;
  readonly firstPlayer: Player;
  /** The codes of the steps that the options allow. */
  readonly stepCodes: readonly number[];
  /** The index of a cell that a player may stand on; throws for any other. */
  readonly freeIndex: (cell: Cell, code: DuelErrorCode, path: string) => number;
  /** The one frozen cell for an index. */
  readonly cellAt: (index: number) => Cell;
  /** The frozen positions of players 1 and 2, from their indexes. */
  readonly positionsAt: (first: number, second: number) => readonly [Cell, Cell];
  /** What `positionsAt` gave last, and the indexes by player. The next move need not read frozen lists, which is slow. */
  readonly latest: readonly [positions: unknown, first: number, second: number];
  readonly isFree: (index: number) => boolean;
  /** The index that a step from a cell leads to, or why it leads nowhere. The opponent plays no part. */
  readonly target: (from: number, code: number) => number | 'illegal-step' | 'off-board' | 'wall';
}

/** Checks a set-up. One that lies inside other data passes that data's error code and its own path. */
export function createGrid(options: unknown, errorCode: DuelErrorCode = 'invalid-setup', field = ''): Grid {
  const prefix = field && `${field}.`;
  const setup = validate(setupSchema, options, errorCode, field);
  const { width, height, diagonal, stay, contact, maxPlies, firstPlayer, repetitions } = setup;
  const size = width * height;
  if (size < 2 || size > MAX_CELLS) {
    const code = size < 2 ? errorCode : 'limit-exceeded';
    throw new DuelError(code, `${prefix}width`, `a board of 2 to ${MAX_CELLS} cells`, `${width} by ${height}`);
  }

  const walled = new Uint8Array(size);
  const cells = new Array<Cell | undefined>(size);
  // The four straight steps have the odd codes.
  const allowed = STEPS.map((_, code) => (code === STAY ? stay : diagonal || code % 2 === 1));

  const cellAt = (index: number): Cell =>
    (cells[index] ??= Object.freeze([index % width, Math.floor(index / width)] as const));
  const latest: [unknown, number, number] = [{}, 0, 0];
  // Freezing is a large part of a move's cost, so a board with few enough pairs keeps those that come up.
  const pairs: (readonly [Cell, Cell])[] = [];
  const positionsAt: Grid['positionsAt'] = (first, second) => {
    const key = first * size + second;
    const pair = pairs[key] ?? Object.freeze([cellAt(first), cellAt(second)] as const);
    if (size <= MAX_PAIRED_CELLS) pairs[key] = pair;
    latest[0] = pair;
    latest[1] = first;
    latest[2] = second;
    return pair;
  };
  const isFree = (index: number): boolean => walled[index] === 0;
  const indexAt = (x: number, y: number): number => (x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1);

  function boardIndex(cell: Cell, code: DuelErrorCode, path: string): number {
    const { 0: x, 1: y } = cell;
    const index = Number.isInteger(x) && Number.isInteger(y) ? indexAt(x, y) : -1;
    if (index < 0) throw new DuelError(code, path, `a cell of the ${width} by ${height} board`, quote(cell));
    return index;
  }

  function freeIndex(cell: Cell, code: DuelErrorCode, path: string): number {
    const index = boardIndex(cell, code, path);
    if (!isFree(index)) throw new DuelError(code, path, 'a cell without a wall', quote(cell));
    return index;
  }

  const target: Grid['target'] = (from, code) => {
    if (!allowed[code]) return 'illegal-step';
    const to = indexAt((from % width) + (code % 3) - 1, Math.floor(from / width) + Math.floor(code / 3) - 1);
    if (to < 0) return 'off-board';
    return isFree(to) ? to : 'wall';
  };

  const wallIndexes = setup.walls.map((wall, at) => boardIndex(wall, errorCode, `${prefix}walls[${at}]`));
  for (const index of wallIndexes) walled[index] = 1;
  const walls = [...new Set(wallIndexes)].sort((a, b) => a - b).map(cellAt);

  const starts = (setup.starts ?? [cellAt(0), cellAt(size - 1)]).map((start, at) =>
    cellAt(freeIndex(start, errorCode, `${prefix}starts[${at}]`)),
  ) as [Cell, Cell];
  if (starts[0] === starts[1]) throw new DuelError(errorCode, `${prefix}starts`, 'two different cells', quote(starts));

  return {
    board: Object.freeze({
      width,
      height,
      walls: Object.freeze(walls),
      starts: Object.freeze(starts),
      diagonal,
      stay,
      contact,
      maxPlies,
      // Left out at their defaults, which keeps the saves and heads of all other boards as they were.
      ...(firstPlayer === 2 && { firstPlayer }),
      ...(repetitions && { repetitions }),
    }),
    firstPlayer,
    stepCodes: [...STEPS.keys()].filter((code) => allowed[code]),
    freeIndex,
    cellAt,
    positionsAt,
    latest,
    isFree,
    target,
  };
}

/** For what sees one state at a time, and so could only pass over a draw by repetition. */
export function withoutHistory(grid: Grid): Grid {
  const { repetitions } = grid.board;
  if (!repetitions) return grid;
  throw new DuelError(
    'invalid-setup',
    'repetitions',
    'null, as only a Duel has the history to count them',
    quote(repetitions),
  );
}
