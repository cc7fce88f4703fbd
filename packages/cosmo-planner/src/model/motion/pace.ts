import type { Budget } from '../../input/budget';
import { checkPhases, type Motion, NONE } from './motion';

/** How quickly bounces may follow each other. */
export interface Pace {
  /** The least number of frames from one bounce to the next. */
  readonly interval: number;
  /** The first frame in which a bounce may be asked for. */
  readonly firstBounce: number;
}

export const ANY_PACE: Pace = { interval: 1, firstBounce: 0 };

/** The motion that keeps a pace. Each of its phases is one of `motion` together with the frames still to wait. */
export function atPace(motion: Motion, { interval, firstBounce }: Pace, frames: number, budget?: Budget): Motion {
  if (interval <= 1 && firstBounce <= 0) return motion;
  const count = motion.fall.length;
  // Each as `phase + count * wait`.
  const pairs: number[] = [];
  const indexes = new Map<number, number>();
  const indexOf = (phase: number, wait: number): number => {
    if (phase === NONE) return NONE;
    const key = phase + count * wait;
    if (!indexes.has(key)) indexes.set(key, pairs.push(key) - 1);
    return indexes.get(key)!;
  };
  // A wait that outlasts the level need not be counted down.
  const forever = frames + 1;
  const countedDown = (wait: number): number => (wait === forever ? wait : Math.max(0, wait - 1));
  const waitAfterLaunch = Math.min(forever, Math.max(0, interval - 1));

  const start = indexOf(motion.start, firstBounce > 0 ? Math.min(forever, firstBounce + motion.lag) : 0);
  const launch = indexOf(motion.launch, waitAfterLaunch);
  const bounced = indexOf(motion.bounced, waitAfterLaunch);
  const [fall, bounce, atCeiling, atFloor]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const key of pairs) {
    const [phase, wait] = [key % count, Math.floor(key / count)];
    checkPhases(pairs.length);
    budget?.spend(20, 0);
    fall.push(indexOf(motion.fall[phase]!, countedDown(wait)));
    bounce.push(wait === 0 ? indexOf(motion.bounce[phase]!, waitAfterLaunch) : NONE);
    atCeiling.push(indexOf(motion.atCeiling[phase]!, wait));
    atFloor.push(indexOf(motion.atFloor[phase]!, wait));
  }
  const phases = pairs.map((key) => key % count);
  const velocity = new Float64Array(phases.map((phase) => motion.velocity[phase]!));
  const shownVelocity = new Float64Array(phases.map((phase) => motion.shownVelocity[phase]!));
  const row = motion.row && phases;
  return { velocity, shownVelocity, row, fall, bounce, atCeiling, atFloor, start, bounced, launch, lag: motion.lag };
}
