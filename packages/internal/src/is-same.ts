/** Whether two values hold the same plain data. A field that is undefined counts as absent. */
export function isSame(value: unknown, copy: unknown): boolean {
  if (typeof value !== 'object' || typeof copy !== 'object' || value === null || copy === null) return value === copy;
  if (Array.isArray(value))
    return (
      Array.isArray(copy) && value.length === copy.length && value.every((item, index) => isSame(item, copy[index]))
    );
  const [a, b] = [value as Record<string, unknown>, copy as Record<string, unknown>];
  let unmatched = 0;
  for (const key in a) {
    if (a[key] !== b[key] && !isSame(a[key], b[key])) return false;
    if (a[key] !== undefined) unmatched++;
  }
  for (const key in b) if (b[key] !== undefined) unmatched--;
  return unmatched === 0;
}
