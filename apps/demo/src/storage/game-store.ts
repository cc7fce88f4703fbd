import { Changing, type Observable } from '../ui/changes';
import { enterTyped } from '../ui/typed';
import { clearProblems } from '../ui/use-problem';
import { messageOf } from '../ui/words';

/** The most earlier games of one kind that are kept. */
export const MAX_EARLIER = 50;

/** How to keep one kind of game, level or board. `JSON.stringify` of one must give its save. */
export interface GameKind<Game> {
  /** Such as `tennis game`. */
  readonly noun: string;
  readonly key: string;
  readonly create: () => Game;
  /** `key` is the one that it was stored under. */
  readonly load: (saved: unknown, key: string) => Game;
  /** Whether it holds any of the user's work, and so is kept when another takes its place. */
  readonly holdsWork: (game: Game) => boolean;
  /** One line, for the list of earlier ones. */
  readonly describe: (game: Game) => string;
}

/** Stored text that would not load. */
export interface DamagedSave {
  readonly key: string;
  readonly text: string;
  readonly cause: string;
}

/** A game that another has replaced. */
export interface EarlierGame<Game> {
  readonly game: Game;
  /** When it was replaced, which is also its name in storage. */
  readonly time: number;
  stored: boolean;
}

/**
 * Holds a page's game and stores it after every change. A game that is replaced joins the earlier ones, as does one that
 * another tab stored unseen, and a save that will not load is set aside, so none is overwritten.
 */
export class GameStore<Game extends Observable> extends Changing {
  game: Game;
  /** The newest first. */
  earlier: readonly EarlierGame<Game>[] = [];
  /** The game that the present one replaced, until the present one changes. */
  displaced: EarlierGame<Game> | undefined;
  damaged: readonly DamagedSave[] = [];
  /** Why the game is not being stored, if it is not. */
  failure: string | null = null;
  /** The game's save as this tab last read or wrote it. */
  private knownText: string | null = null;
  /** Whether the game has changes that are not in storage. */
  private unsaved = false;
  /** Earlier games that have left the list, but not yet the storage. */
  private readonly leaving: EarlierGame<Game>[] = [];
  private readonly earlierPrefix: string;
  private unsubscribe: (() => void) | undefined;

  /** `storage` is a function because a browser that forbids storage throws at the mere mention of it. */
  constructor(
    readonly kind: GameKind<Game>,
    private readonly storage: () => Storage,
  ) {
    super();
    this.earlierPrefix = `${kind.key}:earlier-`;
    this.game = kind.create();
    this.follow(this.game);
    this.reload();
  }

  replace(game: Game): void {
    enterTyped();
    this.displaceBy(game);
    this.changed();
  }

  bringBack(entry: EarlierGame<Game>): void {
    this.earlier = this.earlier.filter((other) => other !== entry);
    this.leaving.push(entry);
    this.replace(entry.game);
  }

  /** Deletes an earlier game for good, to make room. */
  forget(entry: EarlierGame<Game>): void {
    this.earlier = this.earlier.filter((other) => other !== entry);
    if (this.displaced === entry) this.displaced = undefined;
    this.attempt((storage) => storage.removeItem(this.keyOf(entry)));
    this.reload();
  }

  /** Takes up what is stored now, which another tab may have written or cleared, and stores what could not be before. */
  reload(): void {
    this.attempt((storage) => {
      if (storage.getItem(this.kind.key) !== this.knownText) enterTyped();
      const { key: ownKey } = this.kind;
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index)!);
      this.damaged = [];
      this.earlier = this.earlier.filter((entry) => !entry.stored || keys.includes(this.keyOf(entry)));
      if (this.displaced && !this.earlier.includes(this.displaced)) this.displaced = undefined;
      for (const key of keys.filter((candidate) => candidate.startsWith(ownKey)).sort()) {
        this.takeUp(key, storage.getItem(key)!);
      }
      if (this.knownText !== null && !keys.includes(ownKey)) {
        this.knownText = null;
        if (!this.unsaved) this.displaceBy(this.kind.create());
      }
    });
    if (this.unsaved) this.save();
  }

  discard(save: DamagedSave): void {
    this.attempt((storage) => {
      storage.removeItem(save.key);
      this.damaged = this.damaged.filter((other) => other !== save);
    });
    if (this.unsaved || save.key === this.kind.key) this.save();
  }

  private takeUp(key: string, text: string): void {
    const isOwn = key === this.kind.key;
    const listed = [...this.earlier, ...this.leaving].some((entry) => this.keyOf(entry) === key);
    if (isOwn ? text === this.knownText : listed) return;
    try {
      const game = this.kind.load(JSON.parse(text), key);
      if (isOwn) {
        if (this.unsaved) this.displaceBy(game);
        else this.follow(game);
        this.knownText = text;
      } else if (key.startsWith(this.earlierPrefix)) {
        this.list({ game, time: Number(key.slice(this.earlierPrefix.length)), stored: true });
      } else {
        this.damaged = [...this.damaged, { key, text, cause: 'It opens now: download it, then open the file.' }];
      }
    } catch (error) {
      this.damaged = [...this.damaged, { key, text, cause: messageOf(error) }];
    }
  }

  private displaceBy(game: Game): void {
    const old = this.game;
    const { displaced } = this;
    this.follow(game);
    if (this.kind.holdsWork(old)) this.keep(old);
    else if (displaced?.game !== game) this.displaced = displaced;
  }

  private keep(game: Game): void {
    const latest = Math.max(0, ...[...this.earlier, ...this.leaving].map(({ time }) => time));
    this.displaced = { game, time: Math.max(Date.now(), latest + 1), stored: false };
    this.list(this.displaced);
  }

  /** Keeps what another tab has stored since this one last looked. */
  private keepUnseen(storage: Storage): void {
    const { key } = this.kind;
    const text = storage.getItem(key);
    if (text === null || text === this.knownText) return;
    try {
      const game = this.kind.load(JSON.parse(text), key);
      if (this.kind.holdsWork(game)) this.keep(game);
    } catch (error) {
      const others = this.damaged.filter((save) => save.key !== key);
      this.damaged = [...others, setAside({ key, text, cause: messageOf(error) }, storage)];
    }
    this.knownText = text;
  }

  private list(entry: EarlierGame<Game>): void {
    const all = [entry, ...this.earlier].sort((one, other) => other.time - one.time);
    this.leaving.push(...all.splice(MAX_EARLIER));
    this.earlier = all;
  }

  private keyOf({ time }: EarlierGame<Game>): string {
    return `${this.earlierPrefix}${time}`;
  }

  private follow(game: Game): void {
    this.unsubscribe?.();
    this.game = game;
    this.displaced = undefined;
    this.unsubscribe = game.subscribe(() => {
      this.displaced = undefined;
      this.changed();
    });
  }

  private changed(): void {
    clearProblems();
    this.save();
  }

  // In this order, so that a storage that runs out of room halfway has lost nothing.
  private save(): void {
    this.unsaved = true;
    this.attempt((storage) => {
      this.keepUnseen(storage);
      for (const entry of this.earlier.filter(({ stored }) => !stored)) {
        storage.setItem(this.keyOf(entry), JSON.stringify(entry.game));
        entry.stored = true;
      }
      const text = JSON.stringify(this.game);
      storage.setItem(this.kind.key, text);
      this.knownText = text;
      this.unsaved = false;
      for (const entry of this.leaving.splice(0)) storage.removeItem(this.keyOf(entry));
    });
  }

  private attempt(work: (storage: Storage) => void): void {
    try {
      work(this.storage());
      if (!this.unsaved) this.failure = null;
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.tell();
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
