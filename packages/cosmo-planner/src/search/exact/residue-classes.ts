import { largestSizeIn } from '../../model/largest-size';
import { latticeOf } from '../../model/lattice';
import type { Origin } from './origins';
import type { Residues } from './residues';
import type { Sweep } from './sweep';

/** A lattice with no more points a period than this gets a class for each. */
const MOST_POINTS = 8;
/** The same where a fall turns its residue. Points turn into points, but wider classes into ever more of them. */
const MOST_TURNING_POINTS = 512;
/** Cuts between residues that win somewhere and those that never do, and other cuts. */
const [MOST_RIMS, MOST_CUTS] = [400, 6];
/** A pinned class reaches this many slacks each way, so that the teeth of its neighbours keep clear of its middle. */
const PIN_SLACKS = 3;

/**
 * Classes that between them hold every residue that a flight can have. Any such classes are sound, and these are chosen to
 * tell the winning steps of a sweep from the others: the points of a coarse lattice, or else the period cut where most of
 * the steps begin and end. The residue of each pinned origin gets a class to itself.
 */
export function classesFor(
  sweep: Sweep,
  residues: Residues,
  pinned: readonly Origin[],
): { classes: number[]; arePoints: boolean } {
  const { period } = residues;
  const { corridor } = sweep;
  const lattice = latticeOf(corridor);
  const points = lattice ? Math.round(period / lattice.step) : Infinity;
  if (lattice && points <= (residues.fallTurns ? MOST_TURNING_POINTS : MOST_POINTS)) {
    // Gravity and the launch are whole numbers of steps, so the points have the same residues in every frame.
    const error =
      4 * lattice.error +
      Math.abs(period - points * lattice.step) * (1 + largestSizeIn(corridor) / period) * corridor.horizon;
    const classes = Array.from({ length: points }, (_, point) =>
      residues.classOf(residues.wrap(lattice.origin + (point * period) / points - error), 2 * error),
    );
    return { classes, arePoints: true };
  }
  const aroundPins = pinned.flatMap(({ frame, y }) =>
    [-PIN_SLACKS, PIN_SLACKS].map((slacks) => residues.at(frame, y + slacks * residues.slack)),
  );
  const cuts = [...cutsOf(sweep, residues), ...aroundPins].sort((a, b) => a - b);
  const classes = cuts.map((cut, index) => residues.classOf(cut, (cuts[index + 1] ?? cuts[0]! + period) - cut));
  return { classes, arePoints: false };
}

/** The residues at which the number of winning steps changes most. Turns multiply the classes, so then only rims count. */
function cutsOf(sweep: Sweep, residues: Residues): number[] {
  const [starts, ends]: [number[], number[]] = [[], []];
  let teeth = 0;
  const count = (least: number, most: number): void => {
    const [start, end] = [residues.wrap(least), residues.wrap(most)];
    starts.push(start);
    ends.push(end);
    teeth += Math.round((most - end - (least - start)) / residues.period);
  };
  sweep.corridor.course.motion.fall.forEach((_, phase) => sweep.forEachWinOf(phase, count));
  const [opening, closing] = [Float64Array.from(starts).sort(), Float64Array.from(ends).sort()];

  const cuts: { residue: number; change: number; isRim: boolean }[] = [];
  for (let opened = 0, closed = 0; opened < opening.length || closed < closing.length;) {
    const residue = Math.min(opening[opened] ?? Infinity, closing[closed] ?? Infinity);
    const before = teeth;
    for (; opened < opening.length && opening[opened]! <= residue + residues.sameWithin; opened++) teeth++;
    for (; closed < closing.length && closing[closed]! <= residue + residues.sameWithin; closed++) teeth--;
    cuts.push({
      residue,
      change: Math.abs(teeth - before) / (Math.max(teeth, before) + 10),
      isRim: (teeth === 0) !== (before === 0),
    });
  }
  cuts.sort((a, b) => b.change - a.change);
  const [rims, others] = [cuts.filter(({ isRim }) => isRim), cuts.filter(({ isRim }) => !isRim)];
  const greatest = [
    ...rims.slice(0, MOST_RIMS),
    ...others.slice(0, residues.fallTurns && rims.length > 0 ? 0 : MOST_CUTS),
  ];
  return greatest.map(({ residue }) => residue);
}
