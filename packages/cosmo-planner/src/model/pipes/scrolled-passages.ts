import type { Level } from '@games/cosmo-physics';
import { movesBeforeFirstTest, type Passages, sidesOf, widthOf } from './passages';
import { milestonesOf, Travel } from './travel';

/** Sums of multiples of this are exact. */
const EXACT_UNIT = 2 ** -16;

/** The travel when the speed is taken from each pipe's position, and Cosmo keeps its x. */
export function scrolledTravelOf(level: Level): Travel {
  const back = level.cosmo.x + sidesOf(level).back;
  const travel = new Travel(level.pipeSpeed);
  for (const { position: start, width, speed } of milestonesOf(level)) {
    let { frame, position } = approach(level, travel, start, width);
    for (; position + width >= back; frame++) position -= travel.speedIn(frame);
    // Pipes that end together may round apart, into either order.
    travel.changeSpeed(Math.max(frame, travel.runs.at(-1)!.frame), speed);
  }
  return travel;
}

/**
 * The passages of that travel, which rounds differently, pipe by pipe. A game may test the pipes where they have moved
 * to, or Cosmo a step further on; a frame counts if either way says so.
 */
export function scrolledPassagesOf(level: Level): Passages {
  const { cosmo, pipes } = level;
  const { back, front } = sidesOf(level);
  const touches = level.rules.touching === 'fatal';
  const exceeds = (a: number, b: number): boolean => (touches ? a >= b : a > b);
  const moves = movesBeforeFirstTest(level);
  const travel = scrolledTravelOf(level);
  const [enters, exits]: [number[], number[]] = [[], []];
  let frames = 1;

  for (const pipe of pipes) {
    const width = widthOf(level, pipe);
    let { frame, position } = approach(level, travel, pipe.position, width);
    const until = (holds: (step: number) => boolean): number => {
      for (; !holds(moves * travel.speedIn(frame)); frame++) position -= travel.speedIn(frame);
      return frame;
    };
    const [left, right] = [cosmo.x + back, cosmo.x + front];
    enters.push(until((step) => exceeds(right, position - step) || exceeds(cosmo.x + step + front, position)));
    const exit = until(
      (step) => !exceeds(position - step + width, left) && !exceeds(position + width, cosmo.x + step + back),
    );
    exits.push(exit);
    frames = Math.max(frames, moves === 0 ? exit : 0, 1 + until(() => position - travel.speedIn(frame) + width < left));
  }
  return { enters, exits, frames };
}

/**
 * Takes a pipe most of the long way to Cosmo's front. That takes one multiplication, unless rounding on the way could
 * decide the frame in which an edge is met: only then is each subtraction made.
 */
function approach(level: Level, travel: Travel, start: number, width: number): { frame: number; position: number } {
  const sides = sidesOf(level);
  const [front, back] = [level.cosmo.x + sides.front, level.cosmo.x + sides.back];
  const [toMeet, toLeave] = [start - front, start + width - back];
  const frame = Math.max(0, Math.floor(travel.framesFor(toMeet)) - 2);
  // Each frame and each change of speed rounds once, and the tests a few times more.
  const roundings = Math.abs(travel.framesFor(toLeave)) + travel.runs.length + 8;
  const rounding = roundings * Number.EPSILON * (Math.abs(start) + Math.abs(front) + width);
  const isTied = (way: number): boolean =>
    Math.abs(way - travel.distanceIn(Math.round(travel.framesFor(way)))) <= rounding;
  const isExact = (): boolean => start % EXACT_UNIT === 0 && travel.runs.every(({ speed }) => speed % EXACT_UNIT === 0);
  if (!(isTied(toMeet) || isTied(toLeave)) || isExact()) return { frame, position: start - travel.distanceIn(frame) };
  let position = start;
  for (let moved = 0; moved < frame; moved++) position -= travel.speedIn(moved);
  return { frame, position };
}
