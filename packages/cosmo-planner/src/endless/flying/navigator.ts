import type { Pipe } from '@games/cosmo-physics';
import type { EndlessGame } from '../../model/endless/endless-game';
import { GameTracker } from '../../pilot/game-tracker';
import type { PilotParams } from '../../pilot/known-map';
import type { PlanReport } from '../../pilot/options';
import type { Reading } from '../../pilot/reading';
import { PipeTracker } from './pipe-tracker';

/** The tracker of a safe game. It also knows where its flight is among the checkpoints of the proof. */
export class Navigator extends GameTracker {
  readonly pipes: PipeTracker;

  constructor(game: EndlessGame, sight: number, tolerance: number) {
    super(game, tolerance);
    this.pipes = new PipeTracker(game, sight, tolerance);
  }

  /** Takes in a frame, and says what is not as the frame before let expect. */
  locate(reading: Reading): PlanReport['cause'] | undefined {
    const { pipes, cosmo, isSameGame } = this;
    const hasBegun = this.now >= 0;
    const cosmoFollows = this.follow(reading, pipes.next === 0);
    if (!this.isRepeat) pipes.advance();
    const nearest = pipes.nearestIn(reading);
    const pipesFollow = !nearest || pipes.follows(reading, nearest);
    // Only what does not follow is taken for a new start, since a later frame may look just like it.
    const isStart = !(pipesFollow && cosmoFollows) && this.looksLikeStart(reading, nearest);
    if (isStart) pipes.restart();
    else if (!pipesFollow) pipes.resume(reading, nearest);
    const areDealt = pipes.takeIn(reading);
    if (isStart && cosmo.isStart(reading.cosmo)) cosmo.place(reading.cosmo.y, this.game.course.motion.start);
    else if (isStart && reading.cosmo.velocity != null) cosmo.recover(reading.cosmo, true);

    if (!areDealt || isSameGame !== this.isSameGame) return 'map';
    if (isStart || !hasBegun) return 'start';
    return pipesFollow ? (cosmoFollows ? undefined : 'drift') : 'map';
  }

  /** By the checkpoints, which keep the count when frames are lost. */
  override countDropped(params: PilotParams): number {
    const behind = params.pipes.filter((pipe) => this.pipes.distanceOf(params, pipe) < 0).length;
    return params.firstPipeIndex ?? Math.max(0, this.pipes.next - behind);
  }

  private looksLikeStart(reading: Reading, nearest: Pipe | undefined): boolean {
    const { cosmo, endless } = this.game.source;
    const { pipes } = this;
    if ((reading.cosmo.x ?? cosmo.x) !== cosmo.x || (reading.firstPipeIndex ?? 0) > 0) return false;
    if (!nearest) return this.cosmo.isStart(reading.cosmo);
    // A flight that has drifted may meet a later pipe at that very place.
    const isTracked = pipes.ahead[0]?.distance === pipes.distanceOf(reading, nearest) && pipes.next > 0;
    return nearest.position === endless.firstPosition && (!isTracked || this.cosmo.isStart(reading.cosmo));
  }
}
