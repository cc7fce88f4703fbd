import type { TennisEvent } from './commands';
import { callable, read } from './read';
import type { TennisState } from './types';

/** Told of each accepted change: the state after it, and its event. */
export type TennisListener = (state: TennisState, event: TennisEvent) => void;

/** Tells every listener of every change in the order of the log, even when one of them throws or makes a change. */
export class Listeners {
  readonly #listeners = new Set<TennisListener>();
  readonly #queue: Parameters<TennisListener>[] = [];

  add(listener: TennisListener): () => void {
    read(callable, listener, 'invalid-argument', 'listener');
    // Wrapped, so that one function can be subscribed twice and each subscription ended by itself.
    const subscription: TennisListener = (state, event) => listener(state, event);
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  /** Throws the first error of a listener, once all have been told. */
  tell(state: TennisState, event: TennisEvent): void {
    // A change made by a listener waits for the loop that is already running.
    if (this.#queue.push([state, event]) > 1) return;
    const errors: unknown[] = [];
    for (const change of this.#queue) {
      for (const listener of [...this.#listeners]) {
        try {
          if (this.#listeners.has(listener)) listener(...change);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue.length = 0;
    if (errors.length > 0) throw errors[0];
  }
}
