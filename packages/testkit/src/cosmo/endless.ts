// Endless games at their plainest: Cosmo keeps its x, the pipes scroll, and every draw is tried.
import { diceFor } from './dice';
import { cosmoExhaust } from './exhaust';
import { cosmoStart, cosmoStep, keyOf } from './model';
import type { CosmoLevel, CosmoState } from './types';

/** A number, one of a list, or one of a range. Without `step`, any value in the range. */
export type CosmoChoice =
  number | readonly number[] | { readonly min: number; readonly max: number; readonly step?: number };

/** A level that draws pipes for ever instead of listing them. */
export interface CosmoGame extends Omit<CosmoLevel, 'pipes'> {
  readonly endless: { readonly firstPosition: number } & Readonly<Record<'spacing' | 'topHeight' | 'gap', CosmoChoice>>;
}

type Pipe = CosmoLevel['pipes'][number];

/** Of a range without a step, only the two ends. */
function valuesOf(choice: CosmoChoice): number[] {
  if (typeof choice === 'number' || !('min' in choice)) return [choice].flat();
  const { min, max, step } = choice;
  if (!step) return [min, max];
  return Array.from({ length: Math.floor((max - min) / step + 1e-9) + 1 }, (_, index) => min + index * step);
}

function nextPipes({ endless }: CosmoGame, last: Pipe | undefined): Pipe[] {
  const positions = last
    ? valuesOf(endless.spacing).map((spacing) => last.position + spacing)
    : [endless.firstPosition];
  return positions.flatMap((position) =>
    valuesOf(endless.topHeight).flatMap((topHeight) =>
      valuesOf(endless.gap).map((gap) => ({ position, topHeight, gap })),
    ),
  );
}

/** Every way to add `count` pipes. */
function continuations(game: CosmoGame, pipes: readonly Pipe[], count: number): (readonly Pipe[])[] {
  if (count <= 0) return [pipes];
  return nextPipes(game, pipes.at(-1)).flatMap((pipe) => continuations(game, [...pipes, pipe], count - 1));
}

function levelWith(game: CosmoGame, pipes: readonly Pipe[]): CosmoLevel {
  const level: CosmoLevel & { endless?: unknown } = { ...game, pipes };
  delete level.endless;
  return level;
}

/** Keeps a level from ending. */
const OUT_OF_REACH: Pipe = { position: Infinity, topHeight: 0, gap: 0 };

function isBehind(game: CosmoGame, x: number, { position }: Pipe): boolean {
  return position + game.pipeWidth < x + (game.rules?.hitboxOffset?.x ?? 0);
}

function scrolled(game: CosmoGame, pipes: readonly Pipe[]): Pipe[] {
  return pipes.map((pipe) => ({ ...pipe, position: pipe.position - game.pipeSpeed }));
}

/**
 * The shortest level of up to `pipes` pipes that a game can draw and no flight passes. Null if there is none.
 *
 * @example
 * ```ts
 * import { cosmoEndlessCases, cosmoKillingRun } from '@games/testkit';
 *
 * const { game } = cosmoEndlessCases[0]!;
 * console.log(cosmoKillingRun(game, 3)); // null
 * ```
 */
export function cosmoKillingRun(game: CosmoGame, pipes: number): CosmoLevel | null {
  for (let count = 1; count <= pipes; count++) {
    const levels = continuations(game, [], count).map((drawn) => levelWith(game, drawn));
    const killer = levels.find((level) => cosmoExhaust(level, { maxStates: Infinity })?.passable === false);
    if (killer) return killer;
  }
  return null;
}

interface Node {
  readonly state: CosmoState;
  readonly pipes: readonly Pipe[];
  /** How many of its two moves are not yet known to lose. */
  open: number;
  readonly ledHereBy: { readonly from: Node; loses: boolean }[];
}

/**
 * Whether a pilot who sees the first `sight` pipes that are not wholly behind it can fly for ever, whatever is drawn.
 * It lists every state, so the game must repeat itself exactly, as one in whole or half pixels does. Null if it has more
 * than `maxStates`.
 *
 * @example
 * ```ts
 * import { cosmoEndlessCases, cosmoSurvivesForever } from '@games/testkit';
 *
 * const { game } = cosmoEndlessCases[0]!;
 * console.log(cosmoSurvivesForever(game, 1)); // true
 * ```
 */
