import type { Cosmo, Level, LevelInput } from '@games/cosmo-physics';
import { isSame } from '@games/internal';
import { Flyer } from '../model/flight/flyer';
import { scrolledTravelOf } from '../model/pipes/scrolled-passages';
import { type Travel, travelOf } from '../model/pipes/travel';
import { isNear, type KnownMap } from './known-map';
import type { Leg } from './legs';
import { SCROLL_DRIFT, type Scrolling } from './scrolling';
import { Tracker } from './tracker';

/** How a frame's params stand to a plan. `spent` is on course, but past the frames, or the way of moving, that it is good for. */
export type Standing = 'on-course' | 'spent' | 'drift' | 'map';

/** With a tolerance the readings come from outside, where a velocity may be written with fewer digits. */
const VELOCITY_TOLERANCE = 1e-6;

/** A flight that is played along with the game, and answers for as long as the game does what was predicted. */
export class FlightPlan {
  private flyer: Flyer;
  private x: number;
  private readonly launches: ReadonlySet<number>;
  /** The game's number for the plan's frame 0, and the way of moving that the plan is right for. */
  private readonly firstFrame: number;
  private readonly scrolling: Scrolling;
  private readonly travel: Travel;
  /** Two readings of one thing can differ by twice the tolerance. */
  private readonly misread: number;
  private readonly hasMovingPipes: boolean;

  constructor(
    private readonly map: KnownMap,
    readonly leg: Leg,
    { now, scrolling }: Tracker,
    tolerance: number,
  ) {
    this.flyer = new Flyer(leg.course);
    this.x = map.level.cosmo.x;
    this.launches = new Set(leg.flight.frames);
    this.firstFrame = now;
    this.scrolling = scrolling;
    this.travel = (scrolling === 'subtracting' ? scrolledTravelOf : travelOf)(map.level);
    this.misread = 2 * tolerance;
    this.hasMovingPipes = map.level.pipes.some(({ offsets }) => offsets);
  }

  /** Whether to ask for a bounce in the frame that the plan has been played to. */
  get bounces(): boolean {
    return this.launchesIn(this.leg.course.motion.lag);
  }

  launchesIn(frames: number): boolean {
    return this.launches.has(this.flyer.frame + frames);
  }

  /** Plays the plan to the frame that the params are in, and holds them against it. Where the pipes cannot tell, the tracker does. */
  meet(params: LevelInput, { scrolling, elapsed, now }: Tracker): Standing {
    const { map, misread, travel } = this;
    if (!map.hasConstantsOf(params)) return 'map';
    const isExact = scrolling === 'none' && misread === 0;
    const scroll = map.scrollOf(params, misread, isExact ? 0 : SCROLL_DRIFT / 2);
    const x = params.cosmo.x + scroll;
    const within = isExact ? 0 : 2 * misread + SCROLL_DRIFT / 2;
    const isBlind = params.pipes.length === 0 && isNear(x, map.level.cosmo.x, within);

    const played = this.flyer.frame;
    const moved = travel.distanceIn(played + elapsed) - travel.distanceIn(played);
    const isNext = isBlind || Number.isNaN(scroll) || (!isExact && isNear(x, this.x + moved, within));
    const frame = isNext ? played + elapsed : Math.round(travel.framesFor(x - map.level.cosmo.x));
    const isPlayed = this.playTo(frame);
    if (Number.isNaN(scroll) || (isExact && scroll !== 0)) return 'map';
    if (!isPlayed || !(isBlind || isNear(x, this.x, within)) || !this.predicts(params.cosmo)) return 'drift';
    if (this.hasMovingPipes && now !== this.firstFrame + frame) return 'map';
    return frame < this.leg.frames && scrolling === this.scrolling ? 'on-course' : 'spent';
  }

  /** Whether Cosmo's height and motion are, as far as they can be read, those of the frame that the plan has been played to. */
  predicts({ y, velocity, phase }: Cosmo): boolean {
    const { flyer } = this;
    const { shownVelocity, row, bounced, lag } = this.leg.course.motion;
    const shown = shownVelocity[lag === 1 && this.launchesIn(0) ? bounced : flyer.phase]!;
    if (!isNear(y, flyer.y, this.misread)) return false;
    if (row && phase != null) return phase === row[flyer.phase];
    return isNear(velocity, shown, this.misread > 0 ? VELOCITY_TOLERANCE : 0);
  }

  /** The level with the height that the plan has been played to, and its row if both have the same motion table. */
  startingHere(level: Level): Level {
    const row = this.leg.course.motion.row?.[this.flyer.phase];
    const phase = row !== undefined && isSame(level.rules.motion, this.map.level.rules.motion) ? { phase: row } : {};
    return { ...level, cosmo: { ...level.cosmo, y: this.flyer.y, ...phase } };
  }

  private playTo(frame: number): boolean {
    const { course, flight } = this.leg;
    if (!(frame >= 0 && frame <= Math.min(course.frames, flight.survived))) return false;
    if (frame < this.flyer.frame) [this.flyer, this.x] = [new Flyer(course), this.map.level.cosmo.x];
    for (const { flyer } = this; flyer.frame < frame; flyer.advance(this.launchesIn(0) ? flyer.launch : undefined))
      this.x += this.travel.speedIn(flyer.frame);
    return true;
  }
}
