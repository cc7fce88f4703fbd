import type { Pipe } from '@games/cosmo-physics';
import type { EndlessGame } from '../../model/endless/endless-game';
import type { PlanReport } from '../../pilot/options';
import { CosmoTracker } from './cosmo-tracker';
import { PipeTracker } from './pipe-tracker';
import { type EndlessReading, Guard } from './readings';

/** Where one flight is in its game, from one reading to the next. */
export class Navigator {
  readonly pipes: PipeTracker;
  readonly cosmo: CosmoTracker;
  readonly guard: Guard;
  /** Whether the reading has no constants but the game's. */
  isSameGame = true;
  private hasBegun = false;
  /** What the reading before showed, to tell a frame that is asked about twice. */
  private distance = NaN;
  private y = NaN;
  private velocity = NaN;

  constructor(
    private readonly game: EndlessGame,
    sight: number,
    tolerance: number,
  ) {
    this.pipes = new PipeTracker(game, sight, tolerance);
    this.cosmo = new CosmoTracker(game, tolerance);
    this.guard = new Guard(game);
  }

  /** Takes in a frame that has been checked, and says what is not as the frame before let expect. */
  see(reading: EndlessReading): PlanReport['cause'] | undefined {
    const { pipes, cosmo, hasBegun, isSameGame } = this;
    const { y, velocity } = reading.cosmo;
    this.isSameGame = this.guard.admits(reading);
    const nearest = pipes.nearestIn(reading);
    const distance = nearest ? pipes.distanceOf(reading, nearest) : NaN;
    const predicted = cosmo.predicted(reading.cosmo);
    const isStill = y === this.y && velocity === this.velocity;
    const isRepeat = isStill && (nearest ? distance === this.distance : !predicted);
    this.distance = distance;
    this.y = y;
    this.velocity = velocity;
    this.hasBegun = true;

    if (!isRepeat) pipes.advance();
    const pipesFollow = !nearest || pipes.follows(reading, nearest);
    const cosmoFollows = isRepeat || predicted !== undefined;
    // Only what does not follow is taken for a new start, since a later frame may look just like it.
    const isStart = !(pipesFollow && cosmoFollows) && this.looksLikeStart(reading, nearest);
    if (isStart) pipes.restart();
    else if (!pipesFollow) pipes.resume(reading, nearest);
    const areDealt = pipes.takeIn(reading);

    if (isStart && this.isStartingState(reading)) cosmo.place(y, this.game.course.motion.start);
    else if (isStart || !cosmoFollows) cosmo.recover(reading.cosmo, pipes.next === 0);
    else if (!isRepeat) cosmo.place(predicted!.y, predicted!.phase);

    if (!areDealt || isSameGame !== this.isSameGame) return 'map';
    if (isStart || !hasBegun) return 'start';
    return pipesFollow ? (cosmoFollows ? undefined : 'drift') : 'map';
  }

  private looksLikeStart(reading: EndlessReading, nearest: Pipe | undefined): boolean {
    const { cosmo, endless } = this.game.source;
    if ((reading.cosmo.x ?? cosmo.x) !== cosmo.x || (reading.firstPipeIndex ?? 0) > 0) return false;
    if (!nearest) return this.isStartingState(reading);
    // A flight that has drifted may meet a later pipe at that very place.
    const isTracked = this.pipes.ahead[0]?.distance === this.distance && this.pipes.next > 0;
    return nearest.position === endless.firstPosition && (!isTracked || this.isStartingState(reading));
  }

  private isStartingState({ cosmo: { y, velocity, phase } }: EndlessReading): boolean {
    const { startY, motion } = this.game.course;
    const row = motion.row?.[motion.start];
    return (
      y === startY && velocity === this.game.source.cosmo.velocity && (row === undefined || (phase ?? row) === row)
    );
  }
}
