// The mode of the posterior, on a grid. The priors are wide, and only keep a handful of scores from giving a wild audience.
import { CosmoError, type GameInput } from '@games/cosmo-physics';
import { check, integerFrom } from '@games/internal';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/read';
import { aControl, aSeed, checkOptions, limitRules } from '../input/options';
import type { Audience } from './audience';
import type { PlayerOptions } from './options';
import { Ladder, PRECISIONS, sharesOf } from './sample/ladder';

/** Options of `calibrate`. */
export interface CalibrateOptions extends SearchLimits, Pick<PlayerOptions, 'control'> {
  /** As in `forecast`. */
  readonly seed?: number | undefined;
}

/** The most scores that `calibrate` takes, and the greatest. */
export const MAX_SCORES = 1_000_000;

const aScore = integerFrom(0, MAX_SCORES);

/** Each number's values to try, and its prior: log-normal, about what the public records were fitted with. */
const GRID = {
  precisionMs: { values: PRECISIONS.filter((ms) => ms >= 15 && ms <= 300), usual: 60, doubt: 0.7 },
  spread: { values: [0.1, 0.15, 0.2, 0.27, 0.35, 0.45, 0.55, 0.7], usual: 0.35, doubt: 0.3 },
  lapse: { values: Array.from({ length: 28 }, (_, step) => 0.02 * 1.35 ** (step - 19)), usual: 0.02, doubt: 0.7 },
};
type Name = keyof typeof GRID;

/** A score may be a slip of the pen, or a cheat, so none counts as less likely than this. */
const LEAST_CHANCE = 1e-9;
/** Scores above this are taken in bins a tenth wide, which bounds the work. */
const LAST_SINGLE_SCORE = 40;
/** Beyond this many, scores show the model's own error and not the audience, so the range gets no narrower. */
const TELLING_SCORES = 400;
/** The scores are not this game's if the best audience is this far from them, beyond what so few scores stray by chance. */
const [FARTHEST, CHANCE_DISTANCE] = [0.25, 1.63];

/**
 * The audience that makes these scores most likely, for `forecast` and `tune` to use on another version of the game.
 * Give the score of every attempt, the zeros too. Twenty tell the precision to about 15%.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { calibrate } from '@games/cosmo-planner/people';
 *
 * const audience = calibrate(games['flappy-bird-gymnasium'], [0, 3, 1, 7, 2, 0, 12, 4, 1, 5]);
 * console.log(audience.scores, audience.precisionMs < 78); // 10 true
 * ```
 */
export function calibrate(game: GameInput, scores: readonly number[], options: CalibrateOptions = {}): Audience {
  const checked = checkOptions(options, { seed: aSeed, control: aControl, ...limitRules });
  const bins = binsOf(scores);
  const ladder = new Ladder(readGame(game), checked.control === 'hold', checked.seed ?? 1);
  const rungs = ladder.measureFor(sharesOf(GRID.precisionMs.values[0]!, GRID.spread.usual), new Budget(checked));
  const edges = bins.flatMap(({ least, end }) => [least, end]);
  const chances = edges.map((score) => ladder.chancesOf(score, 0, rungs));
  const kept = GRID.lapse.values.map((lapse) => edges.map((score) => (1 - lapse) ** score));
  const weight = Math.min(1, TELLING_SCORES / scores.length);

  const trials = GRID.precisionMs.values.flatMap((precisionMs) =>
    GRID.spread.values.flatMap((spread) => {
      const shares = sharesOf(precisionMs, spread);
      const unlapsed = chances.map((row) => row.reduce((sum, chance, index) => sum + chance * shares[index]!, 0));
      return GRID.lapse.values.map((lapse, at) => {
        const reach = (edge: number): number => unlapsed[edge]! * kept[at]![edge]!;
        const trial = { precisionMs, spread, lapse };
        const likelihood = bins.reduce(
          (sum, { count }, bin) => sum + count * Math.log(reach(2 * bin) - reach(2 * bin + 1) + LEAST_CHANCE),
          0,
        );
        const prior = (name: Name): number => -0.5 * (Math.log(trial[name] / GRID[name].usual) / GRID[name].doubt) ** 2;
        return { ...trial, reach, log: weight * likelihood + prior('precisionMs') + prior('spread') + prior('lapse') };
      });
    }),
  );
  const best = trials.reduce((kept, trial) => (trial.log > kept.log ? trial : kept));
  refuseStrangers(bins, best.reach, scores.length);

  const rangeOf = (name: Name): [number, number] => {
    const { values } = GRID[name];
    const masses = new Map(values.map((value) => [value, 0]));
    for (const trial of trials) masses.set(trial[name], masses.get(trial[name])! + Math.exp(trial.log - best.log));
    let total = 0;
    const sums = [...masses.values()].map((mass) => (total += mass));
    const [low, high] = [0.05, 0.95].map((share) => values[sums.findIndex((sum) => sum >= share * total)]!);
    return [brief(Math.min(low!, best[name])), brief(Math.max(high!, best[name]))];
  };
  return {
    precisionMs: brief(best.precisionMs),
    spread: best.spread,
    lapse: brief(best.lapse),
    scores: scores.length,
    range: { precisionMs: rangeOf('precisionMs'), spread: rangeOf('spread'), lapse: rangeOf('lapse') },
  };
}

const brief = (value: number): number => Number(value.toPrecision(2));

/** How many scores are from `least` up to `end`. */
interface Bin {
  readonly least: number;
  readonly end: number;
  readonly count: number;
}

function binsOf(scores: readonly number[]): Bin[] {
  const isList: boolean = Array.isArray(scores);
  if (!isList || scores.length === 0 || scores.length > MAX_SCORES) {
    throw CosmoError.forValue('invalid-option', 'scores', `a list of 1 to ${MAX_SCORES} scores`, scores);
  }
  const counts = new Map<number, number>();
  const endOf = (least: number): number => (least < LAST_SINGLE_SCORE ? least + 1 : Math.ceil(1.1 * least));
  for (const [index, score] of scores.entries()) {
    check(CosmoError, aScore, score, 'invalid-option', `scores[${index}]`);
    let least = Math.min(score, LAST_SINGLE_SCORE);
    while (endOf(least) <= score) least = endOf(least);
    counts.set(least, (counts.get(least) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a - b).map(([least, count]) => ({ least, end: endOf(least), count }));
}

/** The Kolmogorov-Smirnov test, with room for the model's own error. */
function refuseStrangers(bins: readonly Bin[], reach: (edge: number) => number, total: number): void {
  let left = total;
  for (const [bin, { least, count }] of bins.entries()) {
    const [seen, after] = [left / total, (left -= count) / total];
    const off = Math.max(Math.abs(seen - reach(2 * bin)), Math.abs(after - reach(2 * bin + 1)));
    if (off <= FARTHEST + CHANCE_DISTANCE / Math.sqrt(total)) continue;
    const found = `${Math.round(100 * seen)}% that reach ${least}, which no audience explains: check the game, and count one point a pipe`;
    throw new CosmoError('invalid-option', 'scores', 'the score of every attempt in this game, the zeros too', found);
  }
}
