import { CosmoError, type Game, parseGame, type Stage } from '@games/cosmo-physics';
import { catching } from '../input/faults';
import { Draws, mapChoice } from './endless/draws';
import { withSpacings } from './endless/timer';

/** The numbers of a game that can be turned up or down. */
export const DIALS = ['gap', 'spacing', 'maxJump', 'pipeSpeed', 'gravity'] as const;
export type Dial = (typeof DIALS)[number];

/** Where a dial stands as the game starts. Of several gaps or spacings, the least counts. */
export function readDial(game: Game, dial: Dial): number {
  const { cosmo, endless, rules } = game;
  if (dial === 'gap' || dial === 'spacing') return new Draws(withSpacings(game, 'none').endless[dial]!).least;
  if (dial === 'maxJump') return endless.maxJump ?? widestJump(game);
  if (dial === 'pipeSpeed') return game.pipeSpeed;
  if (!rules.motion) return cosmo.gravity;
  throw CosmoError.forValue('invalid-option', 'vary', 'anything but gravity, which a motion table replaces', dial);
}

/** No `maxJump` from this up changes a draw. */
export function widestJump({ endless }: Game): number {
  const tops = [endless, ...(endless.stages ?? [])].map(({ topHeight = endless.topHeight }) => new Draws(topHeight));
  return Math.max(...tops.map(({ greatest }) => greatest)) - Math.min(...tops.map(({ least }) => least));
}

/** The game with a dial at `value`. A ramp keeps its shape: lengths all move by the same amount, and speeds by the same factor. */
export function turnDial(game: Game, dial: Dial, value: number): Game {
  const { cosmo, endless, rules } = game;
  const present = readDial(game, dial);
  if (dial === 'gravity') return parseGame({ ...game, cosmo: { ...cosmo, gravity: value } });
  if (dial === 'pipeSpeed') {
    const speeds = rules.speeds?.map((speed) => ({ ...speed, pipeSpeed: tidy((speed.pipeSpeed * value) / present) }));
    return parseGame({ ...game, pipeSpeed: value, rules: { ...rules, speeds } });
  }
  const move = (length: number): number => (length === present ? value : Math.max(0, tidy(length - present + value)));
  // A game without a `maxJump` has no ramp of it to keep, so its stages only lose what is above the new one.
  const isNew = dial === 'maxJump' && endless.maxJump === undefined;
  const moveFrames = (frames: number): number => tidy(move(frames * game.pipeSpeed) / game.pipeSpeed);
  const turned = <Part extends Omit<Stage, 'after'>>(draws: Part): Part => ({
    ...draws,
    ...(draws[dial] !== undefined && {
      [dial]: mapChoice(draws[dial], isNew ? (jump) => Math.min(jump, value) : move),
    }),
    ...(dial === 'spacing' && draws.every && { every: mapChoice(draws.every, moveFrames) }),
  });
  const first = isNew ? { ...endless, maxJump: value } : turned(endless);
  return parseGame({ ...game, endless: { ...first, stages: endless.stages?.map(turned) } });
}

/** Some values make no game, such as a gravity so weak that a fall is too long. */
export function turnIfValid(game: Game, dial: Dial, value: number): Game | undefined {
  return catching(() => turnDial(game, dial, value));
}

/** The game with the greatest of its values of a length for all pipes, whatever their stage. */
export function withoutRamp(game: Game, dial: 'gap' | 'spacing' | 'maxJump'): Game {
  const { endless } = dial === 'spacing' ? withSpacings(game, 'none') : game;
  const stages = endless.stages?.map((stage) => ({ ...stage, [dial]: undefined }));
  const values = [endless, ...(endless.stages ?? [])].map(
    (draws) => new Draws(draws[dial] ?? readDial(game, dial)).greatest,
  );
  return parseGame({ ...game, endless: { ...endless, [dial]: Math.max(...values), stages } });
}

/** The least distance between two tops. A `maxJump` below it pins the top. */
export function leastJump({ endless }: Game): number {
  const jumps = [endless, ...(endless.stages ?? [])].map(({ topHeight = 0 }) => {
    if (typeof topHeight === 'object' && 'min' in topHeight) return topHeight.step ?? Number.MIN_VALUE;
    const sorted = [...new Set([topHeight].flat())].sort((a, b) => a - b);
    return Math.min(...sorted.slice(1).map((top, index) => top - sorted[index]!));
  });
  return Math.min(...jumps);
}

/** Without the rounding of a sum or a product, which would show in the maker's file. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
