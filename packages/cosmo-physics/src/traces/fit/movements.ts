// The general form of a motion: each movement opens with moves of its own, as a hop or a timed climb does, and then falls
// by one law, which also foretells falls that are longer than any recorded. Ranges of velocity are pulled back through the
// law from the end of each movement, for as long as they hold.
import { type Moves, type MovesSeen, type Origin, ORIGINS } from './moves-seen';
import { ALL_DIGITS, RATES, roundestIn, type Typed } from './round-numbers';

type Range = readonly [least: number, most: number];

/** How a game turns a velocity into a move, and which velocities give some moves. */
export interface Rounding {
  readonly round: (velocity: number) => number;
  readonly range: (moves: Moves) => Range;
}

/** A frame turns a velocity v into the least of `keeps` × v + `gravity` and `cap`. A steady fall keeps nothing. */
export interface Fall {
  readonly keeps: number;
  readonly gravity: number;
  readonly cap: number;
}

export interface Movements {
  readonly fall: Fall;
  readonly rounding: Rounding;
  /** The velocities that each movement begins with. The fall goes on from the last. */
  readonly openings: Readonly<Record<Origin, readonly number[]>>;
  /** How many digits it takes to type all that. */
  readonly digits: number;
}

/** Adding a velocity to y sheds the error that it has gathered, which is less than this. */
const HAIR = 1e-9;
/** Of a game that keeps whole pixels, as one built on pygame's Rect does. */
export const WHOLE_ROUNDINGS: readonly Rounding[] = [
  { round: (velocity) => Math.floor(velocity + HAIR), range: ({ least }) => [least - HAIR, least + 1] },
  {
    round: Math.trunc,
    range: ({ least }) => [least > 0 ? least - HAIR : least - 1, least < 0 ? least + HAIR : least + 1],
  },
  { round: (velocity) => Math.round(velocity + HAIR), range: ({ least }) => [least - 0.5 - HAIR, least + 0.5] },
  { round: Math.floor, range: ({ least }) => [least - HAIR, least + 1] },
  { round: (velocity) => Math.ceil(velocity - HAIR), range: ({ least }) => [least - 1, least + HAIR] },
];
/** The roundest number in a range may lie on its open end, or be ruled out by another part of the recording. */
const ROUNDEST_TRIED = 3;
const TYPED_DIGITS = 3;
/** Any law goes through a few moves. */
const LEAST_FALL = 4;

/** Of a game that does not round, in a log whose moves are off by up to `noise`. */
export function unrounded(noise: number): Rounding {
  return { round: Number, range: ({ least, most }) => [most - noise, least + noise] };
}

export function nextVelocity({ keeps, gravity, cap }: Fall, velocity: number): number {
  return Math.min(keeps * velocity + gravity, cap);
}

/** The round constants that move as was `seen`. */
export function movementsOf(seen: MovesSeen, rounding: Rounding): Movements[] {
  const lists = ORIGINS.map((origin) =>
    Array.from(seen[origin], (moves): Range => (moves ? rounding.range(moves) : [-Infinity, Infinity])),
  );
  if (lists.flat().some(([least, most]) => least > most) || seen.tap.length === 0) return [];
  // Moves that were seen only once could be anything, such as a crash.
  const mostOwnMoves = [...seen.tap, undefined].findIndex((moves) => (moves?.count ?? 0) < 2);
  return RATES.flatMap((rate) =>
    fallsOf(lists, rate).flatMap(({ digits, ...fall }) => {
      const found = lists.map((ranges) => openingOf(ranges, fall, rounding, rate, mostOwnMoves));
      const longestFall = Math.max(...lists.map((ranges, at) => ranges.length - (found[at]?.length ?? 0) + 1));
      if (longestFall < LEAST_FALL || found.some((opening) => !opening)) return [];
      const [start = [], tap = [], stop = []] = found.map((opening) => opening!.map(({ value }) => value));
      // Nor may the start have more moves of its own than a tap, or a wait for the game to begin would pass for flight.
      if (Math.max(start.length, stop.length) > tap.length) return [];
      const typed = found.flat().reduce((sum, velocity) => sum + 1 + velocity!.digits, digits);
      // A tap in the first row hides the start, which then has the velocity that the tap gives.
      const openings = {
        start: seen.start.length === 0 && tap.length === 1 && fall.keeps > 0 ? tap : start,
        tap,
        stop,
      };
      return { fall, rounding, openings, digits: typed };
    }),
  );
}

function roundest([least, most]: Range, scale: number): Typed[] {
  return roundestIn(least, most, scale, ROUNDEST_TRIED);
}

