import { type Cosmo, CosmoError, type Game, type LevelInput, type Pipe } from '@games/cosmo-physics';
import { readWithoutPipes } from '../../input/level';
import { type EndlessGame, levelOf } from '../../model/endless/endless-game';

/** What an endless pilot or advisor reads before a frame. Any constants in it are held against those of the game. */
export interface EndlessReading {
  /** `x` may be left out if the pipes scroll. */
  readonly cosmo: Pick<Cosmo, 'y' | 'velocity' | 'phase'> & { readonly x?: number | undefined };
  /** The pipes in sight, in any order. Those that are behind Cosmo, or beyond the sight, are ignored. */
  readonly pipes: readonly Pipe[];
  /** How many pipes the game has dropped from `pipes`. Without it they are counted, which needs every frame from the first. */
  readonly firstPipeIndex?: number | undefined;
}

type Constants = Partial<Omit<LevelInput, 'cosmo'>> & { readonly cosmo: Partial<Cosmo> };

const SHAPED = ['hitboxOffset', 'floor'] as const;
const CODE = 'invalid-level';

export function checkReading(reading: Partial<EndlessReading> | null | undefined): void {
  const { cosmo, pipes, firstPipeIndex } = reading ?? {};
  if (!(Number.isFinite(cosmo?.x ?? 0) && Number.isFinite(cosmo?.y) && Number.isFinite(cosmo?.velocity))) {
    refuseNumbers({ ...cosmo, x: cosmo?.x ?? 0 }, 'cosmo', ['x', 'y', 'velocity']);
  }
  if (!Array.isArray(pipes)) throw CosmoError.forValue(CODE, 'pipes', 'a list', pipes);
  for (let index = 0; index < pipes.length; index++) {
    const pipe = pipes[index] as Pipe | null | undefined;
    if (Number.isFinite(pipe?.position) && Number.isFinite(pipe?.topHeight) && Number.isFinite(pipe?.gap)) continue;
    refuseNumbers(pipe, `pipes[${index}]`, ['position', 'topHeight', 'gap']);
  }
  if (firstPipeIndex != null && !(Number.isSafeInteger(firstPipeIndex) && firstPipeIndex >= 0)) {
    throw CosmoError.forValue(CODE, 'firstPipeIndex', 'a whole number from 0 up', firstPipeIndex);
  }
}

function refuseNumbers(holder: unknown, path: string, keys: readonly string[]): never {
  const values = (holder ?? {}) as Record<string, unknown>;
  const key = keys.find((name) => !Number.isFinite(values[name]))!;
  throw CosmoError.forValue(CODE, `${path}.${key}`, 'a finite number', values[key]);
}

/** Holds the constants that a reading may have against a game's. */
export class Guard {
  private readonly speeds: ReadonlySet<number>;
  /** The rules that were looked at last, which are most often the same in the next frame. */
  private rules: { value: unknown; text: string; areSame: boolean };

  private readonly game: Game;

  constructor({ source: game }: EndlessGame) {
    this.game = game;
    this.speeds = new Set([game, ...(game.rules.speeds ?? [])].map(({ pipeSpeed }) => pipeSpeed));
    this.rules = { value: game.rules, text: JSON.stringify(game.rules), areSame: true };
  }

  admits(reading: EndlessReading): boolean {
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
  complete(reading: EndlessReading): LevelInput {
    const { game } = this;
    const given = withoutAbsent(reading as Constants);
    const cosmo = { ...game.cosmo, phase: undefined, ...withoutAbsent(reading.cosmo) } as Cosmo;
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

function withoutAbsent<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Fields;
}
