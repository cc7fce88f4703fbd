import { firstThat } from '../../model/bisect';

/** A figure, and its standard error. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

/** Pipes in a row that are taken to be equally deadly. The last tier has no end. */
export interface Tier {
  readonly first: number;
  readonly end: number;
  /** The chance to die at each of its pipes. */
  readonly risk: Estimate;
}

/** Pipes that were sampled together, and so may be alike: how many players came to them, and how many died there. */
interface Batch {
  readonly run: number;
  pipes: number;
  exposed: number;
  died: number;
}

/** After the start or a change, this many pipes each have a tier of their own, since the player comes to them differently. */
export const SETTLING_PIPES = 2;

/** Deaths and exposure by the index of the pipe, pooled over sampled runs, as an actuary pools them by age. */
export class LifeTable {
  /** How many pipes have been recorded. */
  pipes = 0;
  private readonly firsts: number[];
  private readonly batches: Batch[][];

  /**
   * @param changes The indexes of the pipes at which the game starts or changes.
   * @param batchPipes How many pipes in a row count as one sample.
   */
  constructor(
    changes: readonly number[],
    private readonly batchPipes: number,
  ) {
    const firsts = changes.flatMap((change) =>
      Array.from({ length: SETTLING_PIPES + 1 }, (_, later) => change + later),
    );
    this.firsts = [...new Set(firsts)].sort((a, b) => a - b);
    this.batches = this.firsts.map(() => []);
  }

  /** The index of the first pipe of the long run. */
  get settled(): number {
    return this.firsts.at(-1)!;
  }

  /** Notes that `exposed` players came to a pipe of a run, and that a share `risk` of them died. */
  record(run: number, pipe: number, exposed: number, risk: number): void {
    const batches = this.batches[this.tierOf(pipe)]!;
    let batch = batches.at(-1);
    if (batch?.run !== run || batch.pipes === this.batchPipes)
      batches.push((batch = { run, pipes: 0, exposed: 0, died: 0 }));
    batch.pipes++;
    batch.exposed += exposed;
    batch.died += exposed * risk;
    this.pipes++;
  }

  /** A tier that nobody came to is taken to be like the one before it. */
  tiers(): Tier[] {
    let risk: Estimate = { value: 1, error: 0 };
    return this.firsts.map((first, tier) => {
      risk = ratioOf(this.batches[tier]!) ?? risk;
      return { first, end: this.firsts[tier + 1] ?? Infinity, risk };
    });
  }

  private tierOf(pipe: number): number {
    return firstThat((tier) => this.firsts[tier + 1]! > pipe, 0, this.firsts.length - 1);
  }
}

/** The ratio estimator of survey sampling. One batch alone says nothing of its error, which is then taken to be large. */
function ratioOf(batches: readonly Batch[]): Estimate | undefined {
  const sum = (term: (batch: Batch) => number): number => batches.reduce((total, batch) => total + term(batch), 0);
  const exposed = sum((batch) => batch.exposed);
  if (exposed === 0) return undefined;
  const value = sum((batch) => batch.died) / exposed;
  const { length } = batches;
  if (length === 1) return { value, error: value * (1 - value) };
  const squares = sum((batch) => (batch.died - value * batch.exposed) ** 2);
  return { value, error: Math.sqrt((squares * length) / (length - 1)) / exposed };
}
