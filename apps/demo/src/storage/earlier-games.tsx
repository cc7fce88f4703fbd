import type { VNode } from 'preact';
import type { Observable } from '../ui/changes';
import { Card } from '../ui/sections';
import { type EarlierGame, type GameStore, MAX_EARLIER } from './game-store';
import { isStorageFailing, retryStoring } from './use-game-store';

interface StoreProps<Game extends Observable> {
  readonly store: GameStore<Game>;
}

/** Offers the game that has just been replaced. */
export function WayBack<Game extends Observable>({ store }: StoreProps<Game>): VNode | null {
  const { displaced, kind } = store;
  if (!displaced) return null;
  return (
    <div class="row spread way-back">
      <p role="status">Your earlier {kind.noun} is kept.</p>
      <button class="small" onClick={() => store.bringBack(displaced)}>
        Bring it back
      </button>
    </div>
  );
}

export function EarlierGames<Game extends Observable>({ store }: StoreProps<Game>): VNode | null {
  const { earlier, kind } = store;
  if (earlier.length === 0) return null;

  function bringBack(entry: EarlierGame<Game>): void {
    store.bringBack(entry);
    scrollTo(0, 0);
  }

  function forget(entry: EarlierGame<Game>): void {
    store.forget(entry);
    retryStoring();
  }

  return (
    <Card title={`Earlier ${kind.noun}s`}>
      <ul class="earlier">
        {earlier.map((entry) => {
          const words = kind.describe(entry.game);
          return (
            <li key={entry.time}>
              <p>
                {words}
                <span class="hint">{new Date(entry.time).toLocaleString()}</span>
              </p>
              {isStorageFailing() && (
                <button class="small" aria-label={`Delete ${words}`} onClick={() => forget(entry)}>
                  Delete
                </button>
              )}
              <button class="small" aria-label={`Open ${words}`} onClick={() => bringBack(entry)}>
                Open
              </button>
            </li>
          );
        })}
      </ul>
      <p class="hint">This browser keeps the last {MAX_EARLIER}.</p>
    </Card>
  );
}
