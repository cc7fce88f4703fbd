import type { LevelInput } from '@games/cosmo-physics';
import type { EndlessGame } from '../model/endless/endless-game';
import { CosmoTracker } from './cosmo-tracker';
import { GameConstants } from './game-constants';
import { checkReading, type Reading } from './reading';

/** Follows a flight in a known game from one reading to the next, for both pilots and the shield. */
export class Tracker {
  readonly cosmo: CosmoTracker;
  /** Whether the reading has no constants but the game's. */
  isSameGame = true;
  /** Whether it asks again about the frame before. */
  isRepeat = false;
  private readonly constants: GameConstants;
  private y = NaN;
  private velocity: number | undefined;
  private distance = NaN;

  constructor(
    protected readonly game: EndlessGame,
    tolerance = 0,
  ) {
    this.cosmo = new CosmoTracker(game, tolerance);
    this.constants = new GameConstants(game.source);
  }

  /**
   * Takes in a frame, and says whether Cosmo is where one of its moves was to take it.
   *
   * @param isFirstPipe Whether it may still be in the fall from the start.
   */
  see(reading: Reading, isFirstPipe = true): boolean {
    checkReading(reading);
    const { cosmo } = this;
    const { x = 0, y, velocity } = reading.cosmo;
    const distance = (reading.pipes.at(-1)?.position ?? NaN) - x;
    this.isSameGame = this.constants.admits(reading);
    cosmo.expectsBounce = reading.bounced ?? cosmo.expectsBounce;
    const predicted = cosmo.predicted(reading.cosmo);
    const isStill = y === this.y && velocity === this.velocity;
    this.isRepeat = isStill && (reading.pipes.length > 0 ? distance === this.distance : !predicted);
    this.y = y;
    this.velocity = velocity;
    this.distance = distance;
    if (this.isRepeat) return true;
    if (predicted) cosmo.follow(predicted, reading.cosmo);
    else cosmo.recover(reading.cosmo, isFirstPipe);
    return predicted !== undefined;
  }

  /** The reading that was last seen, as a level: with the game's constants, and the motion that has been followed. */
  levelOf(reading: Reading): LevelInput {
    const level = this.constants.complete(reading);
    const { row, shownVelocity } = this.game.course.motion;
    const { phase, hasOwnVelocity } = this.cosmo;
    const isTabled = row && this.isSameGame;
    const told = isTabled || hasOwnVelocity ? undefined : reading.cosmo.velocity;
    const velocity = told ?? shownVelocity[phase] ?? level.cosmo.velocity;
    return {
      ...level,
      cosmo: { ...level.cosmo, velocity, phase: reading.cosmo.phase ?? (isTabled ? row[phase] : undefined) },
    };
  }
}
