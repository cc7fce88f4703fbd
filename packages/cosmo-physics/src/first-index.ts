/** The first index below `count` that passes a test which all later ones pass too; `count` if there is none. */
export function firstIndex(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = low + Math.floor((high - low) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
