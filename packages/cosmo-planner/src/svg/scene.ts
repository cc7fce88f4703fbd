import type { Level, State } from '@games/cosmo-physics';
import { compile, type Course } from '../model/course';
import { type Travel, travelOf } from '../model/pipes/travel';
import { movesBeforeFirstTest, sidesOf, widthOf } from '../model/pipes/passages';
import { LEAST_WIDTH, PADDING } from './style';

/** The part of the level that the picture shows. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

/** Room above a ceiling for its band and label. */
const CEILING_BAND = 10;

/** A level as a picture measures it: in pixels, whatever its own unit, and by the middle of the hitbox. */
export class Scene {
  readonly course: Course;
  /** The picture's pixels to one unit of the level. */
  readonly zoom: number;
  /** Where the top of the hitbox meets the ceiling, unless there is none or it is the picture's own edge. */
  readonly ceiling: number | undefined;
  readonly view: View;
  private readonly travel: Travel;

  /** @param flight The heights before each frame, which the view must hold. */
  constructor(
    readonly level: Level,
    flight: readonly { readonly y: number }[],
  ) {
    this.course = compile(level);
    this.zoom = 1 / this.course.pixel;
    this.travel = travelOf(level);
    const { stops, fatalCeiling, hitbox } = this.course;
    const ceiling = Math.max(stops.ceiling, fatalCeiling) + hitbox.top;
    this.ceiling = ceiling === -Infinity || ceiling === 0 ? undefined : ceiling * this.zoom;
    this.view = this.viewOf(flight);
  }

  /**
   * Where the pipes are tested against the state before `frame`, so that a flight touches one exactly where the game says. A
   * game that tests its pipes early pairs each y with the x of the frame before or after.
   */
  x(frame: number): number {
    const { back, front } = sidesOf(this.level);
    const moves = frame + movesBeforeFirstTest(this.level) + this.course.pipeLag - 1;
    return this.zoom * (this.level.cosmo.x + (back + front) / 2 + this.travel.distanceIn(moves));
  }

  y(height: number): number {
    return this.zoom * (height + this.course.hitbox.top + this.level.cosmo.height / 2);
  }

  middleOf({ frameNumber, y }: Pick<State, 'frameNumber' | 'y'>): Point {
    return [this.x(frameNumber), this.y(y)];
  }

  /** Where the state before `frame` takes over from the one before it. */
  leftOf(frame: number): number {
    return (this.x(frame - 1) + this.x(frame)) / 2;
  }

  private viewOf(flight: readonly { readonly y: number }[]): View {
    const { level, zoom, ceiling } = this;
    const [width, height] = [zoom * level.cosmo.width, zoom * level.cosmo.height];
    const left = Math.floor(this.x(0) - width / 2) - PADDING;
    const lastEnd = level.pipes.reduce((most, pipe) => Math.max(most, pipe.position + widthOf(level, pipe)), -Infinity);
    const right = Math.max(zoom * lastEnd, this.x(flight.length - 1)) + width + PADDING;
    const highest = ceiling === undefined ? 0 : Math.min(0, ceiling - CEILING_BAND);
    const top = Math.floor(flight.reduce((least, { y }) => Math.min(least, this.y(y) - height / 2), highest));
    const bottom = zoom * level.canvasHeight;
    return { left, top, width: Math.max(LEAST_WIDTH, Math.ceil(right - left)), height: Math.ceil(bottom - top) };
  }
}
