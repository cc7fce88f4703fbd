import { useLayoutEffect, useState } from 'preact/hooks';
import type { Observable } from './changes';

/** Draws the component again whenever `source` changes. */
export function useChanges(source: Observable): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => source.subscribe(() => setCount((count) => count + 1)), [source]);
}
