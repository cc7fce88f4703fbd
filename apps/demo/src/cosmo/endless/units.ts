import type { Choice, Game } from '@games/cosmo-physics';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';
import { mapChoice } from './choice-text';
import { type Constant, FALL, pacesOf } from './constants';

export type Unit = 'frame' | 'second';

export const UNITS = [
  ['frame', 'Pixels a frame'],
  ['second', 'Pixels a second'],
] as const;

/** Drops the rounding of a change of unit, so that a number reads as it was typed. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function frameRateOf({ frameTime = DEFAULT_FRAME_MS }: Pick<Game, 'frameTime'>): number {
  return tidy(1000 / frameTime);
}

/** The arithmetic of `perFrame`, for one number. */
export function toFrames(value: number, perTime: number, fps: number): number {
  return perTime < 0 ? tidy(value * fps) : value / fps ** perTime;
}

/** A constant as it is read and typed in a unit of time. */
export function inUnit<Value extends Choice>(constant: Constant<Value>, unit: Unit): Constant<Value> {
  const { perTime } = constant;
  if (!perTime || unit === 'frame') return constant;
  return {
    ...constant,
    read: (game) => mapChoice(constant.read(game), (value) => tidy(value * frameRateOf(game) ** perTime)),
    write: (game, typed) =>
      constant.write(
        game,
        mapChoice(typed, (value) => toFrames(value, perTime, frameRateOf(game))),
      ),
  };
}

/** The constants that `isPerSecond` picks keep their value in seconds. Every other keeps what it does in a frame. */
export function withFrameRate(game: Game, fps: number, isPerSecond: (path: string) => boolean): Game {
  if (fps === frameRateOf(game)) return game;
  return [...(game.rules.motion ? [] : FALL), ...pacesOf(game)]
    .filter(({ path }) => isPerSecond(path))
    .map((constant) => inUnit<Choice>(constant, 'second'))
    .reduce<Game>((soFar, constant) => constant.write(soFar, constant.read(game)), { ...game, frameTime: 1000 / fps });
}
