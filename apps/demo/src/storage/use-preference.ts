import { useState } from 'preact/hooks';

/** One of `values`, the first by default, remembered across visits where the browser allows it. */
export function usePreference<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const key = `games:${name}`;
  const [value, setValue] = useState(() => {
    try {
      const stored = localStorage.getItem(key);
      return values.find((candidate) => candidate === stored) ?? values[0];
    } catch {
      return values[0];
    }
  });
  function choose(next: Value): void {
    setValue(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // The choice still holds for this visit.
    }
  }
  return [value, choose];
}
