// Games that round y in each frame, as one built on pygame's Rect does. Each step then moves by a rounded velocity,
// which a motion table can say and gravity cannot.
import { MAX_MOTION_ROWS } from '../../input/limits';
import { RATES, roundestIn } from './round-numbers';
import type { Samples } from './samples';
import type { Sketch } from './sketch';
import { MOST_MOVING_FIRST, type Quirky, tableOf } from './tables';
import type { MotionGuess } from './trial';

/** A way to round a velocity, and the velocities that it rounds to a given move. */
interface Rounding {
  readonly round: (velocity: number) => number;
  readonly range: (move: number) => readonly [least: number, most: number];
}

interface Constants extends Quirky {
  readonly digits: number;
}

/** Adding a velocity to y sheds the error that it has gathered, which is less than this. */
const HAIR = 1e-9;
const ROUNDINGS: readonly Rounding[] = [
  { round: (velocity) => Math.floor(velocity + HAIR), range: (move) => [move, move + 1] },
  { round: Math.trunc, range: (move) => [move > 0 ? move : move - 1, move < 0 ? move : move + 1] },
  { round: (velocity) => Math.round(velocity + HAIR), range: (move) => [move - 0.5, move + 0.5] },
  { round: Math.floor, range: (move) => [move, move + 1] },
  { round: (velocity) => Math.ceil(velocity - HAIR), range: (move) => [move - 1, move] },
];
/** The roundest number in a range may lie on its open end, or be ruled out by another part of the recording. */
const ROUNDEST_TRIED = 3;
/** A table takes milliseconds to build. */
const MOST_TABLES = 12;

/** The tables, from round constants, that move as the recording does from its start and after each launch. */
export function* wholeMotions(samples: Samples, sketch: Sketch): Generator<MotionGuess> {
  const seen = samples.grain === 1 ? movesSeen(samples, sketch) : undefined;
  if (!seen) return;
  const found = ROUNDINGS.flatMap((rounding) => RATES.flatMap((rate) => constantsFor(seen, sketch, rounding, rate)));
  const keyOf = ({ round, ...constants }: Constants): string =>
    JSON.stringify([ROUNDINGS.findIndex((rounding) => rounding.round === round), { ...constants, digits: 0 }]);
  const distinct = new Map<string, Constants>();
  for (const constants of found.sort((a, b) => a.digits - b.digits)) {
    if (distinct.size < MOST_TABLES && !distinct.has(keyOf(constants))) distinct.set(keyOf(constants), constants);
  }
  const roundest = [...distinct.values()];
  const movingFirst = roundest.slice(0, MOST_MOVING_FIRST).map((constants) => ({ ...constants, movesFirst: true }));
  for (const constants of [...roundest, ...movingFirst]) {
    const table = tableOf(constants, samples);
    if (table) yield { ...table, starts: [samples.heights[0]!], digits: constants.digits };
  }
}

interface MovesSeen {
  readonly fromStart: readonly number[];
  readonly fromLaunch: readonly number[];
}

/** Undefined if two launches differ, as they do where only the log is rounded. */
function movesSeen({ moves }: Samples, { launches, isFree }: Sketch): MovesSeen | undefined {
  const [fromStart, fromLaunch] = [[] as number[], [] as number[]];
  let [list, since]: [number[] | undefined, number] = [fromStart, 0];
  for (const [step, move] of moves.entries()) {
    if (launches[step]) [list, since] = [fromLaunch, 0];
    if (!isFree[step]) list = undefined;
    if (list && (list[since++] ??= move) !== move) return undefined;
  }
  return fromLaunch.length > 1 && fromLaunch.length < MAX_MOTION_ROWS ? { fromStart, fromLaunch } : undefined;
}

function constantsFor(seen: MovesSeen, { lag, fastest }: Sketch, rounding: Rounding, rate: number): Constants[] {
  const roundest = ([least, most]: readonly [number, number], scale: number): ReturnType<typeof roundestIn> =>
    roundestIn(least - HAIR, most + HAIR, scale).slice(0, ROUNDEST_TRIED);
  // The fastest move may be capped, so it bounds its velocity only from below.
  const rangesOf = (moves: readonly number[]): (readonly [number, number])[] =>
    moves.map((move) => [rounding.range(move)[0], move === fastest ? Infinity : rounding.range(move)[1]]);
  const upToCap = (moves: readonly number[]): readonly number[] =>
    moves.slice(0, moves.indexOf(fastest) + 1 || undefined);
  const [launched, started] = [rangesOf(upToCap(seen.fromLaunch)), rangesOf(upToCap(seen.fromStart))];

  const found: Constants[] = [];
  for (const { value: gravity, digits } of roundest(slopesThrough(launched), rate * rate)) {
    const caps = [
      { value: Infinity, digits: 0 },
      { value: fastest, digits: String(fastest).length },
    ];
    const starts = [{ value: 0, digits: 0 }, ...roundest(originsOf(started, gravity, 1), rate)];
    for (const isInstant of lag === 0 ? [false, true] : [false]) {
      for (const bounce of roundest(originsOf(launched, gravity, isInstant ? 0 : 1), rate)) {
        for (const cap of caps) {
          const fits = (moves: readonly number[], first: number): boolean => {
            let velocity = first;
            return moves.every((move, step) => {
              velocity = Math.min(velocity + (step > 0 ? gravity : 0), cap.value);
              return rounding.round(velocity) === move;
            });
          };
          const start = starts.find(({ value }) => fits(seen.fromStart, value + gravity));
          if (!start || gravity <= 0 || !fits(seen.fromLaunch, bounce.value + (isInstant ? 0 : gravity))) continue;
          found.push({
            round: rounding.round,
            gravity,
            bouncePower: bounce.value,
            bounce: lag === 1 ? 'delayed' : isInstant ? 'instant' : 'immediate',
            velocity: start.value,
            cap: cap.value,
            digits: digits + bounce.digits + cap.digits + start.digits,
          });
        }
      }
    }
  }
  return found;
}

/** The least and the greatest slope of a line through all the ranges, which stand one step apart. */
function slopesThrough(ranges: readonly (readonly [number, number])[]): [number, number] {
  let [least, most] = [0, Infinity];
  ranges.forEach(([low, high], later) => {
    for (let earlier = 0; earlier < later; earlier++) {
      least = Math.max(least, (low - ranges[earlier]![1]) / (later - earlier));
      most = Math.min(most, (high - ranges[earlier]![0]) / (later - earlier));
    }
  });
  return [least, most];
}

/** Where such a line may be, `lead` steps before the first range. */
function originsOf(ranges: readonly (readonly [number, number])[], slope: number, lead: number): [number, number] {
  const ends = (side: 0 | 1): number[] => ranges.map((range, step) => range[side] - (step + lead) * slope);
  return [Math.max(...ends(0)), Math.min(...ends(1))];
}
