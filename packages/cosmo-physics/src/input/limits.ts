import { CosmoError } from '../error';
import { type SpeedChange, speedChangesOf } from '../play/speeds';
import type { Level, Settings } from '../types';

/** The most pipes in a level. */
export const MAX_PIPES = 200_000;
/** The most frames from the start to the end of the last pipe. */
export const MAX_FRAMES = 5_000_000;
/** The most frames that a bounce and the fall to the floor after it may take. */
export const MAX_FALL_FRAMES = 1_000_000;
/** The largest size of any number in a level. Up to here doubles resolve a millionth of a pixel. */
export const MAX_MAGNITUDE = 1_000_000_000;
/** The most rows in a motion table. */
export const MAX_MOTION_ROWS = 10_000;
/** The most `offsets` of one pipe, and the most values in a list that a game draws from. */
export const MAX_OFFSETS = 10_000;
/** The most `endless.stages` of a game, and the most `rules.speeds`. */
export const MAX_STAGES = 1_000;
/** The most rows of a trace that `fitTrace` takes: about half an hour of play. */
export const MAX_FIT_ROWS = 100_000;

/** Refuses a long list before any of it is read. */
export function checkCount(list: unknown, most: number, path: string, things: string): void {
  if (Array.isArray(list) && list.length > most) {
    throw new CosmoError('limit-exceeded', path, `at most ${most} ${things}`, String(list.length));
  }
}

/** Refuses a run from `x` that would never end, or would take too long. */
export function checkRunLength(level: Level, x: number): void {
  const { pipes, pipeWidth } = level;
  const endOf = (index: number): number => pipes[index]!.position + (pipes[index]!.width ?? pipeWidth);
  const last = pipes.reduce((found, _, index) => (endOf(index) > endOf(found) ? index : found), 0);
  checkDistance(level, x, endOf(last), `pipes[${last}].position`, speedChangesOf(level));
}

/** Refuses a run from `x` until the hitbox is past `pipeEnd`, which the field at `path` sets. */
export function checkDistance(
  settings: Settings,
  x: number,
  pipeEnd: number,
  path: string,
  changes: readonly SpeedChange[] = [],
): void {
  const toLeft = settings.rules.hitboxOffset?.x ?? 0;
  const farthest = Math.max(Math.abs(x), Math.abs(pipeEnd - toLeft));
  let [frames, from] = [0, x];
  let longest = { frames: 0, pipeSpeed: settings.pipeSpeed };
  [settings, ...changes].forEach(({ pipeSpeed }, index) => {
    if (pipeSpeed <= farthest * Number.EPSILON) {
      const expected = `a speed large enough to move x at ${farthest}`;
      throw CosmoError.forValue('limit-exceeded', speedPath(settings, pipeSpeed), expected, pipeSpeed);
    }
    const to = Math.max(from, (changes[index]?.beyond ?? pipeEnd) - toLeft);
    const taken = Math.ceil((to - from) / pipeSpeed);
    if (taken > longest.frames) longest = { frames: taken, pipeSpeed };
    [frames, from] = [frames + taken, to];
  });
  if (frames > MAX_FRAMES) {
    throw new CosmoError(
      'limit-exceeded',
      longest.pipeSpeed < 1 ? speedPath(settings, longest.pipeSpeed) : path,
      `a run of at most ${MAX_FRAMES} frames`,
      `${frames} frames to the end of the last pipe at a pipeSpeed of ${longest.pipeSpeed}`,
    );
  }
}

/** The first field that sets this speed. */
function speedPath({ pipeSpeed, rules }: Settings, speed: number): string {
  if (speed === pipeSpeed) return 'pipeSpeed';
  return `rules.speeds[${rules.speeds!.findIndex((change) => change.pipeSpeed === speed)}].pipeSpeed`;
}

/** Refuses physics under which Cosmo all but floats. */
export function checkFallLength({ cosmo, rules, canvasHeight }: Settings): void {
  if (rules.motion) return;
  const expected = `a value that ends a fall within ${MAX_FALL_FRAMES} frames`;
  const height = canvasHeight - Math.min(0, rules.ceilingY ?? 0);
  const rise = -cosmo.bouncePower / cosmo.gravity;
  if (rise + Math.sqrt((2 * height) / cosmo.gravity) > MAX_FALL_FRAMES) {
    throw CosmoError.forValue('limit-exceeded', 'cosmo.gravity', expected, cosmo.gravity);
  }
  if (height / (rules.maxFallSpeed ?? Infinity) > MAX_FALL_FRAMES) {
    throw CosmoError.forValue('limit-exceeded', 'rules.maxFallSpeed', expected, rules.maxFallSpeed);
  }
}
