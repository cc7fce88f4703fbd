import type { TennisGame } from '@games/tennis-scoring';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameJson } from '../ui/same-json';

/** A point from another tab brings a new object, but the same game. */
function continues(before: TennisGame, after: TennisGame): boolean {
  const [start] = before.events;
  return start ? sameJson(start, after.events[0]) : after.lastSeq > 0 && sameJson(before.players, after.players);
}

/** Calls `reset` when another game takes this one's place. */
export function useNewGame(game: TennisGame, reset: () => void): void {
  const last = useRef(game);
  useLayoutEffect(() => {
    if (!continues(last.current, game)) reset();
    last.current = game;
  }, [game]);
}
