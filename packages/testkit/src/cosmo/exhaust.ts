import { clearance, cosmoStart, cosmoStep, keyOf } from './model';
import type { CosmoLevel, CosmoState, CosmoVerdict } from './types';

/** Options of `cosmoExhaust`. */
export interface CosmoExhaustOptions {
  /** The state to start in. */
  readonly from?: CosmoState;
  /** Only flights that keep this margin count. */
  readonly minMargin?: number;
  /** Only flights whose bounces are at least this many frames apart count. */
  readonly minBounceInterval?: number;
  /** The most states in one frame before the search gives up. 50,000 by default. */
  readonly maxStates?: number;
}

interface Node {
  readonly state: CosmoState;
  readonly margin: number;
  /** Frames until the next bounce is allowed. */
  readonly wait: number;
}

/**
 * Tries every flight, merging only identical states, so its verdict is exact. Null if the level is too large for that.
 *
 * @example
 * ```ts
 * import { cosmoExhaust, cosmoWindowCases } from '@games/testkit';
 *
 * const { level } = cosmoWindowCases.find(({ frames }) => frames === 5)!;
 * console.log(cosmoExhaust(level)?.passable); // true
 * ```
 */
export function cosmoExhaust(level: CosmoLevel, options: CosmoExhaustOptions = {}): CosmoVerdict | null {
  const { from = cosmoStart(level), minMargin = -Infinity, minBounceInterval = 1, maxStates = 50_000 } = options;
  let nodes: Node[] = [{ state: from, margin: Infinity, wait: 0 }];
  for (let frame = from.frameNumber; nodes.length <= maxStates; frame++) {
    const survivors = new Map<string, Node>();
    for (const node of nodes) {
      for (const bounce of node.wait > 0 ? [false] : [false, true]) {
        const state = cosmoStep(level, node.state, bounce);
        const margin = Math.min(node.margin, clearance(level, node.state, state));
        if (state.status === 'crashed' || margin < minMargin) continue;
        const wait = Math.max(0, (bounce ? minBounceInterval : node.wait) - 1);
        const key = `${keyOf(state)} ${wait}`;
        if (margin > (survivors.get(key)?.margin ?? -Infinity)) survivors.set(key, { state, margin, wait });
      }
    }
    nodes = [...survivors.values()];
    if (!nodes[0]) return { passable: false, blockedFrame: frame };
    // x is the same in all flights, so they all pass in the same frame.
    if (nodes[0].state.status === 'passed') {
      return { passable: true, margin: nodes.reduce((best, { margin }) => Math.max(best, margin), -Infinity) };
    }
  }
  return null;
}
