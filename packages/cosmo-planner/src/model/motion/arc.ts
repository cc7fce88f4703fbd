import { type Motion, NONE } from './motion';

/** The fall after the usual launch, where nothing is in its way. The envelopes that refuse a level rest on its `drops`. */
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
  /** The most that any frame moves y down by. */
  readonly sink: number;
  /** How much faster it falls in each of its first frames; 0 if it does not. */
  readonly gravity: number;
  /** About the most frames that a flight can go without a launch. */
  readonly longestFall: number;
}

/** An arc is followed no further than this, so that floaty physics cost no more a frame. */
const LONGEST_ARC = 512;
/** About that of the classic game. It only sizes the work. */
const HOP_WITHOUT_ARC = 32;

/** @param sky The way from the highest start to the ground. */
export function arcOf(motion: Motion, sky: number): Arc {
  const { velocity, fall, bounce, launch } = motion;
  const drops: number[] = [];
  let [drop, peak, shortest, through] = [0, 0, LONGEST_ARC, LONGEST_ARC];
  for (let phase = launch; phase !== NONE && drops.length < LONGEST_ARC; phase = fall[phase]!) {
    const played = drops.push((drop += velocity[phase]!)) - 1;
    if (drop < drops[peak]!) [peak, through] = [played, LONGEST_ARC];
    else if (played < through && drop - drops[peak]! > sky) through = played;
    if (played < shortest && bounce[phase] === launch) shortest = played + 1;
  }
  let climb = 0;
  let sink = 0;
  for (let phase = 0; phase < velocity.length; phase++) {
    if (velocity[phase]! < climb) climb = velocity[phase]!;
    if (velocity[phase]! > sink) sink = velocity[phase]!;
  }
  const hop = launch === NONE ? HOP_WITHOUT_ARC : 2 * peak + 2;
  return {
    drops: new Float64Array(drops),
    peak,
    shortest,
    hop,
    rise: Math.max(0, -(drops[peak] ?? (climb * hop) / 4)),
    climb,
    sink,
    gravity: gravityOf(motion, drops.length),
    longestFall: Math.min(drops.length, through) + (hop >> 1),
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
