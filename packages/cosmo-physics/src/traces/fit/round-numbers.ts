/** Constants are typed per frame, or per second at one of these rates. */
export const RATES = [1, 60, 30, 50, 120, 144];
/** The digits of a number that nobody typed. */
export const ALL_DIGITS = 15;

/** A number per frame, and how many digits it takes to type. */
export interface Typed {
  readonly value: number;
  readonly digits: number;
}

/** Ever closer round numbers, from 0 on, for a value that is typed at `scale` times its size. */
export function* roundings(value: number, scale = 1): Generator<Typed> {
  yield { value: 0, digits: 0 };
  for (let digits = 1, last = 0; digits <= ALL_DIGITS; digits++) {
    const typed = Number((value * scale).toPrecision(digits));
    if (typed !== last) yield { value: typed / scale, digits };
    last = typed;
  }
}

/** The `count` roundest numbers from `least` to `most`, in order. */
export function roundestIn(least: number, most: number, scale = 1, count = ALL_DIGITS): Typed[] {
  const found: Typed[] = [];
  for (const typed of roundings((least + most) / 2, scale)) {
    if (least <= typed.value && typed.value <= most && found.push(typed) === count) break;
  }
  return found;
}
