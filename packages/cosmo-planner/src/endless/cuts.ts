// Where to split the tops into bands. A band is open only where all its pipes are, so it costs the gap its own width.
import type { EndlessGame } from '../model/endless/endless-game';
import { topsAfter } from '../model/endless/stages';

/** Bands are not split once they are this thin, in pixels. */
const THINNEST_BAND = 1 / 4;
/** The longest jumps are the hardest, so the two outer parts are split again, at these shares of their width. */
const OUTER_SHARES = [1 / 4, 1 / 16];
/** The most tops of one stage in a sample. */
const MOST_SAMPLED = 32;

/** Ever finer cuts. */
export function* cutsToTry(game: EndlessGame): Generator<number[]> {
  const span = game.tops.greatest - game.tops.least;
  const count = [...new Set(game.stages.map(({ tops }) => tops))].reduce((sum, tops) => sum + tops.count, 0);
  for (let parts = 1, bands = 0; ; parts *= 2) {
    const cuts = cutsInto(game, parts);
    if (cuts.length > bands) yield cuts;
    bands = cuts.length;
    if (bands >= count || span / parts <= THINNEST_BAND * game.course.pixel) return;
  }
}

/** Cuts into about so many equal parts, each at a top that the game draws. */
export function cutsInto({ tops, stages }: EndlessGame, parts: number): number[] {
  const width = (tops.greatest - tops.least) / parts;
  const edges = Array.from({ length: parts - 1 }, (_, part) => tops.least + width * (part + 1));
  for (const share of parts > 2 ? OUTER_SHARES : [])
    edges.push(tops.least + width * share, tops.greatest - width * share);
  const all = [...new Set(stages.map((stage) => stage.tops))];
  const drawnUpTo = (edge: number): number =>
    all.reduce((most, draws) => (draws.least <= edge ? Math.max(most, draws.upTo(edge)) : most), tops.least);
  return ascending([...edges.map(drawnUpTo), tops.greatest]);
}

/** The tops at the ends of so many equal parts, and those by which a limited jump gets from one extreme to the other. */
export function sampleCuts({ stages }: EndlessGame, parts: number): number[] {
  const cuts: number[] = [];
  for (const stage of [stages[0]!, stages.at(-1)!]) {
    const { tops } = stage;
    for (let top = tops.least, count = 0; top < tops.greatest && count < MOST_SAMPLED; count++) {
      cuts.push(top);
      top = topsAfter(stage, top).greatest;
    }
    for (let part = 1; part < parts; part++)
      cuts.push(tops.upTo(tops.least + ((tops.greatest - tops.least) * part) / parts));
    cuts.push(tops.greatest);
  }
  return ascending(cuts);
}

function ascending(values: number[]): number[] {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return [...new Set(values.map((value) => value + 0))].sort((a, b) => a - b);
}
