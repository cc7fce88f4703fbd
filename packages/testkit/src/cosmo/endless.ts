// Endless games at their plainest: Cosmo keeps its x, the pipes scroll, and every draw is tried.
import { type CosmoGame, frameLevel, isBehind, levelWith, nextPipes, type Pipe, scrolled } from './draws';
import { cosmoExhaust, type CosmoExhaustOptions } from './exhaust';
import { clearance, cosmoStart, cosmoStep, keyOf, speedAfter } from './model';
import type { CosmoLevel, CosmoState } from './types';

/** Every way to start with `count` pipes. */
function beginnings(game: CosmoGame, count: number): (readonly Pipe[])[] {
  if (count === 0) return [[]];
  return beginnings(game, count - 1).flatMap((pipes) =>
    nextPipes(game, count - 1, pipes.at(-1)).map((pipe) => [...pipes, pipe]),
  );
}

/** Keeps a level from ending. */
const OUT_OF_REACH: Pipe = { position: Infinity, topHeight: 0, gap: 0 };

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
export function cosmoKillingRun(
  game: CosmoGame,
  pipes: number,
  options: Pick<CosmoExhaustOptions, 'minMargin' | 'minBounceInterval'> = {},
): CosmoLevel | null {
  for (let count = 1; count <= pipes; count++) {
    const levels = beginnings(game, count).map((drawn) => levelWith(game, drawn));
    const killer = levels.find((level) => cosmoExhaust(level, { ...options, maxStates: Infinity })?.passable === false);
    if (killer) return killer;
  }
  return null;
}

/** The pipes in sight, and how many are behind. Past the last stage and speed, all counts are alike. */
interface View {
  readonly pipes: readonly Pipe[];
  /** What the next pipe may be, while the screen hides it. */
  readonly coming?: readonly Pipe[];
  readonly behind: number;
  readonly key: string;
}

interface Node {
  readonly state: CosmoState;
  readonly view: View;
  /** Frames until the next bounce is allowed. */
  readonly wait: number;
  /** How many of its two moves are not yet known to lose. */
  open: number;
  readonly ledHereBy: { readonly from: Node; loses: boolean }[];
}

/**
 * Whether a pilot who sees the first `sight` pipes that are not wholly behind it can fly for ever, whatever is drawn.
 * In a game with a `canvasWidth`, it sees only those on the screen.
 * It lists every state, so the game must repeat itself exactly, as one in whole or half pixels does. Null if it has more
 * than `maxStates`, a million by default, which may stand in place of the options.
 *
 * @example
 * ```ts
 * import { cosmoEndlessCases, cosmoSurvivesForever } from '@games/testkit';
 *
 * const { game } = cosmoEndlessCases[0]!;
 * console.log(cosmoSurvivesForever(game, 1)); // true
 * ```
 */
export function cosmoSurvivesForever(
  game: CosmoGame,
  sight: number,
  options: number | Omit<CosmoExhaustOptions, 'from'> = {},
): boolean | null {
  const {
    maxStates = 1_000_000,
    minMargin = -Infinity,
    minBounceInterval = 1,
  } = typeof options === 'number' ? { maxStates: options } : options;
  const { x, width } = game.cosmo;
  const front = x + (game.rules?.hitboxOffset?.x ?? 0) + width;
  const settled = Math.max(
    0,
    ...[...(game.endless.stages ?? []), ...(game.rules?.speeds ?? [])].map(({ after }) => after),
  );
  /** Every pipe out of sight that could be beside Cosmo, whose front gets as far as `reach`. */
  const hiddenAfter = (last: Pipe | undefined, index: number, reach: number): Pipe[] =>
    nextPipes(game, index, last).flatMap((pipe) =>
      pipe.position > reach ? [] : [pipe, ...hiddenAfter(pipe, index + 1, reach)],
    );
  const viewsOf = (pipes: readonly Pipe[], dropped: number, possible?: readonly Pipe[]): View[] => {
    const ahead = pipes.filter((pipe) => !isBehind(game, x, pipe));
    const behind = Math.min(settled, dropped + pipes.length - ahead.length);
    const keyWith = (coming: readonly Pipe[]): string =>
      [behind, ahead.length, ...[...ahead, ...coming].map((pipe) => Object.values(pipe).join())].join(' ');
    if (ahead.length === sight) return [{ pipes: ahead, behind, key: keyWith([]) }];
    const drawn = possible ?? nextPipes(game, dropped + pipes.length, pipes.at(-1));
    const coming = drawn.filter(({ position }) => position >= (game.canvasWidth ?? Infinity));
    return [
      ...drawn.flatMap((pipe) => (coming.includes(pipe) ? [] : viewsOf([...pipes, pipe], dropped))),
      ...(coming.length > 0 ? [{ pipes: ahead, coming, behind, key: keyWith(coming) }] : []),
    ];
  };
  const futureOf = ({ pipes, coming, behind }: View): { level: CosmoLevel; next: View[] } => {
    const speed = speedAfter(game, behind);
    const hidden = coming ?? hiddenAfter(pipes.at(-1), behind + pipes.length, front + speed);
    return {
      level: frameLevel(game, [...pipes, ...hidden, OUT_OF_REACH], behind),
      next: viewsOf(scrolled(pipes, speed), behind, coming && scrolled(coming, speed)),
    };
  };
  const futures = new Map<string, ReturnType<typeof futureOf>>();
  const nodes = new Map<string, Node>();
  const nodeAt = (state: CosmoState, wait: number, view: View): Node => {
    const key = `${keyOf(state)} ${wait} ${view.key}`;
    if (!nodes.has(key)) nodes.set(key, { state: { ...state, x }, wait, view, open: 0, ledHereBy: [] });
    return nodes.get(key)!;
  };

  const starts = viewsOf([], 0).map((view) => nodeAt(cosmoStart(levelWith(game, [])), 0, view));
  for (const node of nodes.values()) {
    if (nodes.size > maxStates) return null;
    if (!futures.has(node.view.key)) futures.set(node.view.key, futureOf(node.view));
    const { level, next } = futures.get(node.view.key)!;
    for (const bounce of node.wait > 0 ? [false] : [false, true]) {
      const state = cosmoStep(level, node.state, bounce);
      if (state.status === 'crashed' || clearance(level, node.state, state) < minMargin) continue;
      const move = { from: node, loses: false };
      const wait = Math.max(0, (bounce ? minBounceInterval : node.wait) - 1);
      node.open++;
      for (const view of next) nodeAt(state, wait, view).ledHereBy.push(move);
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
