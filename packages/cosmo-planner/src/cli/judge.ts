import { CosmoError, type Level } from '@games/cosmo-physics';
import { describeBlock, describeTightest, formatPixels } from '../describe';
import { proveImpassable } from '../proof/prove';
import type { SearchLimits } from '../search/budget';
import { shortfall } from '../shortfall';
import { type Solution, solve } from '../solve';
import { renderSvg } from '../svg';

/** What `cosmo solve` was asked about each level. */
export interface Question extends SearchLimits {
  readonly fast: boolean;
  readonly minMargin: number | undefined;
  readonly minBounceInterval: number | undefined;
  readonly wantsSvg: boolean;
  readonly wantsProof: boolean;
}

/** All that was found out about a level. What is missing was not asked for, or is listed in `unfinished`. */
export interface Findings {
  solution?: Solution | undefined;
  isSafest: boolean;
  shortfall?: number | null | undefined;
  svg?: string | undefined;
  proof?: string | undefined;
  /** The parts that ran out of time or memory, each with its cause. */
  readonly unfinished: string[];
}

/** Answers as much of the question as fits its time limit, the verdict first. */
export function judge(level: Level, question: Question): Findings {
  const { fast, minMargin, minBounceInterval, timeLimitMs, onProgress } = question;
  const findings: Findings = { isSafest: false, unfinished: [] };
  const startedAt = performance.now();
  const within = <Result>(part: string, find: (limits: SearchLimits) => Result): Result | undefined => {
    try {
      return find({
        onProgress,
        timeLimitMs: timeLimitMs && Math.max(0, timeLimitMs - (performance.now() - startedAt)),
      });
    } catch (error) {
      if (!(error instanceof CosmoError)) throw error;
      findings.unfinished.push(`out of ${error.code === 'time-limit' ? 'time' : 'memory'} for the ${part}`);
      return undefined;
    }
  };

  let solution = within('verdict', (limits) => solve(level, { minMargin, minBounceInterval, ...limits }));
  if (!solution) return findings;
  if (!solution.passable) {
    findings.shortfall = within('shortfall', (limits) => shortfall(level, limits));
    const proof = question.wantsProof && within('proof', (limits) => proveImpassable(level, limits));
    if (proof) findings.proof = `${JSON.stringify(proof)}\n`;
  } else if (!fast) {
    const safest = within('best margin', (limits) =>
      solve(level, { objective: 'safest', minMargin, minBounceInterval, ...limits }),
    );
    findings.isSafest = safest !== undefined;
    solution = safest ?? solution;
  }
  findings.solution = solution;
  if (question.wantsSvg) findings.svg = within('picture', (limits) => renderSvg(level, { solution, ...limits }));
  return findings;
}

export function describeFindings({ solution, isSafest, shortfall: missing, unfinished }: Findings): string {
  const parts: string[] = [];
  if (!solution) parts.push('undecided');
  else if (solution.passable) {
    parts.push(
      'passable',
      `${isSafest ? 'best margin' : 'margin'} ${formatPixels(solution.margin)}`,
      describeTightest(solution),
    );
  } else {
    parts.push('impassable', describeBlock(solution));
    if (missing === null) parts.push('and no wider gap would help');
    else if (missing === 0) parts.push('though passable without --min-margin and --min-interval');
    else if (missing !== undefined) parts.push(`short by ${formatPixels(Math.ceil(missing * 1000) / 1000)}`);
  }
  return [...parts, ...unfinished].join(', ');
}
