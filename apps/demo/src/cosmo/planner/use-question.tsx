import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Fairness } from './fairness-jobs';
import { type Question, SEARCH_MS } from './searching';

/** A level with the time that its searches get, and a function that lifts the limit until the level changes. */
export function useQuestion(level: Level): [Question, () => void] {
  const [unlimited, setUnlimited] = useState<Level>();
  const timeLimitMs = unlimited === level ? undefined : SEARCH_MS;
  return [useMemo(() => ({ level, timeLimitMs }), [level, timeLimitMs]), () => setUnlimited(level)];
}

export function isCutShort(fairness: Fairness | undefined): boolean {
  return !!fairness && (!fairness.window || !!fairness.fewest?.unfinished);
}

export function SearchOn({ question, onClick }: { question: Question; onClick: () => void }): VNode | null {
  if (question.timeLimitMs === undefined) return null;
  return (
    <div class="row spread">
      <p class="hint">A search gets {SEARCH_MS / 1000} seconds, and then shows the best that it has.</p>
      <button class="small" onClick={onClick}>
        Search without a limit
      </button>
    </div>
  );
}
