import type { Crash } from '@games/cosmo-physics';
import type { Plan, Verdict } from './planner/planner-jobs';

/** To a hundredth, but a length that is not zero never reads as zero. */
export function pixels(length: number): string {
  return length > 0 && length < 0.005 ? 'under 0.01 px' : `${Number(length.toFixed(2))} px`;
}

/** Pipes count from 1 on the page. */
export function describeEdge({ edge, pipeIndex }: Crash): string {
  return pipeIndex === null ? `the ${edge}` : `the ${edge} edge of pipe ${pipeIndex + 1}`;
}

/** A warning of the library, which counts pipes from 0 as files do. */
export function countingPipesFromOne(message: string): string {
  const next = (index: string): string => String(Number(index) + 1);
  return message
    .replace(/(?<=^Cosmo skips pipes? )\d+(, \d+)*/, (list) => list.replace(/\d+/g, next))
    .replace(/^pipes\[(\d+)\]\./, (_, index: string) => `In pipe ${next(index)}, `);
}

export function describeObstacle(pipeIndex: number | null): string {
  return pipeIndex === null ? 'the floor or the ceiling' : `pipe ${pipeIndex + 1}`;
}

export function describeVerdict(verdict: Verdict): string {
  if (verdict.passable) {
    const { margin, limitedBy = null, unfinished } = verdict;
    if (margin === Infinity) return 'Nothing in it can be hit.';
    if (unfinished) return `Best margin at least ${pixels(margin)}: the search for a better flight was cut short.`;
    return `Best margin ${pixels(margin)}, limited by ${describeObstacle(limitedBy)}.`;
  }
  const { pipeIndex, blockedFrame, shortfall } = verdict;
  const cure =
    shortfall === null
      ? 'No wider gap would help.'
      : `Opening every gap by ${pixels(shortfall)} on each side would make it passable.`;
  return `Blocked by ${describeObstacle(pipeIndex)} in frame ${blockedFrame}. ${cure}`;
}

export function describePlan({ outcome, margin, sawAll, unfinished }: Plan): string {
  switch (outcome) {
    case 'passes':
      return `${sawAll ? 'To save it, the pilot is shown every pipe. ' : ''}This flight keeps a margin of ${pixels(margin)}.${unfinished ? ' It is the best that was found in time.' : ''}`;
    case 'too-fast':
      return 'No flight passes at this pace, so this plan bounces faster.';
    case 'surprised':
      return 'With so little in sight, the pilot is caught out.';
    case 'doomed':
      return 'No flight passes from here, so this one lasts as long as any can.';
  }
}
