import type { Duel, Player } from '@games/grid-duel';

// Against the solver, undo and redo go from one of the person's turns to another. Otherwise the solver would at once
// play again the move that was taken back.

export function canTakeBack(duel: Duel, solver: Player | null): boolean {
  return duel.history.some(({ player }) => player !== solver);
}

export function takeBack(duel: Duel, solver: Player | null): void {
  const kept = duel.history.findLastIndex(({ player }) => player !== solver);
  if (kept >= 0) for (let left = duel.history.length - kept; left > 0; left--) duel.undo();
}

export function putBack(duel: Duel, solver: Player | null): void {
  duel.redo();
  if (duel.state.turn === solver) duel.redo();
}
