import { firstThat } from '@games/internal';
import type { Corridor } from '../corridor';
import type { Course } from '../course';
import { Flyer } from './flyer';
import { NONE } from '../motion/motion';
import { phaseAfter, settle } from '../motion/stops';

/** A flight as its launches, in order: the frame of each, the height that it starts from and the phase that it leads to. */
export interface Flight {
  readonly frames: number[];
  readonly heights: number[];
  readonly phases: number[];
  /** How many frames it survives in the corridor that it was made for. */
  survived: number;
}

export function emptyFlight(): Flight {
  return { frames: [], heights: [], phases: [], survived: 0 };
}

export function addLaunch(flight: Flight, frame: number, y: number, phase: number): void {
  flight.frames.push(frame);
  flight.heights.push(y);
  flight.phases.push(phase);
}

export function keepLaunches(flight: Flight, count: number): void {
  if (flight.frames.length > count) flight.frames.length = flight.heights.length = flight.phases.length = count;
}

/** How many launches of `flight` come before `frame`. */
export function launchesBefore({ frames }: Flight, frame: number): number {
  return firstThat((index) => frames[index]! >= frame, 0, frames.length);
}

/** Takes from `flight` its launches from `frame` on. */
export function cutAt(flight: Flight, frame: number): Flight {
  keepLaunches(flight, launchesBefore(flight, frame));
  flight.survived = Math.min(flight.survived, frame);
  return flight;
}

/** The flight that launches in each frame in which `wants` says so and a launch is allowed, for as long as it survives. */
export function flightBy(corridor: Corridor, wants: (flyer: Flyer) => boolean): Flight {
  const flight = emptyFlight();
  for (const flyer = new Flyer(corridor.course); flyer.frame < corridor.horizon; flight.survived++) {
    const launch = wants(flyer) ? flyer.launch : NONE;
    if (launch !== NONE) addLaunch(flight, flyer.frame, flyer.y, launch);
    if (!flyer.advanceIn(corridor, launch === NONE ? undefined : launch)) break;
  }
  return flight;
}

/** The same launches in another corridor, for as long as they survive there. */
export function refly(flight: Flight, corridor: Corridor): Flight {
  const [{ frames, phases }, { horizon }] = [flight, corridor];
  let survived = 0;
  for (let next = 0, flyer = new Flyer(corridor.course); survived < horizon; survived++) {
    if (!flyer.advanceIn(corridor, next < frames.length && frames[next] === survived ? phases[next++] : undefined))
      break;
  }
  const copy = { frames: frames.slice(), heights: flight.heights.slice(), phases: phases.slice(), survived };
  return cutAt(copy, Math.min(horizon, survived + 1));
}

/** The height after each of the first `frames` frames of a flight. With a `Flyer`, an easy `solve` takes a tenth longer. */
export function heightsAlong(course: Course, flight: Flight, frames = course.frames): Float64Array {
  const heights = new Float64Array(frames);
  const { velocity, fall, start } = course.motion;
  for (let frame = 0, next = 0, phase = start, y = course.startY; frame < frames; heights[frame++] = y) {
    phase = next < flight.frames.length && flight.frames[next] === frame ? flight.phases[next++]! : fall[phase]!;
    y += velocity[phase]!;
    if (y <= course.stops.floor && y >= course.stops.ceiling) continue;
    phase = phaseAfter(course, y, phase);
    y = settle(course.stops, y);
  }
  return heights;
}
