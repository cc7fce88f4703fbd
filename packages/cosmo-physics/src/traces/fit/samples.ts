import type { Recording } from '../read-trace';

/** A recording as a fit sees it. Step n leads from row n to row n + 1. */
export interface Samples {
  readonly heights: readonly number[];
  readonly taps: readonly boolean[];
  /** What each step adds to y. */
  readonly moves: readonly number[];
  /** The least and the greatest y. */
  readonly top: number;
  readonly bottom: number;
  /** The size of the heights, which sets that of their rounding in floating point. */
  readonly size: number;
  /** The last decimal place that the log keeps, such as 1 or 0.01; 0 if it keeps more than `MOST_DECIMALS`. */
  readonly grain: number;
}

/** Finer rounding than this is lost in that of float32. */
const MOST_DECIMALS = 6;

export function samplesOf(rows: Recording['rows']): Samples {
  const heights = rows.map(({ y }) => y);
  const top = heights.reduce((least, y) => Math.min(least, y));
  const bottom = heights.reduce((most, y) => Math.max(most, y));
  const scales = Array.from({ length: MOST_DECIMALS + 1 }, (_, decimals) => 10 ** decimals);
  const scale = scales.find((power) => heights.every((y) => Math.round(y * power) / power === y));
  return {
    heights,
    taps: rows.map(({ bounce }) => bounce),
    moves: heights.slice(1).map((y, step) => y - heights[step]!),
    top,
    bottom,
    size: Math.max(-top, bottom),
    grain: scale ? 1 / scale : 0,
  };
}

/** 0 for an empty list. */
export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

/** 0 for an empty list. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
