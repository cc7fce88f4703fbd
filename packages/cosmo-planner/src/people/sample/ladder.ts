// An audience is a mixture of players. A few precisions are measured, each when it is first needed, and the others lie
// between them: the logarithm of a hazard is nearly straight in one over the precision, as a normal curve's tail is.
import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { type Audience, FINEST_MS, LOOSEST_MS } from '../audience';
import { coarsePlayerOf } from './coarse';
import { PipeSurvey } from './people';
import { type Curve, hazardTo, type Sample, type Side } from './survival';

/** The precisions that are measured, in ms, from the cheapest. */
const RUNGS = [220, 140, 95, 68, 50, 37, 27];
/** The precisions that an audience is summed over, 5% apart. */
export const PRECISIONS = Array.from(
  { length: Math.ceil(Math.log(LOOSEST_MS / FINEST_MS) / 0.05) + 1 },
  (_, step) => FINEST_MS * Math.exp(0.05 * step),
);
/** A rung is not measured for the sake of fewer people than this. They are extrapolated. */
const FEW_PEOPLE = 0.04;
/** Lapses hide a pipe that is rarer than one in this many, and a risk that is far below the second. */
const [DEALT_PIPES, USUAL_LAPSE] = [4000, 0.01];
/** For each rung: over how many frames a tap lands each way, the work to do, and the error that is enough. */
const [REACH, WORK, CLOSE_ENOUGH] = [3, 5e6, 0.07];
/** Keeps the logarithm of a hazard of 0 finite. */
const NO_HAZARD = 1e-7;

export class Ladder {
  private readonly survey: PipeSurvey;
  private readonly samples: Sample[] = [];
  private readonly hazards = new Map<number, number[][]>();

  /** @param effort The share of a forecast's work to do. */
  constructor(
    game: Game,
    private readonly holds: boolean,
    seed: number,
    private readonly effort = 1,
  ) {
    this.survey = new PipeSurvey(game, seed, DEALT_PIPES);
  }

  /** The curve of an audience. Its risk is the share of all pipes flown that end an attempt. */
  curveOf(audience: Audience, budget: Budget): Curve {
    const { precisionMs, spread, lapse, range } = audience;
    // The scores that an audience was calibrated on leave it uncertain too, mostly in its precision.
    const sides = [range?.precisionMs[1], precisionMs, range?.precisionMs[0]].map((ms) =>
      sharesOf(ms ?? precisionMs, spread),
    );
    const rungs = this.measureFor(sides[2]!, budget);
    const known = new Map<number, number>();
    const chanceOf = (score: number, side: Side): number => {
      const key = 3 * score + side;
      if (!known.has(key)) {
        const chances = this.chancesOf(score, side, rungs);
        const unlapsed = sides[side + 1]!.reduce((sum, share, index) => sum + share * chances[index]!, 0);
        known.set(key, unlapsed * (1 - lapse) ** score);
      }
      return known.get(key)!;
    };
    const pipes = this.samples.slice(0, rungs).reduce((sum, sample) => sum + sample.pipes, 0);
    return { chanceOf, riskOf: (side) => 1 / pipesFlown((score) => chanceOf(score, -side as Side)), pipes };
  }

  /** Measures the rungs that people in these shares need, and gives how many those are. */
  measureFor(shares: readonly number[], budget: Budget): number {
    const { samples, survey } = this;
    for (const [index, precisionMs] of RUNGS.entries()) {
      const finer = shares.reduce((sum, share, at) => sum + (PRECISIONS[at]! < RUNGS[index - 1]! ? share : 0), 0);
      const isEasy = samples[index - 1]?.tiers.every(({ risk }) => risk.value < USUAL_LAPSE / 10);
      if (index >= 2 && (finer < FEW_PEOPLE || isEasy)) return index;
      const care = { work: this.effort * WORK, share: CLOSE_ENOUGH, baseRisk: USUAL_LAPSE };
      samples[index] ??= survey.sample(coarsePlayerOf(survey.game, precisionMs, this.holds, REACH), care, budget);
    }
    return RUNGS.length;
  }

  /** For each of `PRECISIONS`, the chance to reach a score but for lapses, by the first so many rungs. */
  chancesOf(score: number, side: Side, rungs: number): number[] {
    const key = 3 * rungs + side;
    const { tiers } = this.samples[0]!;
    const hazards = this.hazards.get(key) ?? tiers.map((_, tier) => this.hazardsAt(tier, side, rungs));
    this.hazards.set(key, hazards);
    const sums = PRECISIONS.map(() => 0);
    for (const [tier, { first, end }] of tiers.entries()) {
      if (first >= score) break;
      hazards[tier]!.forEach((hazard, at) => (sums[at]! += hazard * (Math.min(end, score) - first)));
    }
    return sums.map((sum) => Math.exp(-sum));
  }

  /** For each of `PRECISIONS`, the hazard of one pipe of a tier. Each tier is extrapolated by itself, so that no curve can rise. */
  private hazardsAt(tier: number, side: Side, rungs: number): number[] {
    let least = Infinity;
    // A finer player is never worse, whatever the samples say.
    const logs = this.samples.slice(0, rungs).map(({ tiers }) => {
      const hazard = hazardTo([{ ...tiers[tier]!, first: 0 }], 1, -side as Side);
      return (least = Math.min(least, Math.log(hazard + NO_HAZARD)));
    });
    return PRECISIONS.map((precisionMs) => {
      const finer = Math.max(1, Math.min(rungs - 1, RUNGS.filter((rung) => rung > precisionMs).length));
      const share = (1 / precisionMs - 1 / RUNGS[finer - 1]!) / (1 / RUNGS[finer]! - 1 / RUNGS[finer - 1]!);
      return Math.exp(logs[finer - 1]! + share * (logs[finer]! - logs[finer - 1]!));
    });
  }
}

/** The share of an audience at each of `PRECISIONS`: a log-normal distribution. */
export function sharesOf(precisionMs: number, spread: number): number[] {
  const heights = PRECISIONS.map((other) => Math.exp(-0.5 * (Math.log(other / precisionMs) / spread) ** 2));
  const total = heights.reduce((sum, height) => sum + height);
  return heights.map((height) => height / total);
}

/** The mean of the score plus one, summed in steps that grow with the score. */
function pipesFlown(chanceOf: (score: number) => number): number {
  let sum = 0;
  for (let score = 0; score < 1e5 && chanceOf(score) > 1e-6;) {
    const step = 2 * Math.floor(score / 40) + 1;
    sum += step * chanceOf(score + (step - 1) / 2);
    score += step;
  }
  return sum;
}
