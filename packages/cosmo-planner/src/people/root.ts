/** The values that a search may try. */
export interface Scale {
  readonly present: number;
  readonly least: number;
  readonly most: number;
  /** The way in which the excess usually falls. */
  readonly easier: 1 | -1;
  /** The nearest value that a maker would write. */
  readonly round: (value: number) => number;
}

export interface Trial {
  readonly value: number;
  /** How much too hard the game is, as the logarithm of a ratio. */
  readonly excess: number;
}

/** Undefined for a value that cannot be tried. The present one can. */
type Measure<Result> = (value: number, isRough: boolean) => Result | undefined;

/** The values to try on the way out, as shares of the way to either end. */
const RUNGS = [0.04, 0.12, 0.3, 0.6, 1];
/** The way out is given up once it has got this much worse. Less may be sampling. */
const CLEARLY_WORSE = 0.4;
/** An excess within this is a hit: a forecast tells no finer. */
const HIT = 0.06;
/** These keep the whole search within ten forecasts' time. */
const [ROUGH_ROUNDS, FULL_ROUNDS] = [5, 3];

/**
 * The value whose excess is nearest 0. The excess is noisy and need not be monotonic: both weak and strong gravity are
 * hard. So this walks out from the present value until the sign changes, and closes in by false position.
 */
export function findRoot<Result extends Trial>(scale: Scale, measure: Measure<Result>): Result {
  const rough = new Trials(scale, (value) => measure(value, true));
  const { excess } = rough.at(scale.present)!;
  const ends = excess * scale.easier > 0 ? [scale.most, scale.least] : [scale.least, scale.most];
  for (const end of ends) {
    for (const share of RUNGS) {
      if (rough.bracket() || rough.isHit()) break;
      const trial = rough.at(scale.round(scale.present + share * (end - scale.present)));
      if (!trial || Math.abs(trial.excess) > Math.abs(rough.best().excess) + CLEARLY_WORSE) {
        if (!rough.bracket()) break;
      }
    }
  }
  for (let round = 0; round < ROUGH_ROUNDS && !rough.isHit(); round++) rough.closeIn();

  const full = new Trials(scale, (value) => measure(value, false));
  const slope = rough.slope();
  let trial = full.at(rough.best().value);
  for (let round = 1; round < FULL_ROUNDS && trial && slope !== undefined && !full.isHit(); round++) {
    trial = full.bracket() ? full.closeIn() : full.at(scale.round(trial.value - trial.excess / slope));
  }
  return full.best();
}

/** The values tried so far, in order. */
class Trials<Result extends Trial> {
  private readonly tried: Result[] = [];

  constructor(
    private readonly scale: Scale,
    private readonly measure: (value: number) => Result | undefined,
  ) {}

  at(wanted: number): Result | undefined {
    const value = Math.max(this.scale.least, Math.min(this.scale.most, wanted));
    const known = this.tried.find((trial) => trial.value === value);
    const trial = known ?? this.measure(value);
    if (trial && !known) this.tried.push(trial);
    this.tried.sort((a, b) => a.value - b.value);
    return trial;
  }

  /** Of equals, the one that changes the game least. */
  best(): Result {
    const change = ({ value }: Trial): number => Math.abs(value - this.scale.present);
    return this.tried.reduce((best, trial) =>
      (Math.abs(trial.excess) - Math.abs(best.excess) || change(trial) - change(best)) < 0 ? trial : best,
    );
  }

  isHit(): boolean {
    return Math.abs(this.best().excess) <= HIT;
  }

  /** Two neighbours with the root between them. */
  bracket(): [Result, Result] | undefined {
    const index = this.tried.findIndex((trial, at) => trial.excess * (this.tried[at + 1]?.excess ?? 0) < 0);
    return index < 0 ? undefined : [this.tried[index]!, this.tried[index + 1]!];
  }

  /** From the best to the nearest value whose excess is clearly another, since near ones differ mostly by noise. */
  slope(): number | undefined {
    const best = this.best();
    const distance = ({ value }: Trial): number => Math.abs(value - best.value);
    const [other] = this.tried
      .filter(({ excess }) => Math.abs(excess - best.excess) > CLEARLY_WORSE)
      .sort((a, b) => distance(a) - distance(b));
    const isNear = this.bracket() !== undefined || Math.abs(best.excess) < CLEARLY_WORSE;
    return other && isNear ? (other.excess - best.excess) / (other.value - best.value) : undefined;
  }

  /** Tries between the two sides of the root, or else in the wider space beside the best, where a dip may hide one. */
  closeIn(): Result | undefined {
    const bracket = this.bracket();
    if (bracket) {
      const [low, high] = bracket;
      // A curved excess would leave one end where it is, so each try cuts off a fair part.
      const share = Math.max(0.2, Math.min(0.8, low.excess / (low.excess - high.excess)));
      return this.at(this.scale.round(low.value + share * (high.value - low.value)));
    }
    const best = this.best();
    const index = this.tried.indexOf(best);
    const [below, above] = [(this.tried[index - 1] ?? best).value, (this.tried[index + 1] ?? best).value];
    return this.at(this.scale.round((best.value + (best.value - below > above - best.value ? below : above)) / 2));
  }
}
