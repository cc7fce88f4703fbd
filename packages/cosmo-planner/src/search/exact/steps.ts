// A step list gives each height a score. It is stored flat as bound, score, bound, score, with rising bounds: a score
// holds from its bound up to, but without, the next. Before the first bound and after the last, the score is `LOST`.

export const LOST = 0;

/** The index just after the last step, of the list from `start` to `end`, whose bound is at most `y`. */
export function stepsUpTo(steps: Float64Array, start: number, end: number, y: number): number {
  let low = start >> 1;
  let high = end >> 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (steps[2 * middle]! <= y) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

export function scoreIn(steps: Float64Array, start: number, end: number, y: number): number {
  const after = stepsUpTo(steps, start, end, y);
  return after > start ? steps[after - 1]! : LOST;
}

/** Moves the start (`side` -1) or the end (1) of a win in a frame outward. */
export type Widener = (bound: number, side: number, frame: number) => number;

/** Widens the wins of a list of wins and losses. Returns its new end. */
export function widen(steps: Float64Array, start: number, end: number, frame: number, widener: Widener): number {
  let size = start;
  for (let index = start; index < end; index += 4) {
    const from = widener(steps[index]!, -1, frame);
    const to = widener(steps[index + 2]!, 1, frame);
    if (size === start || from > steps[size - 2]!) {
      steps[size] = from;
      size += 4;
    }
    steps[size - 2] = to;
  }
  return size;
}
