// Pipes on a timer, as spacings. A game spawns them in whole frames, so a timer of 37.5 frames gives 37 and 38 in turn,
// or 38 each time if it starts anew at each pipe.
import type { Choice, Game, Stage } from '@games/cosmo-physics';
import { mapChoice } from './draws';

/** What to make of a part of a frame: keep it, round it up, or allow each way. */
export type Rounding = 'none' | 'up' | 'any';

/** The game with a `spacing` wherever it has `every`. */
export function withSpacings(game: Game, rounding: Rounding): Game {
  const { endless, pipeSpeed } = game;
  if (timersOf(game).length === 0) return game;
  const spaced = <Draws extends Pick<Stage, 'every'>>({ every, ...draws }: Draws): Draws => {
    const spacing = every && mapChoice(rounded(every, rounding), (frames) => frames * pipeSpeed, pipeSpeed);
    return { ...draws, ...(spacing && { spacing }) } as Draws;
  };
  return { ...game, endless: { ...spaced(endless), stages: endless.stages?.map(spaced) } };
}

export function hasPartFrames(game: Game): boolean {
  return !timersOf(game).every(isWhole);
}

function timersOf({ endless }: Game): Choice[] {
  return [endless, ...(endless.stages ?? [])].flatMap(({ every }) => (every === undefined ? [] : [every]));
}

function isWhole(every: Choice): boolean {
  const isRange = typeof every === 'object' && 'min' in every;
  return (isRange ? [every.min, every.step] : [every].flat()).every(Number.isInteger);
}

function rounded(every: Choice, rounding: Rounding): Choice {
  if (rounding === 'none' || isWhole(every)) return every;
  if (typeof every === 'number' || !('min' in every)) {
    const ways = rounding === 'up' ? [Math.ceil] : [Math.floor, Number, Math.ceil];
    return [every].flat().flatMap((frames) => ways.map((round) => round(frames)));
  }
  const { min, max, step } = every;
  if (rounding === 'any') return { min: Math.floor(min), max: Math.ceil(max) };
  // Steps of over a frame leave some whole numbers out. A killing run may use fewer values, so the least will do.
  return step! > 1
    ? Math.ceil(min)
    : { min: Math.ceil(min), max: Math.ceil(Math.max(min, max - (step ?? 0))), step: 1 };
}
