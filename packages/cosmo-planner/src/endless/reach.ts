// Roughly where a flight can be. It only steers the search for a killing run, so it may cost a verdict but never make one.
import type { Bounds } from '../model/corridor';
import { nextUp } from '../model/doubles';
import type { EndlessGame } from '../model/endless/endless-game';

/** For each phase, sorted closed intervals of y, as low, high, low, high. */
export type Reach = readonly (readonly number[])[];

/** Heights this near each other are taken as joined, which keeps the lists short. */
const JOINED = 1;

export function startOf({ moves, course }: EndlessGame): Reach {
  return moves.velocities.map((_, phase) => (phase === moves.start ? [course.startY, course.startY] : []));
}

/** How much room is left: 0 only if there is none. */
export function roomIn(reach: Reach): number {
  let room = 0;
  for (const list of reach) {
    for (let index = 0; index < list.length; index += 2) room += list[index + 1]! - list[index]! + JOINED;
  }
  return room;
}

/** A function that plays one frame, whose heights must end within `bounds`. */
export function advancerOf({ moves, course, grid }: EndlessGame): (reach: Reach, bounds: Bounds) => Reach {
  const { ceiling, floor, rest, noBounceAbove } = course.stops;
  const firstBouncing = noBounceAbove > -Infinity ? nextUp(noBounceAbove) : -Infinity;
  const up = (low: number): number => (grid.isExact ? grid.up(low) : low);
  const below = (high: number): number => (grid.isExact ? grid.up(high) - grid.unit : high);

  return (reach, bounds) => {
    const next = reach.map((): number[] => []);
    const [least, most] = [up(bounds.low), below(bounds.high)];
    const land = (phase: number, low: number, high: number): void => {
      if (phase >= 0) insert(next[phase]!, Math.max(low, least), Math.min(high, most));
    };
    const play = (index: number, low: number, high: number): void => {
      if (low > high) return;
      const { velocity, to, atCeiling, atFloor } = moves.list[index]!;
      if (low + velocity < ceiling) land(atCeiling, ceiling, ceiling);
      if (high + velocity > floor) land(atFloor, rest, rest);
      land(to, Math.max(low + velocity, ceiling), Math.min(high + velocity, floor));
    };
    reach.forEach((list, phase) => {
      for (let index = 0; index < list.length; index += 2) {
        play(moves.fall[phase]!, list[index]!, list[index + 1]!);
        play(moves.bounce[phase]!, Math.max(list[index]!, up(firstBouncing)), list[index + 1]!);
      }
    });
    return next;
  };
}

function insert(list: number[], low: number, high: number): void {
  if (low > high) return;
  let end = list.length;
  while (end > 0 && list[end - 2]! > high + JOINED) end -= 2;
  let start = end;
  while (start > 0 && list[start - 1]! >= low - JOINED) start -= 2;
  if (start === list.length) list.push(low, high);
  else if (start === end) list.splice(start, 0, low, high);
  else {
    list[start] = Math.min(low, list[start]!);
    list[start + 1] = Math.max(high, list[end - 1]!);
    if (end > start + 2) list.splice(start + 2, end - start - 2);
  }
}
