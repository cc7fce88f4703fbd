import { useLayoutEffect, useState } from 'preact/hooks';

const listeners = new Set<() => void>();

/** Something that the user did has worked, so messages about what did not are out of date. */
export function clearProblems(): void {
  for (const listener of listeners) listener();
}

export function useOnSuccess(listener: () => void): void {
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  });
}

/** State for an error message, which lasts until the next success anywhere on the page. */
export function useProblem<Problem>(): [problem: Problem | null, set: (problem: Problem | null) => void] {
  const [problem, setProblem] = useState<Problem | null>(null);
  useOnSuccess(() => setProblem(null));
  return [problem, setProblem];
}
