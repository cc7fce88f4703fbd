import type { TennisGame } from '@games/tennis-scoring';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameJson } from '../ui/same-json';

/** Calls `reset` when another game takes this one's place. A point from another tab brings a new object, but the same game. */
export function useNewGame(game: TennisGame, reset: () => void): void {
  const last = useRef(game);
  useLayoutEffect(() => {
    const [start] = last.current.events;
    if (game !== last.current && !(start && sameJson(start, game.events[0]))) reset();
    last.current = game;
  }, [game]);
}
