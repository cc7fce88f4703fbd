/** Median milliseconds of one call of `work`, which is repeated for `budgetMs` and at least once. */
export function medianMs(work, budgetMs = 300) {
  const samples = [];
  const deadline = performance.now() + budgetMs;
  do {
    samples.push(elapsedMs(work));
  } while (performance.now() < deadline);
  return median(samples);
}

/**
 * Mean milliseconds of processor time for one call of `work`, garbage collection included. On a busy machine a short call
 * escapes interruptions that a long one cannot, so times by the clock would flatter the quicker of two.
 */
export function processorMs(work, budgetMs = 300) {
  const start = process.cpuUsage();
  for (let calls = 1; ; calls++) {
    work();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= 1000 * budgetMs) return (user + system) / 1000 / calls;
  }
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
