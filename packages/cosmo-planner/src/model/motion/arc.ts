import type { Course } from '../course';
import { type Motion, NONE } from './motion';

/** The fall after the usual launch, where nothing is in its way. Guesses and sizes of work rest on it, never a verdict. */
export interface Arc {
  /** How far below its launch it is after each frame. Empty if the motion has no usual launch. */
  readonly drops: Float64Array;
  /** The index of the highest of `drops`. */
  readonly peak: number;
  /** How many frames it plays before it can launch again. */
  readonly shortest: number;
  /** About how many frames it takes to come back to its launch height. */
  readonly hop: number;
  /** How far above its launch its peak is. */
  readonly rise: number;
  /** The most that any frame moves y up by, as a negative number or 0. */
  readonly climb: number;
}

/** An arc is followed no further than this, so that floaty physics cost no more a frame. */
const LONGEST_ARC = 512;
const HOP_WITHOUT_ARC = 32;

const arcs = new WeakMap<Motion, Arc>();

export function arcOf({ motion }: Course): Arc {
  let arc = arcs.get(motion);
  if (!arc) arcs.set(motion, (arc = follow(motion)));
  return arc;
}

function follow({ velocity, fall, bounce, launch }: Motion): Arc {
  const drops: number[] = [];
  let [drop, peak, shortest, climb] = [0, 0, LONGEST_ARC, 0];
  for (let phase = launch; phase !== NONE && drops.length < LONGEST_ARC; phase = fall[phase]!) {
    drops.push((drop += velocity[phase]!));
    if (drop < drops[peak]!) peak = drops.length - 1;
    if (bounce[phase] === launch) shortest = Math.min(shortest, drops.length);
  }
  for (const speed of velocity) climb = Math.min(climb, speed);
  const hop = launch === NONE ? HOP_WITHOUT_ARC : 2 * peak + 2;
  return {
    drops: new Float64Array(drops),
    peak,
    shortest,
    hop,
    rise: Math.max(0, -(drops[peak] ?? (climb * hop) / 4)),
    climb,
  };
}
