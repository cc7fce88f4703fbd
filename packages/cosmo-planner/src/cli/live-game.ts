import {
  CosmoError,
  type Game,
  initialState,
  type Level,
  type LevelInput,
  parseLevel,
  type State,
  step,
} from '@games/cosmo-physics';
import { withoutNulls } from '@games/internal';
import { levelOf } from '../model/endless/endless-game';
import { strictestOf } from '../model/endless/unsure';
import type { Constants } from './game';

type Fields = Record<string, unknown>;

/** Completes a pilot's lines, which hold only the live state and the pipes, with a game's constants. */
export class LiveGame {
  private readonly constants: Constants;
  /** The game with no pipe ahead, in which to play a frame. */
  private readonly sky: Level;
  private expected: State | undefined;

  constructor(constants: Constants) {
    this.constants = levelOf(strictestOf(constants as Game), []);
    const behind = { position: constants.cosmo.x - constants.pipeWidth, topHeight: -1e8, gap: 2e8 };
    this.sky = parseLevel({ ...this.constants, pipes: [behind] });
  }

  /** The params that a line stands for. What it says wins. */
  complete(line: unknown): LevelInput {
    const { x, y, velocity, phase, cosmo, rules, ...rest } = fieldsOf(line, '');
    const live = liveStateOf({ x, y, velocity, phase, cosmo });
    const { motion } = this.constants.rules;
    if (motion) {
      live.phase ??= this.phaseOf(live);
      live.velocity ??= motion[live.phase as number]?.velocity;
    }
    return {
      ...this.constants,
      ...rest,
      // The game's own y, velocity and phase are its start, and must not stand in for ones that the line lacks.
      cosmo: {
        ...this.constants.cosmo,
        y: undefined,
        velocity: undefined,
        ...(motion && { phase: undefined }),
        ...live,
      },
      rules: rules === undefined ? this.constants.rules : { ...this.constants.rules, ...fieldsOf(rules, 'rules') },
    } as unknown as LevelInput;
  }

  /** Notes the answer to a line, which tells the next line's phase where rows of a table share a velocity. */
  note({ cosmo, rules }: LevelInput, bounce: boolean): void {
    if (!rules?.motion || rules.motion !== this.constants.rules.motion) return;
    try {
      this.expected = step(this.sky, { ...cosmo, x: this.sky.cosmo.x, frameNumber: 0, status: 'flying' }, bounce);
    } catch (error) {
      const { code, path, expected, found } = error as CosmoError;
      throw new CosmoError(code, path.replace('state', 'cosmo'), expected, found);
    }
  }

  private phaseOf({ y, velocity }: Fields): number | undefined {
    const fitting = [this.expected, initialState(this.sky)].filter((state) => state && state.velocity === velocity);
    return (fitting.find((state) => state!.y === y) ?? fitting.find((state) => state === this.expected))?.phase;
  }
}

/** A line's state, which may be under `cosmo` or beside `pipes`. */
export function liveStateOf({ x, y, velocity, phase, cosmo }: Fields): Fields {
  return { ...withoutNulls({ x, y, velocity, phase }), ...fieldsOf(cosmo ?? {}, 'cosmo') };
}

export function fieldsOf(value: unknown, path: string): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return withoutNulls(value as Fields);
  throw CosmoError.forValue('invalid-level', path, 'an object', value);
}
