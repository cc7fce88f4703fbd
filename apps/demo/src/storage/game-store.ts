import type { Observable } from '../ui/use-changes';
import { messageOf } from '../ui/words';

/** How to keep one kind of game. `JSON.stringify` of a game must give its save. */
export interface GameKind<Game> {
  /** Such as `tennis game`. */
  readonly noun: string;
  readonly key: string;
  readonly create: () => Game;
  readonly load: (text: string) => Game;
}

/** Stored text that would not load. */
export interface DamagedSave {
  readonly key: string;
  readonly text: string;
  readonly cause: string;
}

/** Holds a page's game and stores it after every change. A save that will not load is set aside, never overwritten. */
export class GameStore<Game extends Observable> {
  game: Game;
  damaged: readonly DamagedSave[] = [];
  /** Why the game is not being stored, if it is not. */
  failure: string | null = null;
  private unsubscribe: (() => void) | undefined;
  private readonly listeners = new Set<() => void>();

  /** `storage` is a function because a browser that forbids storage throws at the mere mention of it. */
  constructor(
    readonly kind: GameKind<Game>,
    private readonly storage: () => Storage,
  ) {
    this.game = kind.create();
    this.reload();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  replace(game: Game): void {
    this.follow(game);
    this.save();
  }

  /** Takes up what is stored now, which another tab may have written. */
  reload(): void {
    this.follow(this.game);
    this.attempt((storage) => {
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index)!);
      this.damaged = [];
      for (const key of keys.filter((candidate) => candidate.startsWith(this.kind.key)).sort()) {
        const text = storage.getItem(key)!;
        try {
          const game = this.kind.load(text);
          if (key === this.kind.key) this.follow(game);
          else this.damaged = [...this.damaged, { key, text, cause: 'It opens now: download it, then open the file.' }];
        } catch (error) {
          this.damaged = [...this.damaged, { key, text, cause: messageOf(error) }];
        }
      }
    });
  }

  discard(save: DamagedSave): void {
    this.attempt((storage) => {
      storage.removeItem(save.key);
      this.damaged = this.damaged.filter((other) => other !== save);
    });
    if (save.key === this.kind.key) this.save();
  }

  private follow(game: Game): void {
    this.unsubscribe?.();
    this.game = game;
    this.unsubscribe = game.subscribe(() => this.save());
  }

  private save(): void {
    this.attempt((storage) => {
      this.damaged = this.damaged.map((save) => (save.key === this.kind.key ? setAside(save, storage) : save));
      storage.setItem(this.kind.key, JSON.stringify(this.game));
    });
  }

  private attempt(work: (storage: Storage) => void): void {
    try {
      work(this.storage());
      this.failure = null;
    } catch (error) {
      this.failure = messageOf(error);
    }
    for (const listener of this.listeners) listener();
  }
}

function setAside(save: DamagedSave, storage: Storage): DamagedSave {
  for (let copy = 1; ; copy++) {
    const key = `${save.key}:damaged-${copy}`;
    if (storage.getItem(key) !== null) continue;
    storage.setItem(key, save.text);
    return { ...save, key };
  }
}
