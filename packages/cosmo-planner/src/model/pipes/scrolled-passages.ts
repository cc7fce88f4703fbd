import type { Level } from '@games/cosmo-physics';
import { movesBeforeFirstTest, type Passages, sidesOf, widthOf } from './passages';

/** Sums of multiples of this are exact. */
const EXACT_UNIT = 2 ** -16;

/**
 * The passages when the speed is taken from each pipe's position instead. That rounds differently, pipe by pipe. A game
 * may test the pipes where they have moved to, or Cosmo a step further on; a frame counts if either way says so.
 */
export function scrolledPassagesOf(level: Level): Passages {
  const { cosmo, pipes, pipeSpeed } = level;
  const { back, front } = sidesOf(level);
  const touches = level.rules.touching === 'fatal';
  const exceeds = (a: number, b: number): boolean => (touches ? a >= b : a > b);
  const step = movesBeforeFirstTest(level) * pipeSpeed;
  const [enters, exits]: [number[], number[]] = [[], []];
  let frames = 1;

  for (const pipe of pipes) {
    const width = widthOf(level, pipe);
    let { frame, position } = approach(pipe.position, cosmo.x + front, pipeSpeed, width, cosmo.x + back);
    const until = (holds: () => boolean): number => {
      for (; !holds(); position -= pipeSpeed) frame++;
      return frame;
    };
    enters.push(until(() => exceeds(cosmo.x + front, position - step) || exceeds(cosmo.x + step + front, position)));
    exits.push(
      until(
        () => !exceeds(position - step + width, cosmo.x + back) && !exceeds(position + width, cosmo.x + step + back),
      ),
    );
    frames = Math.max(
      frames,
      step === 0 ? exits.at(-1)! : 0,
      1 + until(() => position - pipeSpeed + width < cosmo.x + back),
    );
  }
  return { enters, exits, frames };
}

/**
 * Takes a pipe most of the long way to Cosmo's front. That takes one multiplication, unless rounding on the way could
 * decide the frame in which an edge is met: only then is each subtraction made.
 */
function approach(
  start: number,
  front: number,
  speed: number,
  width: number,
  back: number,
): { frame: number; position: number } {
  const frame = Math.max(0, Math.floor((start - front) / speed) - 2);
  const rounding = (frame + width / speed + 8) * Number.EPSILON * (Math.abs(start) + Math.abs(front) + width);
  const isTied = (distance: number): boolean => Math.abs(distance - Math.round(distance / speed) * speed) <= rounding;
  const isExact = start % EXACT_UNIT === 0 && speed % EXACT_UNIT === 0;
  if (isExact || !(isTied(start - front) || isTied(start + width - back)))
    return { frame, position: start - frame * speed };
  let position = start;
  for (let moved = 0; moved < frame; moved++) position -= speed;
  return { frame, position };
}
