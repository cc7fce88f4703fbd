import type { DuelState } from './types';
import { functionSchema, validate } from './validate';

type Listener = (state: DuelState) => void;

export interface Listeners {
  readonly add: (listener: Listener) => () => void;
  readonly tell: (state: DuelState) => void;
}

export function createListeners(): Listeners {
  const subscriptions = new Set<Listener>();
  const waiting: DuelState[] = [];

  return {
    add(listener) {
      validate(functionSchema, listener, 'invalid-argument', 'listener');
      // Wrapped, so that a function subscribed twice has two subscriptions.
      const subscription: Listener = (state) => listener(state);
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },

    tell(state) {
      // A change that a listener makes joins the queue, so that all of them hear every state in order.
      if (subscriptions.size === 0 || waiting.push(state) > 1) return;
      const errors: unknown[] = [];
      for (; waiting[0]; waiting.shift()) {
        for (const subscription of [...subscriptions]) {
          try {
            if (subscriptions.has(subscription)) subscription(waiting[0]);
          } catch (error) {
            errors.push(error);
          }
        }
      }
      if (errors.length > 0) throw errors[0];
    },
  };
}
