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
  /** How much faster it falls in each of its first frames; 0 if it does not. */
  readonly gravity: number;
  /** About the most frames that a flight can go without a launch. */
  readonly longestFall: number;
}

/** An arc is followed no further than this, so that floaty physics cost no more a frame. */
const LONGEST_ARC = 512;
const HOP_WITHOUT_ARC = 32;

const arcs = new WeakMap<Motion, Arc>();

export function arcOf(course: Course): Arc {
  let arc = arcs.get(course.motion);
  if (!arc) arcs.set(course.motion, (arc = follow(course)));
  return arc;
}

function follow({ motion, ground, skyTop, startY }: Course): Arc {
  const { velocity, fall, bounce, launch } = motion;
  const drops: number[] = [];
  let [drop, peak, shortest, climb] = [0, 0, LONGEST_ARC, 0];
  for (let phase = launch; phase !== NONE && drops.length < LONGEST_ARC; phase = fall[phase]!) {
    drops.push((drop += velocity[phase]!));
    if (drop < drops[peak]!) peak = drops.length - 1;
    if (bounce[phase] === launch) shortest = Math.min(shortest, drops.length);
  }
  for (const speed of velocity) climb = Math.min(climb, speed);
  const hop = launch === NONE ? HOP_WITHOUT_ARC : 2 * peak + 2;
  const sky = ground - Math.min(skyTop, startY);
  const through = drops.findIndex((fallen, played) => played > peak && fallen - drops[peak]! > sky);
  return {
    drops: new Float64Array(drops),
    peak,
    shortest,
    hop,
    rise: Math.max(0, -(drops[peak] ?? (climb * hop) / 4)),
    climb,
    gravity: gravityOf(motion, drops.length),
    longestFall: (through < 0 ? drops.length : through) + (hop >> 1),
  };
}

/** The mean over the whole steady fall, which is nearer to what the velocities differ by than any one difference. */
function gravityOf({ velocity, fall, launch }: Motion, most: number): number {
  const gainAfter = (phase: number): number => (velocity[fall[phase]!] ?? NaN) - velocity[phase]!;
  const first = gainAfter(launch);
  let [last, frames] = [launch, 0];
  for (; frames < most && Math.abs(gainAfter(last) - first) < 1e-9 * first; frames++) last = fall[last]!;
  return frames > 0 ? (velocity[last]! - velocity[launch]!) / frames : 0;
}
