import type { Course } from '../model/course';
import { type Flight, flyerAt, launchesBefore } from '../model/flight/flight';
import { Flyer } from '../model/flight/flyer';

/** The states of a flight, for a search that asks for them backward. */
export class Track {
  private first = Infinity;
  private readonly heights: number[] = [];
  private readonly phases: number[] = [];

  constructor(
    private readonly course: Course,
    private readonly flight: Flight,
  ) {}

  /** Whether the flight gets to `frame` in a state that passes a test. */
  isAt(frame: number, test: (flyer: Flyer) => boolean): boolean {
    if (frame > this.flight.survived) return false;
    if (frame < this.first) this.layOutArcTo(frame);
    return test(new Flyer(this.course, frame, this.heights[frame - this.first], this.phases[frame - this.first]));
  }

  private layOutArcTo(frame: number): void {
    const { course, flight } = this;
    this.first = (flight.frames[launchesBefore(flight, frame) - 1] ?? -1) + 1;
    for (const flyer = flyerAt(course, flight, this.first); ; flyer.advance()) {
      this.heights[flyer.frame - this.first] = flyer.y;
      this.phases[flyer.frame - this.first] = flyer.phase;
      if (flyer.frame === frame) return;
    }
  }
}
