import type { Crash } from '@games/cosmo-physics';
import type { Plan, Verdict } from './planner-jobs';

/** To a hundredth, but a length that is not zero never reads as zero. */
export function pixels(length: number): string {
  return length > 0 && length < 0.005 ? 'under 0.01 px' : `${Number(length.toFixed(2))} px`;
}

/** Pipes count from 1 on the page. */
export function describeEdge({ edge, pipeIndex }: Crash): string {
  return pipeIndex === null ? `the ${edge}` : `the ${edge} edge of pipe ${pipeIndex + 1}`;
}

export function describeVerdict(verdict: Verdict): string {
  if (verdict.passable) {
    const { margin, tightest } = verdict;
    // No edge is named: the safest flight is often as close to one as to the other.
    const place = tightest.pipeIndex === null ? describeEdge(tightest) : `pipe ${tightest.pipeIndex + 1}`;
    return `Best margin ${pixels(margin)}, tightest at ${place}.`;
  }
  const { pipeIndex, blockedFrame, shortfall } = verdict;
  const place = pipeIndex === null ? 'the floor or the ceiling' : `pipe ${pipeIndex + 1}`;
  const cure =
    shortfall === null
      ? 'No wider gap would help.'
      : `Opening every gap by ${pixels(shortfall)} on each side would make it passable.`;
  return `Blocked by ${place} in frame ${blockedFrame}. ${cure}`;
}

export function describePlan({ outcome, margin }: Plan): string {
  switch (outcome) {
    case 'passes':
      return `This plan keeps a margin of ${pixels(margin)}.`;
    case 'too-fast':
      return 'No flight passes at this pace, so this plan bounces faster.';
    case 'surprised':
      return 'With so little in sight, the pilot is caught out.';
    case 'doomed':
      return 'No flight passes from here, so this one lasts as long as any can.';
  }
}
