import type { Level, Pipe } from '@games/cosmo-physics';
import { type Travel, travelOf } from './travel';

/** When Cosmo meets each pipe. The lists are in the order of `level.pipes`. */
export interface Passages {
  /** The first frame whose test finds the front of the hitbox past the pipe's front. */
  readonly enters: readonly number[];
  /** The first frame whose test finds its back clear of the pipe. If that is not after it enters, the two never overlap. */
  readonly exits: readonly number[];
  /** How many frames a passing flight plays. */
  readonly frames: number;
}

/** The way from x to the back and to the front of the hitbox. */
export function sidesOf({ cosmo, rules }: Pick<Level, 'cosmo' | 'rules'>): { back: number; front: number } {
  const back = rules.hitboxOffset?.x ?? 0;
  return { back, front: back + cosmo.width };
}

/** A parsed level keeps a pipe's own width only under the rule that gives it an effect. */
export function widthOf(level: Level, pipe: Pipe): number {
  return pipe.width ?? level.pipeWidth;
}

/** How many moves of x the pipes are tested after in frame 0. */
export function movesBeforeFirstTest({ rules }: Pick<Level, 'rules'>): 0 | 1 {
  return rules.pipeTest === 'before-pipes-move' ? 0 : 1;
}

/** The passages when the speed is added to Cosmo's x in each frame, as the physics does. */
export function passagesOf(level: Level, travel: Travel = travelOf(level)): Passages {
  const { cosmo, pipes } = level;
  const { back, front } = sidesOf(level);
  const touches = level.rules.touching === 'fatal';
  const moves = movesBeforeFirstTest(level);
  const positions = pipes.map((pipe) => pipe.position);
  const ends = pipes.map((pipe) => pipe.position + widthOf(level, pipe));
  const [byPosition, byEnd] = [ascending(positions), ascending(ends)];
  const [enters, exits] = [byPosition.slice(), byEnd.slice()];

  // `x` is where the pipes are tested in `frame`, so its next move is that of frame `frame + moves`.
  let x = cosmo.x + moves * travel.speedIn(0);
  const lastEnd = ends[byEnd.at(-1)!] ?? -Infinity;
  for (let frame = 0, entered = 0, left = 0; ; x += travel.speedIn(frame++ + moves)) {
    const position = entered < pipes.length ? positions[byPosition[entered]!]! : Infinity;
    const end = left < pipes.length ? ends[byEnd[left]!]! : lastEnd;
    while (x + front < position && x + back < end) x += travel.speedIn(frame++ + moves);
    while (entered < pipes.length && isPast(x + front, positions[byPosition[entered]!]!, touches))
      enters[byPosition[entered++]!] = frame;
    while (left < pipes.length && isPast(x + back, ends[byEnd[left]!]!, !touches)) exits[byEnd[left++]!] = frame;
    if (x + back > lastEnd) return { enters, exits, frames: Math.max(1, frame + moves) };
  }
}

function isPast(x: number, edge: number, orAt: boolean): boolean {
  return orAt ? x >= edge : x > edge;
}

/** The passages of pipes that are `pixels` wider on each side. */
export function widerPassagesOf(level: Level, pixels: number): Passages {
  const pipes = level.pipes.map((pipe) => ({
    ...pipe,
    position: pipe.position - pixels,
    width: widthOf(level, pipe) + 2 * pixels,
  }));
  return passagesOf({ ...level, pipes }, travelOf(level));
}

/** The indexes of a list, from its least value to its greatest. */
export function ascending(values: readonly number[]): number[] {
  const order = values.map((_, index) => index);
  for (let index = 1; index < values.length; index++) {
    if (values[index]! < values[index - 1]!) return order.sort((a, b) => values[a]! - values[b]!);
  }
  return order;
}
