// The parts of a generated level: where its pipes stand, a flight among them, and gaps around that flight.
import type { Level, Pipe } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { buildCorridor } from '../../model/corridor';
import type { Course } from '../../model/course';
import { type Flight, flightBy, heightsAlong } from '../../model/flight/flight';
import { sidesOf, widerPassagesOf } from '../../model/pipes/passages';
import { speedAfter } from '../../model/pipes/travel';
import { decide } from '../../search/decide';

/** Draws a number. */
export type Between = (least: number, most: number) => number;

/** Edges fall on eighths of a pixel, which read well and add up without rounding. */
export function edgeStepOf({ pixel }: Course): number {
  return pixel / 8;
}

/** More than a hop in the classic game, so that the first gap can be anywhere near the start. */
const FRAMES_TO_FIRST_PIPE = 40;
/** The open air between two pipes, in frames, when no spacing is given. */
const [FEWEST_FRAMES_BETWEEN, MOST_FRAMES_BETWEEN] = [10, 36];

export function placePipes(base: Level, count: number, spacing: number | undefined, between: Between): number[] {
  const { cosmo, pipeSpeed, pipeWidth } = base;
  // The first pipe is centred on a frame, so that even a Cosmo that skips thin pipes meets one.
  const first = cosmo.x + sidesOf(base).back + FRAMES_TO_FIRST_PIPE * pipeSpeed + (cosmo.width - pipeWidth) / 2;
  const framesBeside = (speed: number): number => Math.ceil((cosmo.width + pipeWidth) / speed);
  const positions = [first + Math.floor(framesBeside(pipeSpeed) / 2) * pipeSpeed];
  while (positions.length < count) {
    const speed = speedAfter(base, positions.length);
    const frames = framesBeside(speed) + Math.round(between(FEWEST_FRAMES_BETWEEN, MOST_FRAMES_BETWEEN));
    positions.push(positions.at(-1)! + (spacing ?? frames * speed));
  }
  return positions;
}

/**
 * A flight that roams the screen and leaves room for `margin` on it, if any does. It bounces whenever it would sink below a
 * height that is drawn anew after each pipe. `course` has gaps as tall as the screen.
 */
export function wander(course: Course, margin: number, between: Between, budget: Budget): Flight | undefined {
  const { stretches, ground, hitbox, skyTop } = course;
  const { rise, climb } = course.arc;
  const lowest = ground - hitbox.bottom - margin;
  const highest = Math.min(lowest, Math.max(skyTop, -hitbox.top) + margin + rise - 2.5 * climb);
  const levels = Array.from(stretches, () => between(highest, lowest));
  const corridor = buildCorridor(course, margin);
  let pipe = 0;
  const flight = flightBy(corridor, (flyer) => {
    while (pipe + 1 < stretches.length && flyer.frame >= stretches.at(pipe)!.end) pipe++;
    return flyer.wouldSinkTo(levels[pipe]!);
  });
  // Hopping fails where the margin leaves hardly any room; the search then finds a flight if there is one.
  return decide(corridor, budget, flight).passable ? flight : undefined;
}

/** Gaps that leave a little over `margin` above and below the flight. */
export function fitGaps(draft: Level, course: Course, flight: Flight, margin: number): Pipe[] {
  const { hitbox, pipeLag, frames } = course;
  const edgeStep = edgeStepOf(course);
  const heights = heightsAlong(course, flight);
  // Frames that only touch a pipe, or all but do, count as beside it.
  const { enters, exits } = widerPassagesOf(draft, 0.01 * draft.pipeSpeed);
  return draft.pipes.map(({ position }, index) => {
    const first = Math.min(frames - 1, enters[index]! - pipeLag);
    const beside = heights.subarray(first, Math.max(first + 1, exits[index]! - pipeLag));
    const top = beside.reduce((least, y) => Math.min(least, y)) + hitbox.top - margin;
    const bottom = beside.reduce((most, y) => Math.max(most, y)) + hitbox.bottom + margin;
    const topHeight = (Math.ceil(top / edgeStep) - 1) * edgeStep;
    return { position, topHeight, gap: (Math.floor(bottom / edgeStep) + 1) * edgeStep - topHeight };
  });
}

/** The pipes with each gap opened by `pixels` on each side, or closed if that is negative. */
export function opened(pipes: readonly Pipe[], pixels: number): Pipe[] {
  return pipes.map(({ position, topHeight, gap }) => ({
    position,
    topHeight: topHeight - pixels,
    gap: gap + 2 * pixels,
  }));
}
