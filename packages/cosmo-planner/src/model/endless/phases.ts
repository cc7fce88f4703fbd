import type { Level } from '@games/cosmo-physics';
import { type Arc, arcOf } from '../motion/arc';
import { type Motion, motionOf, NONE, withPendingBounces } from '../motion/motion';
import { atPace } from '../motion/pace';

/** No search could get through more phases, nor a pace be compiled for more phases times frames of waiting. */
const [MAX_PHASES, MAX_PACED_PHASES] = [100_000, 500_000];

/** The motion of a flight that has no end. If it would be too large it has no phases, and its start is NONE. */
export interface EndlessMotion extends Motion {
  /** For each phase, the frames that the pace still forbids a bounce in. */
  readonly wait: readonly number[];
  /** The phases from this one on are those of the fall from the start, which is over before the first pipe is. */
  readonly lasting: number;
  /** That of a bounce, which phases with a bounce pending would hide. */
  readonly arc: Arc;
}

/** What the motion of an endless game depends on, beside its rules. */
export interface Flights {
  /** The highest y that is followed. */
  readonly top: number;
  /** The least number of frames from one bounce to the next. */
  readonly interval: number;
  /** The frames from the start until the first pipe is behind. */
  readonly opening: number;
}

export function endlessMotionOf(level: Level, { top, interval, opening }: Flights): EndlessMotion {
  const lagging = motionOf(level, MAX_PHASES, top);
  const [size, arc] = [lagging.fall.length, arcOf(lagging, Infinity)];
  if (size > MAX_PHASES || size * interval > MAX_PACED_PHASES)
    return { ...renumbered(lagging, new Map()), lasting: 0, arc };
  // With a lag, a bounce is decided a frame after it is asked for, when another pipe may have come into sight.
  const causal = lagging.lag === 0 ? lagging : withPendingBounces(lagging);
  const motion = atPace(causal.row ? causal : withoutRepeats(causal), { interval, firstBounce: 0 }, Infinity);

  const waits = new Map<number, number>();
  const addFrom = (first: number, firstWait: number): void => {
    const queue = [[first, firstWait] as const];
    for (const [phase, wait] of queue) {
      if (phase === NONE || waits.has(phase)) continue;
      waits.set(phase, wait);
      queue.push([motion.fall[phase]!, Math.max(0, wait - 1)], [motion.bounce[phase]!, interval - 1]);
      queue.push([motion.atCeiling[phase]!, wait], [motion.atFloor[phase]!, wait]);
    }
  };
  let fallen = motion.start;
  for (let frame = 1; frame < opening && fallen !== NONE && !motion.row; frame++) fallen = motion.fall[fallen]!;
  addFrom(motion.bounce[motion.start]!, interval - 1);
  addFrom(fallen, 0);
  const lasting = waits.size;
  addFrom(motion.start, 0);
  return { ...renumbered(motion, waits), lasting, arc };
}

/** Under gravity, falls that come to the same velocity go on alike, so all edges are led to one of them. */
function withoutRepeats(motion: Motion): Motion {
  const { velocity, shownVelocity, fall, atCeiling, atFloor } = motion;
  const keys = fall.map((_, phase) =>
    [velocity[phase], ...[phase, atCeiling[phase]!, atFloor[phase]!].map((end) => shownVelocity[end])].join(),
  );
  const chosen = new Map<string, number>();
  keys.forEach((key, phase) => {
    if (!chosen.has(key) || fall[chosen.get(key)!] === NONE) chosen.set(key, phase);
  });
  return redirected(motion, (phase) => chosen.get(keys[phase]!) ?? NONE);
}

/** Keeps the phases that `waits` lists, in its order. */
function renumbered(motion: Motion, waits: ReadonlyMap<number, number>): Motion & Pick<EndlessMotion, 'wait'> {
  const kept = [...waits.keys()];
  const numbers = new Map(kept.map((phase, number) => [phase, number]));
  const pick = (values: ArrayLike<number>): number[] => kept.map((phase) => values[phase]!);
  const picked = {
    ...motion,
    velocity: new Float64Array(pick(motion.velocity)),
    shownVelocity: new Float64Array(pick(motion.shownVelocity)),
    row: motion.row && pick(motion.row),
    fall: pick(motion.fall),
    bounce: pick(motion.bounce),
    atCeiling: pick(motion.atCeiling),
    atFloor: pick(motion.atFloor),
  };
  return { ...redirected(picked, (phase) => numbers.get(phase) ?? NONE), wait: [...waits.values()] };
}

function redirected(motion: Motion, to: (phase: number) => number): Motion {
  return {
    ...motion,
    fall: motion.fall.map(to),
    bounce: motion.bounce.map(to),
    atCeiling: motion.atCeiling.map(to),
    atFloor: motion.atFloor.map(to),
    start: to(motion.start),
    bounced: to(motion.bounced),
    launch: to(motion.launch),
  };
}
