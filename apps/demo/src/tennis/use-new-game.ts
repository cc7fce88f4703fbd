import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameJson } from '../ui/same-json';
import type { Contest } from './contest';

/** A point from another tab brings a new object, but the same game. */
function continues(before: Contest, after: Contest): boolean {
  const [start] = before.events;
  return start ? sameJson(start, after.events[0]) : after.lastSeq > 0 && sameJson(before.players, after.players);
}

/** Calls `reset` when another game takes this one's place. */
export function useNewGame(game: Contest, reset: () => void): void {
  const last = useRef(game);
  useLayoutEffect(() => {
    if (!continues(last.current, game)) reset();
    last.current = game;
  }, [game]);
}
