import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';

/** The values of y, both included, that the pipes let a flight have after each frame. */
export interface Openings {
  readonly least: Float64Array;
  readonly most: Float64Array;
  /** Whether the pipes hit the start itself, which is so only if they are tested before Cosmo moves. */
  readonly startCrashes: boolean;
}

/** The openings of the first `frames` frames, or of all if the level is passed sooner. */
export function openingsOf(level: Level, frames: number, budget: Budget): Openings {
  const { cosmo, rules } = level;
  const { x: toLeft = 0, y: toTop = 0 } = rules.hitboxOffset ?? {};
  const ahead = level.pipes
    .map((pipe) => ({ ...pipe, end: pipe.position + (pipe.width ?? level.pipeWidth) }))
    .sort((a, b) => b.position - a.position);
  const finish = ahead.reduce((last, { end }) => Math.max(last, end), -Infinity);
  let played = 1;
  for (let move = moverOf(level), x = move(); played < frames && x + toLeft <= finish; x = move()) played++;

  // A pipe that is tested before Cosmo moves bounds the height after the frame before.
  const early = rules.pipeTest === 'before-cosmo-moves' ? 1 : 0;
  const [least, most] = [new Float64Array(played + early), new Float64Array(played + early)];
  let beside: typeof ahead = [];
  const move = moverOf(level);
  for (let frame = 0, x = cosmo.x; frame < least.length; frame++) {
    const before = x;
    x = move();
    const tested = rules.pipeTest === 'before-pipes-move' ? before : x;
    while (ahead.length > 0 && exceeds(level, tested + (toLeft + cosmo.width), ahead.at(-1)!.position))
      beside.push(ahead.pop()!);
    if (beside.length > 0) beside = beside.filter(({ end }) => exceeds(level, end, tested + toLeft));
    let [top, bottom] = [-Infinity, Infinity];
    for (const { topHeight, gap, offsets } of beside) {
      const moved = offsets ? topHeight + offsets[frame % offsets.length]! : topHeight;
      [top, bottom] = [Math.max(top, moved), Math.min(bottom, moved + gap)];
    }
    least[frame] = beside.length > 0 ? passing(level, 'below', top, toTop) : top;
    most[frame] = beside.length > 0 ? passing(level, 'above', bottom, toTop + cosmo.height) : bottom;
    budget.spend(1 + 100 * Math.sign(beside.length) + beside.length, frame);
  }
  const startCrashes = early === 1 && !(least[0]! <= cosmo.y && cosmo.y <= most[0]!);
  return { least: least.subarray(early), most: most.subarray(early), startCrashes };
}

/** Makes a function that plays a frame at each call, and gives the x after it. It counts the pipes behind as it goes. */
function moverOf({ cosmo, pipes, pipeSpeed, pipeWidth, rules }: Level): () => number {
  const toLeft = rules.hitboxOffset?.x ?? 0;
  const speeds = new Map(rules.speeds?.map((speed) => [speed.after, speed.pipeSpeed]));
  const ends = Float64Array.from(
    speeds.size > 0 ? pipes : [],
    (pipe) => pipe.position + (pipe.width ?? pipeWidth),
  ).sort();
  let [x, speed, behind] = [cosmo.x, pipeSpeed, 0];
  return () => {
    while (behind < ends.length && ends[behind]! < x + toLeft) speed = speeds.get(++behind) ?? speed;
    return (x += speed);
  };
}

function exceeds({ rules }: Level, a: number, b: number): boolean {
  return rules.touching === 'fatal' ? a >= b : a > b;
}

/** The y nearest to an edge at which `y + offset` passes on one side of it, by halving a range with one end safe and one not. */
export function passing(level: Level, side: 'above' | 'below', edge: number, offset: number): number {
  const away = side === 'above' ? -1 : 1;
  let [safe, fatal] = [edge - offset + away, edge - offset - away];
  for (let middle = (safe + fatal) / 2; middle !== safe && middle !== fatal; middle = (safe + fatal) / 2) {
    if (side === 'above' ? exceeds(level, middle + offset, edge) : exceeds(level, edge, middle + offset))
      fatal = middle;
    else safe = middle;
  }
  return safe;
}

const double = new Float64Array(1);
const doubleBits = new BigInt64Array(double.buffer);

/** The next double above `value`, or with a `direction` of -1 the next below. */
export function adjacent(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  double[0] = value;
  doubleBits[0]! += Math.sign(value) === direction ? 1n : -1n;
  return double[0];
}
