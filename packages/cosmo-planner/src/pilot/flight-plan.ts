import type { Cosmo, Level, LevelInput } from '@games/cosmo-physics';
import { Replay } from '../model/flight/flight';
import type { Travel } from '../model/pipes/travel';
import { isNear, type KnownMap } from './known-map';
import type { Leg } from './legs';
import { SCROLL_DRIFT } from './scrolling';

/** How a frame's params stand to a plan. `spent` is on course, but past the frames that the plan is good for. */
export type Standing = 'on-course' | 'spent' | 'drift' | 'map';

/** With a tolerance the readings come from outside, where a velocity may be written with fewer digits. */
const VELOCITY_TOLERANCE = 1e-6;

/** A flight that is played along with the game, and answers for as long as the game does what was predicted. */
export class FlightPlan {
  private replay: Replay;
  private x: number;
  /** Two readings of one thing can differ by twice the tolerance. */
  private readonly misread: number;
  private readonly hasMovingPipes: boolean;

  /** @param firstFrame The game's number for the plan's frame 0. */
  constructor(
    readonly map: KnownMap,
    readonly leg: Leg,
    private readonly travel: Travel,
    private readonly firstFrame: number,
    tolerance: number,
  ) {
    this.replay = new Replay(leg.course, leg.flight);
    this.x = map.level.cosmo.x;
    this.misread = 2 * tolerance;
    this.hasMovingPipes = map.level.pipes.some(({ offsets }) => offsets);
  }

  /** The frame that the plan has been played to. */
  get frame(): number {
    return this.replay.frame;
  }

  /** Whether to ask for a bounce there. */
  get bounces(): boolean {
    return this.replay.launchesIn(this.leg.course.motion.lag);
  }

  /**
   * Plays the plan to the frame that the params are in, and holds them against it.
   *
   * @param elapsed How many frames the game seems to have played since the last call, for when the pipes cannot tell.
   * @param now The game's number for this frame.
   */
  meet(params: LevelInput, isScrolling: boolean, elapsed: number, now: number): Standing {
    const { map, misread, travel } = this;
    if (!map.hasConstantsOf(params)) return 'map';
    const isExact = !isScrolling && misread === 0;
    const scroll = map.scrollOf(params, misread, isExact ? 0 : SCROLL_DRIFT / 2);
    const x = params.cosmo.x + scroll;
    const within = isExact ? 0 : 2 * misread + SCROLL_DRIFT / 2;
    const isBlind = params.pipes.length === 0 && isNear(x, map.level.cosmo.x, within);

    const moved = travel.distanceIn(this.frame + elapsed) - travel.distanceIn(this.frame);
    const isNext = isBlind || Number.isNaN(scroll) || (!isExact && isNear(x, this.x + moved, within));
    const frame = isNext ? this.frame + elapsed : Math.round(travel.framesFor(x - map.level.cosmo.x));
    const isPlayed = this.playTo(frame);
    if (Number.isNaN(scroll) || (isExact && scroll !== 0)) return 'map';
    if (!isPlayed || !(isBlind || isNear(x, this.x, within)) || !this.predicts(params.cosmo)) return 'drift';
    if (this.hasMovingPipes && now !== this.firstFrame + frame) return 'map';
    return frame < this.leg.frames ? 'on-course' : 'spent';
  }

  /** Whether Cosmo's height and motion are, as far as they can be read, those of the frame that the plan has been played to. */
  predicts({ y, velocity, phase }: Cosmo): boolean {
    const { replay } = this;
    const { shownVelocity, row, bounced, lag } = this.leg.course.motion;
    const shown = shownVelocity[lag === 1 && replay.launchesIn(0) ? bounced : replay.phase]!;
    if (!isNear(y, replay.y, this.misread)) return false;
    if (row && phase != null) return phase === row[replay.phase];
    return isNear(velocity, shown, this.misread > 0 ? VELOCITY_TOLERANCE : 0);
  }

  /** The level with the height that the plan has been played to, and its row if both have the same motion table. */
  startingHere(level: Level): Level {
    const row = this.leg.course.motion.row?.[this.replay.phase];
    const phase = row !== undefined && this.map.hasMotionOf(level) ? { phase: row } : {};
    return { ...level, cosmo: { ...level.cosmo, y: this.replay.y, ...phase } };
  }

  private playTo(frame: number): boolean {
    const { course, flight } = this.leg;
    if (!(frame >= 0 && frame <= Math.min(course.frames, flight.survived))) return false;
    if (frame < this.frame) [this.replay, this.x] = [new Replay(course, flight), this.map.level.cosmo.x];
    for (; this.frame < frame; this.replay.play()) this.x += this.travel.speedIn(this.frame);
    return true;
  }
}