export function cosmoSurvivesForever(game: CosmoGame, sight: number, maxStates = 1_000_000): boolean | null {
  const { x, width } = game.cosmo;
  const front = x + (game.rules?.hitboxOffset?.x ?? 0) + width + game.pipeSpeed;
  /** Every pipe out of sight that could be beside Cosmo. */
  const hiddenAfter = (last: Pipe | undefined): Pipe[] =>
    nextPipes(game, last).flatMap((pipe) => (pipe.position > front ? [] : [pipe, ...hiddenAfter(pipe)]));
  const inSight = (pipes: readonly Pipe[]): (readonly Pipe[])[] => {
    const ahead = pipes.filter((pipe) => !isBehind(game, x, pipe));
    return ahead.length === sight ? [ahead] : continuations(game, pipes, 1).flatMap(inSight);
  };
  const futures = new Map<string, { level: CosmoLevel; next: (readonly [string, readonly Pipe[]])[] }>();
  const nodes = new Map<string, Node & { readonly view: string }>();
  const nodeAt = (state: CosmoState, view: string, pipes: readonly Pipe[]): Node => {
    const key = `${keyOf(state)} ${view}`;
    if (!nodes.has(key)) nodes.set(key, { state: { ...state, x }, pipes, view, open: 0, ledHereBy: [] });
    return nodes.get(key)!;
  };
  const viewsOf = (pipes: readonly Pipe[]): (readonly [string, readonly Pipe[]])[] =>
    inSight(pipes).map((seen) => [seen.map((pipe) => Object.values(pipe).join()).join(' '), seen]);

  const starts = viewsOf([]).map(([view, pipes]) => nodeAt(cosmoStart(levelWith(game, [])), view, pipes));
  for (const node of nodes.values()) {
    if (nodes.size > maxStates) return null;
    if (!futures.has(node.view)) {
      const level = levelWith(game, [...node.pipes, ...hiddenAfter(node.pipes.at(-1)), OUT_OF_REACH]);
      futures.set(node.view, { level, next: viewsOf(scrolled(game, node.pipes)) });
    }
    const { level, next } = futures.get(node.view)!;
    for (const bounce of [false, true]) {
      const state = cosmoStep(level, node.state, bounce);
      if (state.status === 'crashed') continue;
      const move = { from: node, loses: false };
      node.open++;
      for (const [view, pipes] of next) nodeAt(state, view, pipes).ledHereBy.push(move);
    }
  }
  const lost: Node[] = [...nodes.values()].filter(({ open }) => open === 0);
  for (const node of lost) {
    for (const move of node.ledHereBy) {
      if (!move.loses && --move.from.open === 0) lost.push(move.from);
      move.loses = true;
    }
  }
  return starts.every(({ open }) => open > 0);
}

/** Options of `cosmoPlayEndless`. */
export interface CosmoPlayOptions {
  readonly seed: number;
  /** How many pipes to play, and how many the pilot is shown. */
  readonly pipes: number;
  readonly sight: number;
  /** Whether the pipes scroll, as by default, or Cosmo's x moves. */
  readonly scrolls?: boolean;
}

/**
 * How many pipes a pilot passes in a game that draws the least or the greatest value of a choice half of the time.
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
  pilot: (params: CosmoLevel) => boolean,
  { seed, pipes: count, sight, scrolls = true }: CosmoPlayOptions,
): number {
  const { between, oneOf } = diceFor(seed);
  const drawerOf = (choice: CosmoChoice): (() => number) => {
    const values = valuesOf(choice).sort((a, b) => a - b);
    const [least, greatest] = [values[0]!, values.at(-1)!];
    const isStepless = typeof choice === 'object' && 'min' in choice && !choice.step;
    const any = (): number => (isStepless ? between(least, greatest) : values[Math.floor(between(0, values.length))]!);
    return () => oneOf(least, greatest, undefined, undefined) ?? any();
  };
  const { endless } = game;
  const [spacing, top, gap] = [drawerOf(endless.spacing), drawerOf(endless.topHeight), drawerOf(endless.gap)];
  const pipeAt = (position: number): Pipe => ({ position, topHeight: top(), gap: gap() });
  const span = game.pipeWidth + game.cosmo.width + 2 * game.pipeSpeed;
  const drawn = sight + Math.ceil(span / Math.min(...valuesOf(endless.spacing))) + 1;

  const settings = levelWith(game, []);
  let [state, pipes, passed] = [cosmoStart(settings), [pipeAt(endless.firstPosition)], 0];
  while (passed < count) {
    while (pipes.length < drawn) pipes.push(pipeAt(pipes.at(-1)!.position + spacing()));
    const { x, y, velocity, phase } = state;
    const cosmo = { ...game.cosmo, x, y, velocity, ...(phase !== undefined && { phase }) };
    state = cosmoStep({ ...settings, pipes }, state, pilot({ ...settings, cosmo, pipes: pipes.slice(0, sight) }));
    if (state.status === 'crashed') break;
    if (scrolls) [state, pipes] = [{ ...state, x }, scrolled(game, pipes)];
    for (; isBehind(game, state.x, pipes[0]!); passed++) pipes.shift();
  }
  return Math.min(passed, count);
}
