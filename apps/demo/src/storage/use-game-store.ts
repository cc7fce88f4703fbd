import type { Observable } from '../ui/changes';
import { useChanges } from '../ui/use-changes';
import { type GameKind, GameStore } from './game-store';
import { onStorageChange } from './storage-changes';

const stores: Pick<GameStore<Observable>, 'failure' | 'reload'>[] = [];

/** Whether any work is not being stored. All kinds share the room, so deleting one kind may help another. */
export function isStorageFailing(): boolean {
  return stores.some(({ failure }) => failure !== null);
}

/** Stores what could not be stored, after this tab has made room. */
export function retryStoring(): void {
  for (const store of stores) if (store.failure !== null) store.reload();
}

/** A hook for a kind's one store, which outlives its page so that a game that cannot be stored is still kept. */
export function gameStoreHook<Game extends Observable>(kind: GameKind<Game>): () => GameStore<Game> {
  let shared: GameStore<Game> | undefined;

  function open(): GameStore<Game> {
    const store = new GameStore(kind, () => localStorage);
    stores.push(store);
    onStorageChange((key) => {
      if (key === null || key.startsWith(kind.key) || store.failure !== null) store.reload();
    });
    return store;
  }

  return () => {
    shared ??= open();
    useChanges(shared);
    return shared;
  };
}
