import type { Observable } from '../ui/changes';
import { useChanges } from '../ui/use-changes';
import { type GameKind, GameStore } from './game-store';

/** A hook for a kind's one store, which outlives its page so that a game that cannot be stored is still kept. */
export function gameStoreHook<Game extends Observable>(kind: GameKind<Game>): () => GameStore<Game> {
  let shared: GameStore<Game> | undefined;

  function open(): GameStore<Game> {
    const store = new GameStore(kind, () => localStorage);
    addEventListener('storage', ({ key }) => {
      // There is no key when the whole storage was cleared.
      if (key === null || key.startsWith(kind.key)) store.reload();
    });
    return store;
  }

  return () => {
    shared ??= open();
    useChanges(shared);
    return shared;
  };
}
