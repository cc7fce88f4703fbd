import type { Course } from '../../model/course';
import type { Residues } from './residues';

/** A place from which all flights go on with one residue: a launch from the first fall, or a way off a stop. */
export interface Origin {
  readonly frame: number;
  readonly y: number;
}

/** More classes than this would cost more than they save. */
const MOST_PINNED = 64;

/** By course, since the search for a margin decides many corridors that share their origins. */
const pinnedByCourse = new WeakMap<Course, readonly Origin[]>();

/**
 * Flights have only the residues of their origins, which are few. A wide class may take an origin for winning because
 * other residues in it do. Once that origin is pinned, later combs give its residue a class of its own, and can tell.
 */
export class Origins {
  readonly pinned: readonly Origin[];
  private readonly suspects: Origin[] = [];
  private readonly knownResidues: number[];

  constructor(
    private readonly course: Course,
    private readonly residues: Residues,
  ) {
    this.pinned = pinnedByCourse.get(course) ?? [];
    this.knownResidues = this.pinned.map(({ frame, y }) => residues.at(frame, y));
  }

  /** Notes an origin that was taken for winning. */
  suspect(frame: number, y: number): void {
    const { residues, knownResidues, suspects } = this;
    const residue = residues.at(frame, y);
    if (suspects.length > MOST_PINNED || knownResidues.some((known) => Math.abs(known - residue) <= residues.slack))
      return;
    knownResidues.push(residue);
    suspects.push({ frame, y });
  }

  /** Pins the suspects, unless there are none or too many, and says whether it did. */
  pinSuspects(): boolean {
    const { course, pinned, suspects } = this;
    if (suspects.length === 0 || suspects.length > MOST_PINNED) return false;
    pinnedByCourse.set(course, [...pinned, ...suspects].slice(-MOST_PINNED));
    return true;
  }
}
