// The ratio estimator of survey sampling, over strata. Each batch goes where it lowers the error most (Neyman allocation).
// Samples are sized by counted work and not by a clock, so a seed gives one answer.
import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { flyBatch, type Toll } from './batch';
import type { CoarsePlayer } from './coarse';
import { type Segment, segmentsOf } from './segments';
import { strataOf, type Stratum } from './strata';
import { type Estimate, type Sample, sampleOf } from './survival';

/** How closely to measure. */
export interface Care {
  /** The frames of falls to follow, beyond the fewest batches. About 50 million take a second. */
  readonly work: number;
  /** The error that is enough: this share of the risk, and of a risk that the players run anyway. */
  readonly share: number;
  readonly baseRisk: number;
}

/** Fewer batches of a stratum that holds most pipes would say nothing of how they differ. */
const FEWEST_COMMON = 3;
/** A segment of so many pipes that all players reach gets all the work, and any gets this share of it. */
const [LONG_SEGMENT, LEAST_SHARE] = [100, 0.2];
/** An error of this many times what is enough gets this many times the work. It comes of rare pipes that end most attempts. */
const [FAR_OFF, MORE_IF_FAR_OFF] = [4, 4];
/** Its multiples fall evenly between 0 and 1, so each further batch of a stratum fills the widest hole. */
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/** The pipes of a game, dealt once for any number of players, whose risks then differ by less than the samples do. */
export class PipeSurvey {
  private readonly segments: Segment[];
  private readonly strata = new Map<Segment, Stratum[]>();

  /** @param pipes How many to deal of each segment. No pipe that is rarer can be found. */
  constructor(
    readonly game: Game,
    private readonly seed: number,
    private readonly pipes: number,
  ) {
    this.segments = segmentsOf(game);
  }

  sample(player: CoarsePlayer, care: Care, budget: Budget): Sample {
    const { segments, strata } = this;
    return sampleOf(segments, care.baseRisk, (segment, left) => {
      if (!strata.has(segment)) strata.set(segment, strataOf(this.game, segment, this.seed, this.pipes));
      // A segment's work does not hang on those after it, so that a stage which nobody reaches changes nothing.
      const length = Math.min(1, (segment.end - segment.first) / LONG_SEGMENT);
      const work = care.work * Math.max(LEAST_SHARE, left * length);
      return measure(strata.get(segment)!, segment, player, { ...care, work }, budget);
    });
  }
}

function measure(
  strata: Stratum[],
  segment: Segment,
  player: CoarsePlayer,
  care: Care,
  budget: Budget,
): { risks: Estimate[]; pipes: number } {
  const flown = new Map(strata.map((stratum) => [stratum, [] as Toll[][]]));
  let [work, pipes] = [0, 0];
  const fly = (stratum: Stratum): void => {
    const [{ batches }, known] = [stratum, flown.get(stratum)!];
    const batch = batches[Math.floor(((0.5 + known.length * GOLDEN_SHARE) % 1) * batches.length)]!;
    const result = flyBatch(batch, player, budget);
    known.push(result.tolls);
    [work, pipes] = [work + result.work, pipes + result.tolls.length];
  };
  const enough = (risk: number): number => care.share * (risk + care.baseRisk);

  for (let count = 0; count < FEWEST_COMMON; count++) fly(strata[0]!);
  // A stratum is left to the one that is milder if it could not show even if nobody passed it.
  for (const stratum of strata.slice(1)) if (stratum.weight > 4 * enough(estimateOf(flown).value)) fly(stratum);
  for (;;) {
    const { value, error, neediest } = estimateOf(flown);
    const allowed = care.work * (error > FAR_OFF * enough(value) ? MORE_IF_FAR_OFF : 1);
    if (!neediest || error <= enough(value) || work >= allowed) break;
    fly(neediest);
  }
  const offsets = segment.isSettling
    ? Array.from({ length: segment.end - segment.first }, (_, offset) => offset)
    : [undefined];
  return { risks: offsets.map((offset) => estimateOf(flown, offset)), pipes };
}

/** Deaths over exposure, at all pipes of the batches or at one of each, and the stratum in which one more would help most. */
function estimateOf(flown: ReadonlyMap<Stratum, Toll[][]>, offset?: number): Estimate & { neediest?: Stratum } {
  const sum = <Item>(items: readonly Item[], term: (item: Item) => number): number =>
    items.reduce((total, item) => total + term(item), 0);
  const batchesOf = (stratum: Stratum): Toll[][] =>
    flown.get(stratum)!.length > 0 ? flown.get(stratum)! : batchesOf(stratum.milder ?? strata[0]!);
  const valuesOf = (stratum: Stratum, term: (toll: Toll) => number): number[] =>
    batchesOf(stratum).map((tolls) => (offset === undefined ? sum(tolls, term) : term(tolls[offset] ?? tolls.at(-1)!)));
  const mean = (values: number[]): number => sum(values, Number) / values.length;
  const strata = [...flown.keys()];
  const total = (term: (toll: Toll) => number): number => sum(strata, (one) => one.weight * mean(valuesOf(one, term)));
  const exposed = total((toll) => toll.exposed);
  if (exposed === 0) return { value: 1, error: 0 };
  const value = total((toll) => toll.died) / exposed;

  const residualsOf = (stratum: Stratum): number[] => valuesOf(stratum, (toll) => toll.died - value * toll.exposed);
  let [variance, mostGain] = [0, 0];
  let neediest: Stratum | undefined;
  for (const stratum of strata) {
    const { weight, batches } = stratum;
    const residuals = residualsOf(stratum);
    const middle = mean(residuals);
    // A few batches can agree by chance. So half of what a neighbouring stratum differs by counts as one more deviation.
    const neighbours = strata.filter((other) => other.milder === stratum || other === stratum.milder);
    const steps = neighbours.map(
      (other) => Math.abs(mean(residualsOf(other)) - middle) * Math.min(1, other.weight / weight),
    );
    const step = Math.max(0, ...steps) / 2;
    const count = residuals.length;
    const spread =
      (sum(residuals, (residual) => (residual - middle) ** 2) + step ** 2) / Math.max(1, count - (step ? 0 : 1));
    // The second term is for how many such batches were dealt.
    variance += weight ** 2 * (spread / count + middle ** 2 / batches.length);
    const gain = (weight ** 2 * spread) / (count * (count + 1));
    if (gain > mostGain && flown.get(stratum)!.length < batches.length) [mostGain, neediest] = [gain, stratum];
  }
  return { value, error: Math.sqrt(variance) / exposed, neediest };
}
