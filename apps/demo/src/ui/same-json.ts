/** For values that a library has put in its one form, so that the order of keys is fixed. */
export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
