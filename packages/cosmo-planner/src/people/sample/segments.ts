// A game's pipes, by their index, in stretches that are each taken to be equally deadly throughout.
import { type Game, type Level, MAX_FRAMES, sampleLevel } from '@games/cosmo-physics';
import { mersenne } from 'pure-rand/generator/mersenne';
import { readLevel } from '../../input/read';
import { Draws } from '../../model/endless/draws';
import { type Period, periodsOf, withPeriods } from '../../model/endless/periods';

/** The pipes from `first` up to `end`, which is Infinity for the last. */
export interface Segment {
  readonly first: number;
  readonly end: number;
  /** Whether each of its pipes has a risk of its own, since players come to them from the start or from another stage. */
  readonly isSettling: boolean;
}

const SETTLING_PIPES = 2;
/** A ramp with more changes than this is sampled in segments that each end this many times as far in as they begin. */
const [MOST_CHANGES, GROWTH] = [8, 1.6];
/** A level is dealt with this many pipes before and after those that are measured. */
const [LEAD_PIPES, TRAILING_PIPES] = [3, 2];

export function segmentsOf(game: Game): Segment[] {
  const changes = periodsOf(game).map(({ after }) => after);
  const isRamp = changes.length > MOST_CHANGES + 1;
  const settling = isRamp ? [0] : changes;
  const firsts = new Set(
    settling.flatMap((change, index) => [change, Math.min(change + SETTLING_PIPES, settling[index + 1] ?? Infinity)]),
  );
  let last = SETTLING_PIPES;
  for (const change of isRamp ? changes : [])
    if (change >= GROWTH * last || change === changes.at(-1)) firsts.add((last = change));
  const sorted = [...firsts].sort((a, b) => a - b);
  return sorted.map((first, index) => ({
    first,
    end: sorted[index + 1] ?? Infinity,
    isSettling: settling.includes(first),
  }));
}

/** A level whose pipes from `first` up to `end` are drawn as a segment's are. */
export interface Deal {
  readonly level: Level;
  readonly first: number;
  readonly end: number;
}

/**
 * Makes a function that deals one level of a segment after another. The same seed gives the same levels. A segment of more
 * than `mostPipes` is shrunk to that, with each of its stages in proportion.
 */
export function dealerOf(game: Game, segment: Segment, seed: number, mostPipes: number): () => Deal {
  const first = Math.min(segment.first, LEAD_PIPES);
  const periods = periodsOf(game);
  const slowest = Math.max(...periods.map(({ spacing, pipeSpeed }) => new Draws(spacing!).greatest / pipeSpeed));
  const count = Math.max(1, Math.min(segment.end - segment.first, mostPipes, Math.floor(MAX_FRAMES / 2 / slowest)));
  const scale = segment.end < Infinity ? count / (segment.end - segment.first) : 1;
  const byIndex = new Map<number, Period>();
  for (const period of periods) {
    const offset = period.after - segment.first;
    const after = Math.max(0, first + (offset > 0 ? Math.ceil(offset * scale) : offset));
    if (period.after <= segment.end + TRAILING_PIPES) byIndex.set(after, { ...period, after });
  }
  const dealt = withPeriods(game, [...byIndex.values()]);
  const seeds = mersenne((seed + segment.first) | 0);
  return () => {
    const level = readLevel(sampleLevel(dealt, { seed: seeds.next(), pipes: first + count + TRAILING_PIPES }));
    return { level, first, end: first + count };
  };
}
