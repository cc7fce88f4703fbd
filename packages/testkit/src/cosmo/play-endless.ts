import { diceFor } from './dice';
import {
  type CosmoChoice,
  type CosmoGame,
  drawsOf,
  frameLevel,
  isBehind,
  isStepless,
  levelWith,
  type Pipe,
  scrolled,
  spacingOf,
  valuesOf,
} from './draws';
import { cosmoStart, cosmoStep, speedAfter } from './model';
import type { CosmoLevel } from './types';

/** Options of `cosmoPlayEndless`. */
export interface CosmoPlayOptions {
  readonly seed: number;
  /** How many pipes to play, and the most that the pilot is shown of those on the screen. */
  readonly pipes: number;
  readonly sight: number;
  /** Whether the pipes scroll, as by default, or Cosmo's x moves. */
  readonly scrolls?: boolean;
}

/**
 * How many pipes a pilot passes in a game that draws the least or the greatest value of a choice half of the time.
 * With stages or speeds, the params have `firstPipeIndex`: how many pipes have been dropped from the list.
 *
 * @example
 * ```ts
 * import { cosmoEndlessCases, cosmoPlayEndless } from '@games/testkit';
 *
 * const { game } = cosmoEndlessCases[0]!;
 * console.log(cosmoPlayEndless(game, () => false, { seed: 1, pipes: 100, sight: 1 })); // 0
 * ```
 */
export function cosmoPlayEndless(
  game: CosmoGame,
  pilot: (params: CosmoLevel & { readonly firstPipeIndex?: number }) => boolean,
  { seed, pipes: count, sight, scrolls = true }: CosmoPlayOptions,
): number {
  const { between, oneOf } = diceFor(seed);
  const draw = (choice: CosmoChoice): number => {
    const values = valuesOf(choice).sort((a, b) => a - b);
    const [least, greatest] = [values[0]!, values.at(-1)!];
    const extreme = oneOf(least, greatest, undefined, undefined);
    return extreme ?? (isStepless(choice) ? between(least, greatest) : values[Math.floor(between(0, values.length))]!);
  };
  const { endless, rules, canvasWidth = Infinity } = game;
  const pipeAfter = (last: Pipe | undefined, index: number): Pipe => {
    const { spacing, topHeight, gap } = drawsOf(game, index, last);
    const position = last ? last.position + draw(spacing) : endless.firstPosition;
    return { position, topHeight: draw(topHeight), gap: draw(gap) };
  };
  const fastest = Math.max(...[game, ...(rules?.speeds ?? [])].map(({ pipeSpeed }) => pipeSpeed));
  const spacings = [endless, ...(endless.stages ?? [])].flatMap((draws) =>
    valuesOf(spacingOf(draws, game.pipeSpeed) ?? []),
  );
  const drawn = sight + Math.ceil((game.pipeWidth + game.cosmo.width + 2 * fastest) / Math.min(...spacings)) + 1;
  const isCounted = Boolean(endless.stages ?? rules?.speeds);

  const settings = levelWith(game, []);
  let [state, pipes, passed] = [cosmoStart(settings), [] as Pipe[], 0];
  while (passed < count) {
    while (pipes.length < drawn) pipes.push(pipeAfter(pipes.at(-1), passed + pipes.length));
    const { x, y, velocity, phase } = state;
    const cosmo = { ...game.cosmo, x, y, velocity, ...(phase !== undefined && { phase }) };
    const bounce = pilot({
      ...settings,
      cosmo,
      pipes: pipes.slice(0, sight).filter(({ position }) => position - (x - game.cosmo.x) < canvasWidth),
      ...(isCounted && { firstPipeIndex: passed }),
    });
    const behind = passed + pipes.filter((pipe) => isBehind(game, x, pipe)).length;
    state = cosmoStep(frameLevel(game, pipes, behind), state, bounce);
    if (state.status === 'crashed') break;
    if (scrolls) [state, pipes] = [{ ...state, x }, scrolled(pipes, speedAfter(game, behind))];
    for (; isBehind(game, state.x, pipes[0]!); passed++) pipes.shift();
  }
  return Math.min(passed, count);
}
