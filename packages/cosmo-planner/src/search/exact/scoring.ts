import { LOST } from './steps';

/** What the backward search works out for each state. More is better. */
export interface Scoring {
  /** The score of having reached the horizon. */
  readonly won: number;
  /** What each launch takes off. */
  readonly launchCost: number;
  /** Whether a launch counts only as one of `won` frames in a row that all win by launching. */
  readonly countsRuns: boolean;
}

/** Whether the horizon can be reached. */
export const SURVIVAL: Scoring = { won: 1, launchCost: 0, countsRuns: false };

/** With how few launches it can. */
export const FEWEST_LAUNCHES: Scoring = { won: 2 ** 30, launchCost: 1, countsRuns: false };

/**
 * Whether it can when each tap lands in any of `frames` frames in a row. A state wins if waiting does, or if it starts a
 * fall whose first `frames` states each win by launching. A lesser score is the length of such a run so far.
 */
export function tapWindowOf(frames: number): Scoring {
  return { won: frames, launchCost: 0, countsRuns: true };
}

/** The score of a state, from those of waiting and of launching in it. */
export function choose({ won, launchCost, countsRuns }: Scoring, waiting: number, launching: number): number {
  if (countsRuns) return waiting === won ? won : launching === won ? waiting + 1 : LOST;
  return launching - launchCost > waiting ? launching - launchCost : waiting;
}
