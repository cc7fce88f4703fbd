// What an endless game may draw, by listing it all.
import { speedAfter } from './model';
import type { CosmoLevel } from './types';

/** A number, one of a list, or one of a range. Without `step`, any value in the range. */
export type CosmoChoice =
  number | readonly number[] | { readonly min: number; readonly max: number; readonly step?: number };

/** What a pipe is drawn from. Its `spacing` is from the pipe before, and `maxJump` keeps its top near that one's. */
export interface CosmoDraws extends Readonly<Record<'topHeight' | 'gap', CosmoChoice>> {
  readonly spacing?: CosmoChoice;
  /** The frames since the pipe before, in place of `spacing`. */
  readonly every?: CosmoChoice;
  readonly maxJump?: number;
}

/** A level that draws pipes for ever instead of listing them. */
export interface CosmoGame extends Omit<CosmoLevel, 'pipes'> {
  readonly endless: CosmoDraws & {
    readonly firstPosition: number;
    /** Each replaces some of the draws, from the pipe whose index is `after` on. */
    readonly stages?: readonly (Partial<CosmoDraws> & { readonly after: number })[];
  };
}

export type Pipe = CosmoLevel['pipes'][number];

/** Sums such as a position and a spacing round, by far less than this. */
const ROUNDING = 1e-6;

export function isStepless(choice: CosmoChoice): choice is { readonly min: number; readonly max: number } {
  return typeof choice === 'object' && 'min' in choice && !choice.step;
}

/** Of a range without a step, only the two ends. */
export function valuesOf(choice: CosmoChoice): number[] {
  if (typeof choice === 'number' || !('min' in choice)) return [choice].flat();
  const { min, max, step } = choice;
  if (!step) return [min, max];
  return Array.from({ length: Math.floor((max - min) / step + 1e-9) + 1 }, (_, index) => min + index * step);
}

export function spacingOf({ spacing, every }: Partial<CosmoDraws>, speed: number): CosmoChoice | undefined {
  if (every === undefined) return spacing;
  return isStepless(every) ? { min: every.min * speed, max: every.max * speed } : valuesOf(every).map((n) => n * speed);
}

/** The draws of the pipe with this index, with only those tops that may follow `last`. */
export function drawsOf(
  { endless, pipeSpeed }: CosmoGame,
  index: number,
  last: Pipe | undefined,
): CosmoDraws & { readonly spacing: CosmoChoice } {
  let draws = { ...endless, spacing: spacingOf(endless, pipeSpeed)! };
  for (const stage of endless.stages ?? []) {
    if (index >= stage.after) draws = { ...draws, ...stage, spacing: spacingOf(stage, pipeSpeed) ?? draws.spacing };
  }
  const { topHeight, maxJump } = draws;
  if (!last || maxJump === undefined) return draws;
  if (isStepless(topHeight)) {
    const [min, max] = [-maxJump, maxJump].map((jump) =>
      Math.max(topHeight.min, Math.min(last.topHeight + jump, topHeight.max)),
    );
    return { ...draws, topHeight: { min: min!, max: max! } };
  }
  const within = (jump: number): number[] =>
    valuesOf(topHeight).filter((top) => Math.abs(top - last.topHeight) <= jump);
  const leastJump = Math.min(...valuesOf(topHeight).map((top) => Math.abs(top - last.topHeight)));
  return { ...draws, topHeight: leastJump <= maxJump ? within(maxJump) : within(leastJump) };
}

/** Every pipe that may have this index and follow `last`. */
export function nextPipes(game: CosmoGame, index: number, last: Pipe | undefined): Pipe[] {
  const draws = drawsOf(game, index, last);
  const positions = last
    ? valuesOf(draws.spacing).map((spacing) => last.position + spacing)
    : [game.endless.firstPosition];
  return positions.flatMap((position) =>
    valuesOf(draws.topHeight).flatMap((topHeight) => valuesOf(draws.gap).map((gap) => ({ position, topHeight, gap }))),
  );
}

/**
 * Whether a game can start with these pipes.
 *
 * @example
 * ```ts
 * import { cosmoCanDeal, cosmoEndlessCases } from '@games/testkit';
 *
 * const { game } = cosmoEndlessCases[0]!;
 * console.log(cosmoCanDeal(game, [{ position: 24.5, topHeight: 4, gap: 10 }])); // true
 * ```
 */
export function cosmoCanDeal(game: CosmoGame, pipes: CosmoLevel['pipes']): boolean {
  const offers = (choice: CosmoChoice, value: number): boolean =>
    isStepless(choice)
      ? choice.min - ROUNDING <= value && value <= choice.max + ROUNDING
      : valuesOf(choice).some((offered) => Math.abs(offered - value) <= ROUNDING);
  return pipes.every((pipe, index) => {
    const last = pipes[index - 1];
    const { spacing, topHeight, gap } = drawsOf(game, index, last);
    const isPlaced = last
      ? offers(spacing, pipe.position - last.position)
      : pipe.position === game.endless.firstPosition;
    return isPlaced && offers(topHeight, pipe.topHeight) && offers(gap, pipe.gap);
  });
}

export function levelWith(game: CosmoGame, pipes: readonly Pipe[]): CosmoLevel {
  const level: CosmoLevel & { endless?: unknown } = { ...game, pipes };
  delete level.endless;
  return level;
}

/** The level of one frame, which starts with so many pipes behind: they need not be among `pipes`. */
export function frameLevel(game: CosmoGame, pipes: readonly Pipe[], behind: number): CosmoLevel {
  return {
    ...levelWith(game, pipes),
    pipeSpeed: speedAfter(game, behind),
    rules: { ...game.rules, speeds: undefined },
  };
}

export function isBehind(game: CosmoGame, x: number, { position }: Pipe): boolean {
  return position + game.pipeWidth < x + (game.rules?.hitboxOffset?.x ?? 0);
}

export function scrolled(pipes: readonly Pipe[], speed: number): Pipe[] {
  return pipes.map((pipe) => ({ ...pipe, position: pipe.position - speed }));
}
