import { CosmoError } from './error';
import type { Level } from './types';

/** The most pipes in a level. */
export const MAX_PIPES = 200_000;
/** The most frames from the start to the end of the last pipe. */
export const MAX_FRAMES = 5_000_000;
/** The most frames that a bounce and the fall to the floor after it may take. */
export const MAX_FALL_FRAMES = 1_000_000;
/** The largest size of any number in a level. Up to here doubles resolve a millionth of a pixel. */
export const MAX_MAGNITUDE = 1_000_000_000;

/** Refuses a run from `x` that would never end, or would take too long. */
export function checkRunLength({ pipes, pipeSpeed, pipeWidth }: Level, x: number): void {
  let last = 0;
  for (let index = 1; index < pipes.length; index++) {
    if (pipes[index]!.position > pipes[last]!.position) last = index;
  }
  const end = pipes[last]!.position + pipeWidth;
  const farthest = Math.max(Math.abs(x), Math.abs(end));
  if (pipeSpeed <= farthest * Number.EPSILON) {
    throw CosmoError.forValue(
      'limit-exceeded',
      'pipeSpeed',
      `a speed large enough to move x at ${farthest}`,
      pipeSpeed,
    );
  }
  const frames = Math.ceil((end - x) / pipeSpeed);
  if (frames > MAX_FRAMES) {
    throw new CosmoError(
      'limit-exceeded',
      pipeSpeed < 1 ? 'pipeSpeed' : `pipes[${last}].position`,
      `a run of at most ${MAX_FRAMES} frames`,
      `${frames} frames to the end of the last pipe at a pipeSpeed of ${pipeSpeed}`,
    );
  }
}

/** Refuses physics under which Cosmo all but floats. */
export function checkFallLength({ cosmo, rules, canvasHeight }: Level): void {
  const expected = `a value that ends a fall within ${MAX_FALL_FRAMES} frames`;
  const rise = -cosmo.bouncePower / cosmo.gravity;
  if (rise + Math.sqrt((2 * canvasHeight) / cosmo.gravity) > MAX_FALL_FRAMES) {
    throw CosmoError.forValue('limit-exceeded', 'cosmo.gravity', expected, cosmo.gravity);
  }
  if (canvasHeight / (rules.maxFallSpeed ?? Infinity) > MAX_FALL_FRAMES) {
    throw CosmoError.forValue('limit-exceeded', 'rules.maxFallSpeed', expected, rules.maxFallSpeed);
  }
}
