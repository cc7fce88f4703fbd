// Every runtime has these, but the language's own types do not.
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const performance: { now: () => number };

interface AsyncAtomics {
  waitAsync?: (words: BigInt64Array, index: number, value: bigint, ms: number) => { value: string | Promise<string> };
}

/** A mover may die between its swap and its notice, so no sleep lasts longer than this. */
const RECHECK_MS = 50;

/** Gives a function that says how long the next sleep may last: 0 or less once the time is up. */
export function sleepBudget(timeoutMs: number): () => number {
  const deadline = performance.now() + timeoutMs;
  // Rounded up, since a sleep of under a millisecond may return at once, and the waiter would spin.
  return () => Math.min(RECHECK_MS, Math.ceil(deadline - performance.now()));
}

/** Resolves when the word is no longer `seen` and a thread says so, or else after `ms`. */
export async function sleepAsync(words: BigInt64Array, seen: bigint, ms: number): Promise<void> {
  let timer: unknown;
  // The timer stands in where `waitAsync` is missing, and keeps Node running, which `waitAsync` alone does not.
  const timeout = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  const notice = (Atomics as AsyncAtomics).waitAsync?.(words, 0, seen, ms).value;
  await Promise.race([timeout, Promise.resolve(notice ?? timeout)]);
  clearTimeout(timer);
}
