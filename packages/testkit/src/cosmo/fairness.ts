// Brute force: lists every state that a flight can reach, then works back from the last frame.
import type { CosmoExhaustOptions } from './exhaust';
import { clearance, cosmoStart, cosmoStep, keyOf } from './model';
import type { CosmoLevel, CosmoState } from './types';

interface Node {
  readonly state: CosmoState;
  /** Frames until the next bounce is allowed. */
  readonly pause: number;
  /** Where each move leads. Absent if it crashes or the options forbid it. */
  wait?: Node;
  bounce?: Node;
}

/** Every reachable state, with each before those that it leads to. Null if a frame holds too many. */
function reachable(level: CosmoLevel, options: CosmoExhaustOptions): Node[] | null {
  const { from = cosmoStart(level), minMargin = -Infinity, minBounceInterval = 1, maxStates = 50_000 } = options;
  const frames: Node[][] = [[{ state: from, pause: 0 }]];
  for (const nodes of frames) {
    if (nodes.length > maxStates) return null;
    if (nodes[0]?.state.status !== 'flying') break;
    const next = new Map<string, Node>();
    for (const node of nodes) {
      for (const move of node.pause > 0 ? (['wait'] as const) : (['wait', 'bounce'] as const)) {
        const state = cosmoStep(level, node.state, move === 'bounce');
        if (state.status === 'crashed' || clearance(level, node.state, state) < minMargin) continue;
        const pause = Math.max(0, (move === 'bounce' ? minBounceInterval : node.pause) - 1);
        const key = `${keyOf(state)} ${pause}`;
        if (!next.has(key)) next.set(key, { state, pause });
        node[move] = next.get(key);
      }
    }
    frames.push([...next.values()]);
  }
  return frames.flat();
}

/** Gives each node a value from those of its two moves, and returns the first node's. */
function workBack<Value>(
  nodes: readonly Node[],
  ends: { readonly passed: Value; readonly crashed: Value },
  join: (afterWait: Value, afterBounce: Value) => Value,
): Value {
  const values = new Map<Node | undefined, Value>([[undefined, ends.crashed]]);
  for (const node of [...nodes].reverse()) {
    const { status } = node.state;
    values.set(node, status === 'flying' ? join(values.get(node.wait)!, values.get(node.bounce)!) : ends[status]);
  }
  return values.get(nodes[0])!;
}

/**
 * The fewest bounces that pass a level: Infinity if none do, and null if the level is too large to try every flight.
 *
 * @example
 * ```ts
 * import { cosmoFewestBounces, cosmoWindowCases } from '@games/testkit';
 *
 * const { level } = cosmoWindowCases.find(({ frames }) => frames === 5)!;
 * console.log(cosmoFewestBounces(level)); // 1
 * ```
 */
export function cosmoFewestBounces(level: CosmoLevel, options: CosmoExhaustOptions = {}): number | null {
  const nodes = reachable(level, options);
  return nodes && workBack(nodes, { passed: 0, crashed: Infinity }, (wait, bounce) => Math.min(wait, bounce + 1));
}

/**
 * The largest w such that a level can be passed when each tap lands, by chance, in any of w frames in a row, and the
 * player then sees where it landed. 0 if impassable, Infinity if no tap is needed, and null if the level is too large.
 *
 * @example
 * ```ts
 * import { cosmoTapWindow, cosmoWindowCases } from '@games/testkit';
 *
 * const { level } = cosmoWindowCases.find(({ frames }) => frames === 5)!;
 * console.log(cosmoTapWindow(level)); // 5
 * ```
 */
export function cosmoTapWindow(
  level: CosmoLevel,
  { maxStates }: Pick<CosmoExhaustOptions, 'maxStates'> = {},
): number | null {
  const nodes = reachable(level, { maxStates });
  if (!nodes) return null;
  // `streak` counts the frames in a row, from this one on, in which a tap wins.
  const ends = { passed: { wins: true, streak: Infinity }, crashed: { wins: false, streak: 0 } };
  const allows = (frames: number): boolean =>
    workBack(nodes, ends, (wait, bounce) => {
      const streak = bounce.wins ? wait.streak + 1 : 0;
      return { wins: wait.wins || streak >= frames, streak };
    }).wins;
  if (allows(Infinity)) return Infinity;
  let frames = 0;
  while (allows(frames + 1)) frames++;
  return frames;
}

/**
 * Whether a level can still be passed after each move from `state`. Null if the level is too large.
 *
 * @example
 * ```ts
 * import { cosmoSafeMoves, cosmoStart, cosmoWindowCases } from '@games/testkit';
 *
 * const { level } = cosmoWindowCases.find(({ frames }) => frames === 5)!;
 * console.log(cosmoSafeMoves(level, cosmoStart(level))); // { wait: true, bounce: true }
 * ```
 */
export function cosmoSafeMoves(
  level: CosmoLevel,
  state: CosmoState,
  { maxStates }: Pick<CosmoExhaustOptions, 'maxStates'> = {},
): { readonly wait: boolean; readonly bounce: boolean } | null {
  if (state.status !== 'flying') return { wait: state.status === 'passed', bounce: state.status === 'passed' };
  const [wait, bounce] = [false, true].map((move) =>
    cosmoFewestBounces(level, { from: cosmoStep(level, state, move), maxStates }),
  );
  return wait == null || bounce == null ? null : { wait: wait < Infinity, bounce: bounce < Infinity };
}
