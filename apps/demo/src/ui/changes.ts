export interface Observable {
  subscribe(listener: () => void): () => void;
}

/** Something that tells its listeners when it has changed. */
export class Changing implements Observable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected tell(): void {
    for (const listener of this.listeners) listener();
  }
}
