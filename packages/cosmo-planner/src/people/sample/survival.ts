import type { Segment } from './segments';

/** A figure, and its standard error. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

/** Pipes in a row that are equally deadly. The last tier has no end. */
export interface Tier extends Pick<Segment, 'first' | 'end'> {
  /** The chance to die at each of its pipes. */
  readonly risk: Estimate;
}

/** One player's risks in a game, and how many pipes they were measured on. */
export interface Sample {
  readonly tiers: readonly Tier[];
  readonly pipes: number;
}

/** Which figure of an estimate to take: the low end of its range, itself, or the high end. */
export type Side = -1 | 0 | 1;

/** What players will score. A score need not be whole. */
export interface Curve {
  readonly chanceOf: (score: number, side: Side) => number;
  readonly riskOf: (side: Side) => number;
  readonly pipes: number;
}

/** With samples this small and skewed, two standard errors each way hold the truth about 9 times in 10. */
const ERRORS_EACH_WAY = 2;
/** Stands for certain death, whose hazard is infinite. Nothing shows of a chance of e to the minus this. */
const CERTAIN = 40;
/** A segment is skipped once fewer players than this are left, since they cannot show in the curve. */
const FEW_LEFT = 1e-3;

/**
 * Measures the segments that players live to see, and the last. Any other is taken to be like the one before it.
 *
 * @param baseRisk What ends attempts at each pipe beside the risks that are measured.
 * @param measure Is told the share of players that is left. Gives a risk for each pipe of a segment that settles, and else one for all.
 */
export function sampleOf(
  segments: readonly Segment[],
  baseRisk: number,
  measure: (segment: Segment, left: number) => { risks: Estimate[]; pipes: number },
): Sample {
  const tiers: Tier[] = [];
  let pipes = 0;
  for (const segment of segments) {
    const { first, end, isSettling } = segment;
    const left = Math.exp(-hazardTo(tiers, first, 0) - baseRisk * first);
    const measured = left >= FEW_LEFT || end === Infinity ? measure(segment, left) : undefined;
    const riskAt = (offset: number): Estimate => measured?.risks[offset] ?? tiers.at(-1)!.risk;
    if (!isSettling) tiers.push({ first, end, risk: riskAt(0) });
    else
      for (let pipe = first; pipe < end; pipe++) tiers.push({ first: pipe, end: pipe + 1, risk: riskAt(pipe - first) });
    pipes += measured?.pipes ?? 0;
  }
  return { tiers, pipes };
}

/** The range is even on a scale of logarithms, since a risk is positive and its samples are skewed. */
export function sideOf({ value, error }: Estimate, side: Side): number {
  if (value === 0) return Math.max(0, side) * ERRORS_EACH_WAY * error;
  return value * Math.exp(side * ERRORS_EACH_WAY * Math.min(1, error / value));
}

/** The cumulative hazard: minus the logarithm of the chance to reach a score. */
export function hazardTo(tiers: readonly Tier[], score: number, side: Side): number {
  let [value, squares] = [0, 0];
  for (const { first, end, risk } of tiers) {
    if (first >= score) break;
    const pipes = Math.min(end, score) - first;
    value += pipes * Math.min(CERTAIN, -Math.log1p(-risk.value));
    squares += risk.value < 1 ? ((pipes * risk.error) / (1 - risk.value)) ** 2 : 0;
  }
  return sideOf({ value, error: Math.sqrt(squares) }, side);
}

/** The curve of one player, whose risk is that of the long run. */
export function curveOf({ tiers, pipes }: Sample): Curve {
  return {
    chanceOf: (score, side) => Math.exp(-hazardTo(tiers, score, -side as Side)),
    riskOf: (side) => Math.min(1, sideOf(tiers.at(-1)!.risk, side)),
    pipes,
  };
}
