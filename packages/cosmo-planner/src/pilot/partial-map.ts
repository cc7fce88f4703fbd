import type { Level } from '@games/cosmo-physics';
import { bestFlight, type Wish } from '../search/best-flights';
import type { Budget } from '../search/budget';
import { buildCourse, type Course } from '../search/course';
import type { Flight } from '../search/flight';

export const FRAMES_PAST_SIGHT = 60;

export function courseIntoTheUnknown(level: Level): Course {
  const course = buildCourse(level);
  return { ...course, frames: course.frames + FRAMES_PAST_SIGHT };
}

export function flightIntoTheUnknown(course: Course, wish: Wish, budget: Budget): Flight {
  return bestFlight(course, { ...wish, tolerance: wish.tolerance ?? 0.25 }, budget);
}
