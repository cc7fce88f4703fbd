import type { Cosmo, Game, LevelInput } from '@games/cosmo-physics';
import { withoutNulls } from '@games/internal';
import { readWithoutPipes } from '../input/level';
import { levelOf } from '../model/endless/endless-game';
import type { Reading } from './reading';

type Constants = Partial<Omit<LevelInput, 'cosmo'>> & { readonly cosmo: Partial<Cosmo> };

const SHAPED = ['hitboxOffset', 'floor'] as const;

/** Holds the constants that a reading may have against a game's. */
export class GameConstants {
  private readonly speeds: ReadonlySet<number>;
  /** The rules that were looked at last, which are most often the same in the next frame. */
  private rules: { value: unknown; text: string; areSame: boolean };

  constructor(private readonly game: Game) {
    this.speeds = new Set([game, ...(game.rules.speeds ?? [])].map(({ pipeSpeed }) => pipeSpeed));
    this.rules = { value: game.rules, text: JSON.stringify(game.rules), areSame: true };
  }

  admits(reading: Reading): boolean {
    const { game } = this;
    const { cosmo, pipeSpeed, pipeWidth, canvasHeight, groundHeight, rules } = reading as Constants;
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

  /** The params of an ordinary pilot: the reading, with the game's constants where it has none. */
  complete(reading: Reading): LevelInput {
    const { game } = this;
    const given = withoutNulls(reading as Constants);
    const cosmo = { ...game.cosmo, phase: undefined, ...withoutNulls(reading.cosmo) } as Cosmo;
    const pipeSpeed = this.speeds.has(given.pipeSpeed ?? game.pipeSpeed) ? game.pipeSpeed : given.pipeSpeed!;
    const own = levelOf(game, reading.pipes);
    const rules = given.rules && !this.admitsRules(given.rules) ? { ...given.rules, unsure: undefined } : own.rules;
    return { ...own, ...given, cosmo, pipeSpeed, rules };
  }

  private admitsRules(value: NonNullable<LevelInput['rules']>): boolean {
    if (value === this.rules.value) return this.rules.areSame;
    const { game } = this;
    const text = JSON.stringify(value);
    // Whatever it says of an unsure rule is one of the readings. A game that gives each frame its speed need not list all.
    const open = (game.rules.unsure ?? []).flatMap((name) => (name === 'shape' ? SHAPED : name));
    const ours = Object.fromEntries(open.map((name) => [name, game.rules[name]]));
    const rules = { speeds: game.rules.speeds, ...value, ...ours, unsure: undefined };
    const textOf = (rules: object): string => JSON.stringify(readWithoutPipes({ ...levelOf(game, []), rules }).rules);
    const areSame = text === this.rules.text ? this.rules.areSame : textOf(rules) === textOf(levelOf(game, []).rules);
    this.rules = { value, text, areSame };
    return areSame;
  }
}

const isWithin = (given: number | undefined, own: number): boolean => !(given! > own);
const agrees = (given: number | undefined, own: number): boolean => given === own || given == null;
