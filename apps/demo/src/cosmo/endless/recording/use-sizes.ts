import { useMemo } from 'preact/hooks';
import { useTextPreference } from '../../../storage/use-preference';
import type { Sizes } from './sizes';

function parse(text: string): Sizes {
  try {
    return { ...(JSON.parse(text) as Sizes) };
  } catch {
    return {};
  }
}

/** The sizes that were typed for a recording. They are stored until a game is made of them. */
export function useSizes(): [Sizes, (sizes: Sizes) => void] {
  const [text, setText] = useTextPreference('cosmo-sizes');
  return [useMemo(() => parse(text), [text]), (sizes) => setText(JSON.stringify(sizes))];
}
