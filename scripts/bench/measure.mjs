/** Median milliseconds of one call of `work`, which is repeated for `budgetMs` and at least once. */
export function medianMs(work, budgetMs = 300) {
  const samples = [];
  const deadline = performance.now() + budgetMs;
  do {
    samples.push(elapsedMs(work));
  } while (performance.now() < deadline);
  return median(samples);
}

/** Milliseconds of a single call of `work`. */
export function elapsedMs(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
