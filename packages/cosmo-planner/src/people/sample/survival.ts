import type { Tier, Estimate } from './life-table';
import { firstThat } from '../../model/bisect';

/** With samples this small and skewed, two standard errors each way hold the truth about 9 times in 10. */
const ERRORS_EACH_WAY = 2;
/** Stands for certain death, whose hazard is infinite. Nothing shows of a chance of e to the minus this. */
const CERTAIN = 40;

/** Which figure of an estimate to take: the low end of its range, itself, or the high end. */
export type Side = -1 | 0 | 1;

/** The range is even on a scale of logarithms, since a risk is positive and its samples are skewed. */
export function sideOf({ value, error }: Estimate, side: Side): number {
  if (value === 0) return Math.max(0, side) * ERRORS_EACH_WAY * error;
  return value * Math.exp(side * ERRORS_EACH_WAY * Math.min(1, error / value));
}

/** The survival curve of some tiers, by its cumulative hazard: minus the logarithm of the chance to reach a score. */
export class Survival {
  /** The hazard of all the pipes before each tier. */
  private readonly before: Estimate[] = [];

  constructor(readonly tiers: readonly Tier[]) {
    let sum: Estimate = { value: 0, error: 0 };
    for (const tier of tiers) {
      this.before.push(sum);
      sum = through(tier, tier.end, sum);
    }
  }

  /** The chance to die at each pipe in the long run. */
  get risk(): Estimate {
    return this.tiers.at(-1)!.risk;
  }

  /** A score need not be whole. */
  hazardTo(score: number): Estimate {
    const index = this.tiers.findIndex(({ end }) => score < end);
    return through(this.tiers[index]!, score, this.before[index]!);
  }

  chanceOf(score: number, side: Side): number {
    return Math.exp(-sideOf(this.hazardTo(score), -side as Side));
  }

  /** The greatest score, up to `most`, that at least a share of the players reach. */
  scoreReachedBy(share: number, side: Side, most: number): number {
    return firstThat((score) => !(this.chanceOf(score + 1, side) >= share), 0, most);
  }
}

function through({ first, risk }: Tier, score: number, before: Estimate): Estimate {
  const pipes = score - first;
  const hazard = Math.min(CERTAIN, -Math.log1p(-risk.value));
  const error = risk.value < 1 ? risk.error / (1 - risk.value) : 0;
  return { value: before.value + pipes * hazard, error: Math.hypot(before.error, pipes * error) };
}
