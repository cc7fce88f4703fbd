import type { GapLimits } from './gap-limits';
import type { Judgement } from './judge';

const OUTCOMES: Record<string, string> = {
  lost: 'the worst case is not survived',
  'too-large': 'too many cases to try',
  unsupported: 'outside what a proof can cover',
};

function pipes(count: number): string {
  return count === 1 ? 'pipe' : `${count} pipes`;
}

export function describeJudgement(judgement: Judgement): string {
  if (judgement.verdict === 'safe') return `safe: a pilot who sees the next ${pipes(judgement.sight)} never dies`;
  if (judgement.verdict === 'unbeatable') {
    return `unbeatable: it can open with ${pipes(judgement.level.pipes.length).replace(/^pipe/, 'a pipe')} that no flight passes`;
  }
  const attempts = judgement.tried.map(({ sight, outcome }) => `sight ${sight}: ${OUTCOMES[outcome] ?? outcome}`);
  return `undecided: no killing run was found, and no proof (${attempts.join('; ')})`;
}

export function describeGapLimits({ unbeatableAt, safeAt }: GapLimits): string {
  return [
    safeAt === null ? 'no gap shown safe' : `safe with a gap of ${safeAt} or more`,
    unbeatableAt === null ? 'no gap shown unbeatable' : `unbeatable with ${unbeatableAt} or less`,
  ].join(', ');
}
