import type { Corridor } from './corridor';

/**
 * Evenly spaced points, `origin` plus whole numbers of `step`, such that every height of every flight is within `error`
 * of one. Round constants have one, and then nothing that lies between its points can matter.
 */
export interface Lattice {
  readonly origin: number;
  readonly step: number;
  readonly error: number;
}

/**
 * A flight starts at the origin or is put on a stop, and then only adds velocities. If each of those is near a whole
 * number of steps, a frame takes it no further from the lattice than that misfit and the rounding of one sum.
 */
export function latticeOf({ course, horizon, noise }: Corridor): Lattice | null {
  const spacing = course.spacing();
  if (!spacing) return null;
  const error = (horizon + 4) * (spacing.misfit + noise / 4);
  return error < spacing.step / 16 ? { origin: course.startY, step: spacing.step, error } : null;
}

/**
 * How far to move a bound so that the heights which all but touch it fall on one side, however they round. A sweep then
 * need not tell them apart. Undefined if there is no lattice, and so no such crowd of heights.
 */
export function tieRoomOf(corridor: Corridor): number | undefined {
  const lattice = latticeOf(corridor);
  return lattice ? 4 * lattice.error : undefined;
}
