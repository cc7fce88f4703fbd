import type { DuelSetup, DuelValue } from './types';

/** A set-up, and what best play gives player 1 from its start. */
export interface DuelValueCase extends DuelValue {
  readonly name: string;
  readonly setup: DuelSetup;
}

const win = (name: string, setup: DuelSetup, plies: number): DuelValueCase => ({ name, setup, result: 'win', plies });
const loss = (name: string, setup: DuelSetup, plies: number): DuelValueCase => ({ name, setup, result: 'loss', plies });
const draw = (name: string, setup: DuelSetup): DuelValueCase => ({ name, setup, result: 'draw', plies: null });

/** Solved starts. `duelMinimax` gives the same values. */
export const duelValueCases: readonly DuelValueCase[] = [
  win('a line of 2', { width: 2 }, 1),
  ...[3, 4, 5, 6, 9].map((width) => draw(`a line of ${width}`, { width })),
  // With no staying, the parity of the gap decides who is driven back to the end of the line and has to step out.
  loss('a line of 3 without staying', { width: 3, stay: false }, 2),
  win('a line of 4 without staying', { width: 4, stay: false }, 3),
  loss('a line of 5 without staying', { width: 5, stay: false }, 6),
  win('a line of 6 without staying', { width: 6, stay: false }, 7),
  win('a win on the last move allowed', { width: 6, stay: false, maxPlies: 7 }, 7),
  draw('a win that is one move too long', { width: 6, stay: false, maxPlies: 6 }),
  loss('a loss on the last move allowed', { width: 5, stay: false, maxPlies: 6 }, 6),
  draw('a loss that is one move too long', { width: 5, stay: false, maxPlies: 5 }),
  draw('blocking with staying never ends', { width: 2, contact: 'block' }),
  loss('blocked from the start', { width: 2, contact: 'block', stay: false }, 0),
  win('a trap at the move limit', { width: 3, contact: 'block', stay: false, maxPlies: 1 }, 1),
  win('the opponent is walled in', { width: 4, walls: [[2, 0]], stay: false }, 1),
  draw('a wall keeps the players apart', { width: 5, walls: [[2, 0]], stay: false }),
  loss('a square of 4 without staying', { width: 2, height: 2, stay: false }, 2),
  win('a square of 4 with diagonals', { width: 2, height: 2, diagonal: true }, 1),
  draw('a ring can be run round for ever', { width: 3, height: 3, walls: [[1, 1]], stay: false }),
];
