// Stratified sampling. In an easy game most deaths come at the steepest climbs and dives and at the narrowest gaps, of
// which a few dozen pipes may hold none. Pipes are cheap to deal and dear to fly, so many are dealt and sorted into strata.
import type { Game } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { type Deal, dealerOf, type Segment } from './segments';

/** Batches of pipes that are about equally extreme in one way. */
export interface Stratum {
  /** Its share of all batches. */
  readonly weight: number;
  /** The most extreme first. */
  readonly batches: readonly Deal[];
  /** The stratum that is next less extreme. The commonest has none. */
  readonly milder: Stratum | undefined;
}

/** Neighbouring pipes share a top, so they are not independent samples. Batches of this many nearly are. */
const BATCH_PIPES = 4;
/** The shares of all batches that are at least as extreme as those of each stratum, from the common to the rare. */
const RARITIES = [0.12, 0.03, 0.008, 0.002];
/** The few pipes that settle need no rare strata, only an even spread. */
const SETTLING_LEVELS = 40;
const MOST_PIPES_A_LEVEL = 2000;

/** The strata of about so many pipes of a segment, each after the one that is milder. */
export function strataOf(game: Game, segment: Segment, seed: number, pipes: number): Stratum[] {
  const deal = dealerOf(game, segment, seed, MOST_PIPES_A_LEVEL);
  const batches: Deal[] = [];
  // A short segment adds little to any score, and each of its levels costs as much to deal as a hundred pipes.
  const wanted = Math.min(pipes, 100 * (segment.end - segment.first)) / BATCH_PIPES;
  while (batches.length < (segment.isSettling ? SETTLING_LEVELS : wanted)) {
    const { level, first, end } = deal();
    for (let from = first; from < end; from += BATCH_PIPES)
      batches.push({ level, first: from, end: Math.min(end, from + BATCH_PIPES) });
  }
  const features = batches.map(featuresOf);
  const sorted = features[0]!.map((_, kind) => Float64Array.from(features, (values) => -values[kind]!).sort());
  const ranked = batches.map((batch, index) => {
    const shares = sorted.map((values, kind) => {
      return firstThat((at) => values[at]! > -features[index]![kind]!, 0, values.length) / values.length;
    });
    // A narrow gap also makes for a steep way to it, which is the lesser danger.
    const rarity = shares.at(-1)! <= RARITIES[0]! ? shares.at(-1)! : Math.min(...shares);
    return { batch, rarity, kind: shares.lastIndexOf(rarity) };
  });
  ranked.sort((a, b) => a.rarity - b.rarity);

  const strata: Stratum[] = [];
  const add = (members: typeof ranked, milder?: Stratum): Stratum | undefined => {
    if (members.length === 0) return milder;
    strata.push({ weight: members.length / ranked.length, batches: members.map(({ batch }) => batch), milder });
    return strata.at(-1);
  };
  const rarities = segment.isSettling ? [] : RARITIES;
  const common = add(ranked.filter(({ rarity }) => rarity > (rarities[0] ?? 0)));
  for (const kind of sorted.keys()) {
    rarities.reduce((milder, most, band) => {
      const least = rarities[band + 1] ?? 0;
      return add(
        ranked.filter((one) => one.kind === kind && one.rarity <= most && one.rarity > least),
        milder,
      );
    }, common);
  }
  return strata;
}

/** Its steepest climb, its steepest dive and its narrowest gap, each the greater the harder. */
function featuresOf({ level: { pipes, cosmo }, first, end }: Deal): number[] {
  let [climb, dive, gap] = [-Infinity, -Infinity, Infinity];
  for (let index = first; index < end; index++) {
    const [last = { position: cosmo.x, topHeight: cosmo.y, gap: 0 }, pipe] = [pipes[index - 1], pipes[index]!];
    const way = Math.abs(pipe.position - last.position) || 1;
    const shift = pipe.topHeight + pipe.gap / 2 - (last.topHeight + last.gap / 2);
    [climb, dive] = [Math.max(climb, -shift / way), Math.max(dive, shift / way)];
    gap = Math.min(gap, pipe.gap);
  }
  return [climb, dive, -gap];
}
