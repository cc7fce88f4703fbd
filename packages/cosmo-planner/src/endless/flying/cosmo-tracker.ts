import type { EndlessGame } from '../../model/endless/endless-game';
import { Flyer } from '../../model/flight/flyer';
import { NONE } from '../../model/motion/motion';
import type { EndlessReading } from './readings';

/** A reading this many pixels from a prediction agrees with it, as one that went through 32-bit floats does. */
const NOISE = 1e-3;

/** Creep is a mean over about so many frames, of errors up to so many pixels. */
const [CREEP_FRAMES, MOST_CREEP] = [32, 2];

type Moving = EndlessReading['cosmo'];

/** Follows Cosmo's phase, which a reading does not always tell: rows of a table may share a velocity, and a pace has a wait. */
export class CosmoTracker {
  /** Cosmo after the coming frame, without a bounce and with one. The phase is NONE where there is no such move. */
  readonly waiting: Flyer;
  readonly bouncing: Flyer;
  /** The move that is taken for played where a reading fits both. */
  expectsBounce = false;
  y = NaN;
  phase = NONE;
  /** Whether the velocity is that of the phase, and not merely nearest to it. */
  isKnown = true;
  /** How far y has lately strayed from its prediction in a frame, on average, as it does in a game that rounds it. */
  creep = 0;
  private readonly misread: number;

  constructor(
    private readonly game: EndlessGame,
    tolerance: number,
  ) {
    this.waiting = new Flyer(game.course, 0, NaN, NONE);
    this.bouncing = new Flyer(game.course, 0, NaN, NONE);
    // A prediction rests on an earlier reading, which may have been off the other way.
    this.misread = 2 * tolerance + NOISE * game.course.pixel;
  }

  /** The state that one of the two moves was to lead to, if the reading agrees with it. */
  predicted(cosmo: Moving): Flyer | undefined {
    const likely = this.expectsBounce ? this.bouncing : this.waiting;
    if (this.agrees(likely, cosmo)) return likely;
    const other = this.expectsBounce ? this.waiting : this.bouncing;
    return this.agrees(other, cosmo) ? other : undefined;
  }

  /** Whether the reading agrees with both moves, although they lead to different rows of a table. */
  fitsBoth(cosmo: Moving): boolean {
    const { waiting, bouncing } = this;
    const { row } = this.game.course.motion;
    return (
      row?.[waiting.phase] !== row?.[bouncing.phase] && this.agrees(waiting, cosmo) && this.agrees(bouncing, cosmo)
    );
  }

  /** Takes a reading that was not predicted as it is. */
  recover(cosmo: Moving, isFirstPipe: boolean): void {
    const { shownVelocity, row, wait, lasting } = this.game.course.motion;
    const offBy = (phase: number): number =>
      phase === NONE || !this.isInRow(phase, cosmo) ? Infinity : Math.abs(shownVelocity[phase]! - cosmo.velocity);
    const [waited, bounced] = [this.waiting.phase, this.bouncing.phase];
    const lead = offBy(waited) - offBy(bounced);
    let best = lead > 0 || (!(lead < 0) && this.expectsBounce) ? bounced : waited;
    const due = wait[best] ?? 0;
    const strayed = cosmo.y - (best === bounced ? this.bouncing : this.waiting).y;
    // A leap is a lost frame or another flight, which says nothing of the next frame.
    if (Math.abs(strayed) <= MOST_CREEP * this.game.course.pixel) this.creep += strayed / CREEP_FRAMES;
    for (let phase = 0, end = isFirstPipe || row ? wait.length : lasting; phase < end; phase++) {
      const gain = offBy(best) - offBy(phase);
      if (gain > 0 || (gain === 0 && Math.abs(wait[phase]! - due) < Math.abs(wait[best]! - due))) best = phase;
    }
    this.place(cosmo.y, best);
    this.isKnown = offBy(best) <= this.misread;
  }

  place(y: number, phase: number): void {
    const { waiting, bouncing } = this;
    const { fall } = this.game.course.motion;
    this.y = waiting.y = bouncing.y = y;
    this.phase = waiting.phase = bouncing.phase = phase;
    this.isKnown = true;
    this.creep -= this.creep / CREEP_FRAMES;
    play(bouncing, phase === NONE ? NONE : bouncing.launch);
    play(waiting, phase === NONE ? NONE : fall[phase]!);
  }

  /** Whether asking for a bounce now changes nothing, and breaks no pace. */
  get ignoresBounce(): boolean {
    return this.bouncing.phase === NONE && this.game.interval === 1;
  }

  private agrees({ y, phase }: Flyer, cosmo: Moving): boolean {
    return (
      phase !== NONE &&
      Math.abs(y - cosmo.y) <= this.misread &&
      Math.abs(this.game.course.motion.shownVelocity[phase]! - cosmo.velocity) <= this.misread &&
      this.isInRow(phase, cosmo)
    );
  }

  private isInRow(phase: number, cosmo: Moving): boolean {
    const { row } = this.game.course.motion;
    return !row || cosmo.phase == null || row[phase] === cosmo.phase;
  }
}

function play(flyer: Flyer, phase: number): void {
  if (phase === NONE) flyer.phase = NONE;
  else flyer.advance(phase);
}