/** Laws that the ends of the movements may follow: a steady fall, gravity, and gravity with drag. */
function fallsOf(lists: readonly (readonly Range[])[], rate: number): (Fall & { digits: number })[] {
  const ends = lists.flatMap((ranges) => ranges.slice(-1));
  const fastest = ends.reduce((most, range) => (range[0] > most[0] ? range : most));
  const caps = roundest(fastest, rate).filter(({ value }) => value > 0);
  const laws = lists.flatMap((ranges) => {
    const free = ranges.slice(0, ranges.findLastIndex(([least, most]) => (least + most) / 2 < fastest[0]) + 1);
    const slopes = [free, ranges]
      .map(slopesThrough)
      .flatMap((range) => (range[0] > 0 ? roundest(range, rate * rate) : []));
    const [first = NaN, second = NaN, third = NaN] = free.slice(1, 4).map(([least, most]) => (least + most) / 2);
    const keeps = Number(((third - second) / (second - first)).toPrecision(6));
    const dragged = { keeps, gravity: Number((second - keeps * first).toPrecision(9)), digits: ALL_DIGITS };
    return [
      ...slopes.map(({ value, digits }) => ({ keeps: 1, gravity: value, digits })),
      ...(keeps > 0 && keeps < 1 ? [dragged] : []),
    ];
  });
  const distinct = new Map(laws.filter(({ gravity }) => gravity > 0).map((law) => [law.gravity, law]));
  return [
    ...caps.map(({ value, digits }) => ({ keeps: 0, gravity: value, cap: value, digits })),
    ...[...distinct.values()].flatMap((law) =>
      [{ value: Infinity, digits: 0 }, ...caps].map((cap) => ({
        ...law,
        cap: cap.value,
        digits: law.digits + cap.digits,
      })),
    ),
  ];
}

/** The slopes of a line through as many of the last ranges as one can pass, which stand one step apart. */
function slopesThrough(ranges: readonly Range[]): Range {
  let slopes: Range = [0, Infinity];
  for (let earlier = ranges.length - 2; earlier >= 0; earlier--) {
    let [least, most] = slopes;
    for (let later = earlier + 1; later < ranges.length; later++) {
      least = Math.max(least, (ranges[later]![0] - ranges[earlier]![1]) / (later - earlier));
      most = Math.min(most, (ranges[later]![1] - ranges[earlier]![0]) / (later - earlier));
    }
    if (least > most) break;
    slopes = [least, most];
  }
  return slopes;
}

/** The shortest opening from which the fall goes through all the other ranges. One that was not seen begins at rest. */
function openingOf(
  ranges: readonly Range[],
  fall: Fall,
  rounding: Rounding,
  rate: number,
  mostOwnMoves: number,
): Typed[] | undefined {
  const { keeps, gravity, cap } = fall;
  let [from, [least, most]] = [Math.max(0, ranges.length - 1), ranges.at(-1) ?? [-Infinity, Infinity]];
  for (; from > 0 && least <= cap && (keeps > 0 || cap <= most); from--) {
    const [low, high] = ranges[from - 1]!;
    const before = [keeps ? (least - gravity) / keeps : low, cap <= most ? high : (most - gravity) / keeps];
    if (Math.max(low, before[0]!) > Math.min(high, before[1]!)) break;
    [least, most] = [Math.max(low, before[0]!), Math.min(high, before[1]!)];
  }
  const isIn = ([low, high]: Range, velocity: number): boolean => {
    const move = rounding.round(velocity);
    const [ownLow, ownHigh] = rounding.range({ least: move, most: move, count: 1 });
    return (ownLow + ownHigh) / 2 >= low && (ownLow + ownHigh) / 2 <= high;
  };
  const holds = ({ value }: Typed): boolean =>
    ranges.slice(from).every((range, step) => isIn(range, step === 0 ? value : (value = nextVelocity(fall, value))));
  // A velocity is typed as it is before gravity acts on it, or after. The two differ in their last bits.
  const typedBefore = keeps === 1 ? roundest([least - gravity, most - gravity], rate) : [];
  const afterGravity = [{ value: 0, digits: 0 }, ...typedBefore].map(({ value, digits }) => ({
    value: nextVelocity(fall, value),
    digits,
  }));
  const last = [...afterGravity, ...roundest([least, most], rate)].sort((a, b) => a.digits - b.digits).find(holds);
  if (!last || from > mostOwnMoves) return undefined;
  // A move that was computed, and not typed, is best taken from the middle of its range, since errors add up.
  const own = ranges.slice(0, from).map((range) => {
    const typed = roundest(range, rate).find(({ value, digits }) => digits <= TYPED_DIGITS && isIn(range, value));
    return typed ?? { value: (range[0] + range[1]) / 2, digits: TYPED_DIGITS };
  });
  return own.every(({ value }) => Number.isFinite(value)) ? [...own, last] : undefined;
}
