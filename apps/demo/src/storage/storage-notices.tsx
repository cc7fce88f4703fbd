import type { VNode } from 'preact';
import type { Observable } from '../ui/changes';
import { downloadText } from '../ui/downloads';
import { Detail } from '../ui/problem';
import type { GameStore } from './game-store';

export function StorageNotices<Game extends Observable>({ store }: { store: GameStore<Game> }): VNode {
  const { noun } = store.kind;
  return (
    <>
      {store.damaged.map((save) => (
        <div key={save.key} class="notice" role="alert">
          <p>
            <strong>A stored {noun} could not be opened, and is kept as it was.</strong> It is damaged, or comes from a
            newer version of this page. Download it to keep a copy. <Detail text={save.cause} />
          </p>
          <button class="small" onClick={() => downloadText(`damaged ${noun}`, save.text)}>
            Download it
          </button>
          <button class="small" onClick={() => store.discard(save)}>
            Discard it
          </button>
        </div>
      ))}
      {store.failure !== null && (
        <div class="notice" role="alert">
          <p>
            <strong>This {noun} will not survive a reload, so keep it as a file.</strong> The browser would not store
            it. If its storage is full, delete some earlier ones, on any page. <Detail text={store.failure} />
          </p>
        </div>
      )}
    </>
  );
}
