import type { Level, Pipe } from '@games/cosmo-physics';

/** When Cosmo meets each pipe. The lists run from the leftmost pipe to the rightmost. */
export interface Passages {
  /** Indexes into `level.pipes`. */
  readonly order: readonly number[];
  /** The first frame in which Cosmo's front is past the pipe's front. */
  readonly enters: readonly number[];
  /** The first frame in which its back is clear of the pipe. If that is not after it enters, it never overlaps the pipe. */
  readonly exits: readonly number[];
  /** How many frames a passing flight plays. */
  readonly frames: number;
}

/** The passages when the speed is added to Cosmo's x in each frame, as the physics does. */
export function passagesOf(level: Level): Passages {
  const { cosmo, pipes, pipeSpeed, pipeWidth } = level;
  const order = orderByPosition(pipes);
  const exceeds = exceedsIn(level);
  const [enters, exits]: [number[], number[]] = [[], []];
  let [frame, x] = [0, cosmo.x + pipeSpeed];
  for (const index of order) {
    for (const { position } = pipes[index]!; !exceeds(x + cosmo.width, position); x += pipeSpeed) frame++;
    enters.push(frame);
  }
  [frame, x] = [0, cosmo.x + pipeSpeed];
  let end = -Infinity;
  for (const index of order) {
    for (end = pipes[index]!.position + pipeWidth; exceeds(end, x); x += pipeSpeed) frame++;
    exits.push(frame);
  }
  for (; x <= end; x += pipeSpeed) frame++;
  return { order, enters, exits, frames: frame + 1 };
}

/** The first frame in which a scrolling pipe is no longer ahead of Cosmo, and its position then. */
interface Arrival {
  readonly frame: number;
  readonly position: number;
}

/** The passages when the speed is taken from each pipe's position instead. That rounds differently, pipe by pipe. */
export function scrolledPassagesOf(level: Level): Passages {
  const { cosmo, pipes, pipeSpeed, pipeWidth } = level;
  const order = orderByPosition(pipes);
  const exceeds = exceedsIn(level);
  const front = cosmo.x + cosmo.width;
  // The long way up to Cosmo is nearly all of the cost, so each pipe travels it once.
  const arrivals = order.map((index): Arrival => {
    let frame = 0;
    let position = pipes[index]!.position - pipeSpeed;
    for (; position > front; position -= pipeSpeed) frame++;
    return { frame, position };
  });
  const firstFrameWhen = ({ frame, position }: Arrival, holds: (position: number) => boolean): number => {
    for (; !holds(position); position -= pipeSpeed) frame++;
    return frame;
  };
  const last = arrivals.at(-1);
  return {
    order,
    enters: arrivals.map((arrival) => firstFrameWhen(arrival, (position) => exceeds(front, position))),
    exits: arrivals.map((arrival) => firstFrameWhen(arrival, (position) => !exceeds(position + pipeWidth, cosmo.x))),
    frames: last === undefined ? 1 : 1 + firstFrameWhen(last, (position) => position + pipeWidth < cosmo.x),
  };
}

function exceedsIn({ rules }: Level): (a: number, b: number) => boolean {
  return rules.touching === 'fatal' ? reaches : passes;
}

function reaches(a: number, b: number): boolean {
  return a >= b;
}

function passes(a: number, b: number): boolean {
  return a > b;
}

function orderByPosition(pipes: readonly Pipe[]): number[] {
  const order: number[] = [];
  let sorted = true;
  for (let index = 0; index < pipes.length; index++) {
    order.push(index);
    if (index > 0 && pipes[index]!.position < pipes[index - 1]!.position) sorted = false;
  }
  return sorted ? order : order.sort((a, b) => pipes[a]!.position - pipes[b]!.position);
}
