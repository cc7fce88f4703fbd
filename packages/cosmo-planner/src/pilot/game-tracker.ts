import type { Cosmo, LevelInput } from '@games/cosmo-physics';
import { withoutNulls } from '@games/internal';
import { readWithoutPipes } from '../input/read';
import { type EndlessGame, levelOf } from '../model/endless/endless-game';
import { CosmoTracker } from './cosmo-tracker';
import type { PilotParams } from './known-map';
import { checkReading, type Reading } from './reading';
import { Tracker } from './tracker';

type Constants = Partial<Omit<LevelInput, 'cosmo'>> & { readonly cosmo: Partial<Cosmo> };

const SHAPED = ['hitboxOffset', 'floor'] as const;

/** The tracker of a known game. It follows Cosmo's motion too, and holds any constants in a reading against the game's. */
export class GameTracker extends Tracker {
  readonly cosmo: CosmoTracker;
  /** Whether the reading has no constants but the game's. */
  isSameGame = true;
  /** Whether it asks again about the frame before. */
  protected isRepeat = false;
  private velocity: number | undefined;
  private readonly speeds: ReadonlySet<number>;
  /** The rules that were looked at last, which are most often the same in the next frame. */
  private rules: { value: unknown; text: string; areSame: boolean };

  constructor(
    protected readonly game: EndlessGame,
    tolerance = 0,
  ) {
    super();
    const { source } = game;
    this.cosmo = new CosmoTracker(game, tolerance);
    this.speeds = new Set([source, ...(source.rules.speeds ?? [])].map(({ pipeSpeed }) => pipeSpeed));
    this.rules = { value: source.rules, text: JSON.stringify(source.rules), areSame: true };
  }

  /**
   * Takes in a frame, and says whether Cosmo is where one of its moves was to take it.
   *
   * @param isFirstPipe Whether it may still be in the fall from the start.
   */
  follow(reading: Reading, isFirstPipe = true): boolean {
    checkReading(reading);
    const { cosmo, lastPosition, x, y } = this;
    this.isSameGame = this.admits(reading);
    this.see(reading, this.isSameGame ? this.game.source : this.paramsOf(reading));
    cosmo.expectsBounce = reading.bounced ?? cosmo.expectsBounce;
    const predicted = cosmo.predicted(reading.cosmo);
    const isStill = y === this.y && reading.cosmo.velocity === this.velocity;
    this.isRepeat =
      isStill && (reading.pipes.length > 0 ? lastPosition === this.lastPosition && x === this.x : !predicted);
    this.velocity = reading.cosmo.velocity;
    if (this.isRepeat) return true;
    if (predicted) cosmo.follow(predicted, reading.cosmo);
    else cosmo.recover(reading.cosmo, isFirstPipe);
    return predicted !== undefined;
  }

  override answered(bounces: boolean): boolean {
    return super.answered((this.cosmo.expectsBounce = bounces));
  }

  /** The last reading as a whole level: with the game's constants where it has none, and the motion that was followed. */
  paramsOf(reading: Reading): PilotParams {
    const { source, course } = this.game;
    const { row, shownVelocity } = course.motion;
    const { phase, hasOwnVelocity } = this.cosmo;
    const [own, given] = [levelOf(source, reading.pipes), withoutNulls(reading as Constants)];
    const isTabled = row && this.isSameGame;
    const cosmo = { ...own.cosmo, phase: isTabled ? row[phase] : undefined, ...withoutNulls(reading.cosmo) } as Cosmo;
    const told = isTabled || hasOwnVelocity ? undefined : reading.cosmo.velocity;
    return {
      ...own,
      ...given,
      cosmo: { ...cosmo, velocity: told ?? shownVelocity[phase] ?? cosmo.velocity },
      pipeSpeed: this.speeds.has(given.pipeSpeed ?? own.pipeSpeed) ? own.pipeSpeed : given.pipeSpeed!,
      rules: given.rules && !this.admitsRules(given.rules) ? { ...given.rules, unsure: undefined } : own.rules,
    };
  }

  private admits({ cosmo, pipeSpeed, pipeWidth, canvasHeight, groundHeight, rules }: Constants): boolean {
    const game = this.game.source;
    const fits = game.rules.unsure?.includes('shape') ? isWithin : agrees;
    return (
      // A motion table replaces these two.
      (game.rules.motion !== undefined ||
        (agrees(cosmo.gravity, game.cosmo.gravity) && agrees(cosmo.bouncePower, game.cosmo.bouncePower))) &&
      fits(cosmo.width, game.cosmo.width) &&
      fits(cosmo.height, game.cosmo.height) &&
      (pipeSpeed == null || this.speeds.has(pipeSpeed)) &&
      agrees(pipeWidth, game.pipeWidth) &&
      agrees(canvasHeight, game.canvasHeight) &&
      agrees(groundHeight, game.groundHeight) &&
      (rules == null || this.admitsRules(rules))
    );
  }

  private admitsRules(value: NonNullable<LevelInput['rules']>): boolean {
    if (value === this.rules.value) return this.rules.areSame;
    const game = this.game.source;
    const text = JSON.stringify(value);
    // Whatever it says of an unsure rule is one of the readings. A game that gives each frame its speed need not list all.
    const open = (game.rules.unsure ?? []).flatMap((name) => (name === 'shape' ? SHAPED : name));
    const ours = Object.fromEntries(open.map((name) => [name, game.rules[name]]));
    const textOf = (rules: object): string => JSON.stringify(readWithoutPipes({ ...game, rules }).rules);
    const rules = { speeds: game.rules.speeds, ...value, ...ours };
    const areSame = text === this.rules.text ? this.rules.areSame : textOf(rules) === textOf(game.rules);
    this.rules = { value, text, areSame };
    return areSame;
  }
}

const isWithin = (given: number | undefined, own: number): boolean => !(given! > own);
const agrees = (given: number | undefined, own: number): boolean => given === own || given == null;
