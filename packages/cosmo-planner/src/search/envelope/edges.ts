import { type Corridor, slackIn } from '../../model/corridor';
import { latticeOf } from '../../model/lattice';

/** Whether a search from the outside keeps every height that rounding might let through, or one from the inside none of them. */
export const [OUTER, INNER] = [1, -1] as const;
export type Side = typeof OUTER | typeof INNER;

/**
 * Edges for a search that does not follow rounding. Each is moved by all that rounding can add up to, in the flight and in
 * the search. On a lattice it is then drawn in to the first point, so that a range without one vanishes.
 */
export class Edges {
  /** The distance between two points; 0 without a lattice. */
  readonly step: number;
  private readonly origin: number;
  private readonly room: number;

  constructor(
    corridor: Corridor,
    private readonly side: Side,
  ) {
    const lattice = latticeOf(corridor);
    const slack = slackIn(corridor);
    // The room around one point must stay clear of the next.
    const { step = 0, error = 0 } = lattice && 8 * (lattice.error + slack) < lattice.step ? lattice : {};
    [this.origin, this.step, this.room] = [corridor.course.startY, step, error + slack];
  }

  /** Where the heights below an edge start. */
  below(edge: number): number {
    const { origin, step, room } = this;
    const y = edge - this.side * room;
    return step > 0 ? origin + step * Math.ceil((y - origin) / step) - room : y;
  }

  /** Where those above it end. */
  above(edge: number): number {
    const { origin, step, room } = this;
    const y = edge + this.side * room;
    return step > 0 ? origin + step * Math.floor((y - origin) / step) + room : y;
  }
}
