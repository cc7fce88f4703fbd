import { useLayoutEffect, useState } from 'preact/hooks';

export interface Observable {
  subscribe(listener: () => void): () => void;
}

/** Draws the component again whenever `source` changes. */
export function useChanges(source: Observable): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => source.subscribe(() => setCount((count) => count + 1)), [source]);
}
