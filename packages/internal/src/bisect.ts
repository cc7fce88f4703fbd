/** The first whole number from `least` up to `end` that passes a test, which all later ones pass too. `end` if none does. */
export function firstThat(test: (index: number) => boolean, least: number, end: number): number {
  while (least < end) {
    const middle = Math.floor((least + end) / 2);
    if (test(middle)) end = middle;
    else least = middle + 1;
  }
  return end;
}

/** `firstThat`, in fewer tests if the answer is near `least`. */
export function firstFromBelow(test: (index: number) => boolean, least: number, end: number): number {
  for (let leap = 1; least + leap <= end; least += leap, leap *= 2) {
    if (test(least + leap - 1)) return firstThat(test, least, least + leap - 1);
  }
  return firstThat(test, least, end);
}
