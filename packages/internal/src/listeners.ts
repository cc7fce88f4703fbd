/** Tells every listener of every change in order, even when one of them throws or makes a change. */
export class Listeners<News extends unknown[]> {
  readonly #listeners = new Set<(...news: News) => void>();
  #queue: News[] | undefined;

  /** Gives a function that ends the subscription. */
  add(listener: (...news: News) => void): () => void {
    // Wrapped, so that one function can be subscribed twice and each subscription ended by itself.
    const subscription = (...news: News): void => listener(...news);
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  /** Takes ownership of `changes`. Throws the first error of a listener, once all have been told. */
  tell(changes: News[]): void {
    if (this.#queue) {
      // A change made by a listener waits for the loop that is already running.
      for (const change of changes) this.#queue.push(change);
      return;
    }
    const errors: unknown[] = [];
    for (const change of (this.#queue = changes)) {
      for (const listener of [...this.#listeners]) {
        try {
          if (this.#listeners.has(listener)) listener(...change);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue = undefined;
    if (errors.length > 0) throw errors[0];
  }
}
