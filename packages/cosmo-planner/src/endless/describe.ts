import { formatLength } from '../model/pixel';
import type { Judgement } from './judge';
import type { Limited } from './bracket';
import type { GapLimits } from './limits';
import type { Attempt } from './prove-safe';

const OUTCOMES: Record<string, string> = {
  lost: 'the worst case is not survived',
  'too-large': 'too many cases to try',
  'off-screen': 'the screen does not show so much in time',
  unsupported: 'outside what a proof can cover',
};

/** More tops would not fit the verdict's one line. */
const MOST_NAMED = 5;

function describeAttempt({ outcome, tops, certain }: Attempt): string {
  if (!tops) return OUTCOMES[outcome] ?? outcome;
  const which =
    tops.length > MOST_NAMED
      ? `${tops.length} of the tops`
      : `tops of ${tops.map((top) => Number(top.toPrecision(6))).join(', ')}`;
  return certain
    ? `no such pilot exists, as ${which} can trap each`
    : `${which}, at their worst timing, defeat the search`;
}

export function describeJudgement(judgement: Judgement, pixel: number): string {
  const ahead = 'lookahead' in judgement && `${formatLength(judgement.lookahead!, pixel, 'up')} ahead`;
  if (judgement.verdict === 'safe') {
    return `safe: a pilot who sees the next ${judgement.sight === 1 ? 'pipe' : `${judgement.sight} pipes`}${ahead ? `, up to ${ahead},` : ''} never dies`;
  }
  if (judgement.verdict === 'unbeatable') {
    const { length } = judgement.level.pipes;
    return `unbeatable: it can open with ${length === 1 ? 'a pipe' : `${length} pipes`} that no flight passes`;
  }
  if (ahead) return `undecided: it is safe for a pilot who sees ${ahead}, but canvasWidth shows less`;
  if (judgement.dependsOn) return `undecided: settle ${judgement.dependsOn.join(' and ')}, of rules.unsure`;
  const attempts = judgement.tried.map((attempt) => `sight ${attempt.sight}: ${describeAttempt(attempt)}`);
  return `undecided: no killing run was found, and no proof (${attempts.join('; ')})`;
}

export function describeLimits(name: Limited, { unbeatableAt, safeAt }: GapLimits): string {
  const [easier, harder] = name === 'maxJump' ? ['less', 'more'] : ['more', 'less'];
  // A wider spacing than a safe one need not be safe.
  const beyond = (side: string): string => (name === 'spacing' ? '' : ` or ${side}`);
  return [
    safeAt === null ? `no ${name} shown safe` : `safe with a ${name} of ${safeAt}${beyond(easier)}`,
    unbeatableAt === null ? `no ${name} shown unbeatable` : `unbeatable with ${unbeatableAt}${beyond(harder)}`,
  ].join(', ');
}
