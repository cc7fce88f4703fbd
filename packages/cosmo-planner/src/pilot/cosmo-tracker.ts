import type { EndlessGame } from '../model/endless/endless-game';
import { Flyer } from '../model/flight/flyer';
import { NONE } from '../model/motion/motion';
import type { Reading } from './reading';

/** A reading this many pixels from a prediction agrees with it, as one that went through 32-bit floats does. */
const NOISE = 1e-3;

/** Creep is a mean over about so many frames, of errors up to so many pixels. */
const [CREEP_FRAMES, MOST_CREEP] = [32, 2];

type Moving = Reading['cosmo'];

/**
 * Follows Cosmo's phase by playing both moves and seeing which one y agrees with. Games keep their velocity in many ways, so
 * that only settles what y leaves open.
 */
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
  /** Whether the game's velocity has differed from ours in a frame whose y did not. */
  hasOwnVelocity = false;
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
    const [likely, other] = this.expectsBounce ? [this.bouncing, this.waiting] : [this.waiting, this.bouncing];
    if (!this.agrees(likely, cosmo)) return this.agrees(other, cosmo) ? other : undefined;
    return !this.shows(likely.phase, cosmo) && this.agrees(other, cosmo) && this.shows(other.phase, cosmo)
      ? other
      : likely;
  }

  /** Whether the reading leaves open which move was made, although the game is in another state after each. */
  fitsBoth(cosmo: Moving): boolean {
    const { waiting, bouncing } = this;
    const states = this.game.course.motion.row ?? this.game.course.motion.shownVelocity;
    const agreesWithBoth = this.agrees(waiting, cosmo) && this.agrees(bouncing, cosmo);
    return (
      agreesWithBoth &&
      states[waiting.phase] !== states[bouncing.phase] &&
      this.shows(waiting.phase, cosmo) === this.shows(bouncing.phase, cosmo)
    );
  }

  follow(predicted: Flyer, cosmo: Moving): void {
    this.hasOwnVelocity ||= cosmo.velocity != null && !this.shows(predicted.phase, cosmo);
    this.place(predicted.y, predicted.phase);
  }

  /** Whether this is how the game starts. Under a table the game's velocity may be no row's, so it does not count. */
  isStart(cosmo: Moving): boolean {
    const { startY, motion } = this.game.course;
    const ignoresVelocity = motion.row !== undefined || cosmo.velocity == null || this.hasOwnVelocity;
    return (
      cosmo.y === startY && this.isInRow(motion.start, cosmo) && (ignoresVelocity || this.shows(motion.start, cosmo))
    );
  }

  /** Takes a reading that was not predicted as it is, in the phase that is nearest to its velocity or to its last move. */
  recover(cosmo: Moving, isFirstPipe: boolean): void {
    const { motion, pixel } = this.game.course;
    const { shownVelocity, velocity, row, wait, lasting } = motion;
    const told = this.hasOwnVelocity ? undefined : cosmo.velocity;
    const [speeds, speed] = told == null ? [velocity, cosmo.y - this.y || 0] : [shownVelocity, told];
    const offBy = (phase: number): number =>
      phase === NONE || !this.isInRow(phase, cosmo) ? Infinity : Math.abs(speeds[phase]! - speed);
    const [waited, bounced] = [this.waiting.phase, this.bouncing.phase];
    const lead = offBy(waited) - offBy(bounced);
    let best = lead > 0 || (!(lead < 0) && this.expectsBounce) ? bounced : waited;
    const due = wait[best] ?? 0;
    const strayed = cosmo.y - (best === bounced ? this.bouncing : this.waiting).y;
    // A leap is a lost frame or another flight, which says nothing of the next frame.
    const isCreep = Math.abs(strayed) <= MOST_CREEP * pixel;
    if (isCreep) this.creep += strayed / CREEP_FRAMES;
    const isStart = !isCreep && (told == null || row) && this.isStart(cosmo);
    if (isStart) best = motion.start;
    const end = isStart || (isCreep && told == null) ? 0 : isFirstPipe || row ? wait.length : lasting;
    for (let phase = 0; phase < end; phase++) {
      const gain = offBy(best) - offBy(phase);
      if (gain > 0 || (gain === 0 && Math.abs(wait[phase]! - due) < Math.abs(wait[best]! - due))) best = phase;
    }
    const isKnown = end === 0 || (offBy(best) <= this.misread && !(told == null && Number.isNaN(this.y)));
    this.place(cosmo.y, best);
    this.isKnown = isKnown;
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
    return phase !== NONE && Math.abs(y - cosmo.y) <= this.misread && this.isInRow(phase, cosmo);
  }

  private shows(phase: number, { velocity }: Moving): boolean {
    return Math.abs(this.game.course.motion.shownVelocity[phase]! - (velocity ?? NaN)) <= this.misread;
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
