import { duelLegalSteps, duelMove } from './model';
import type { DuelPosition, DuelSetup, DuelValue } from './types';

const DRAW: DuelValue = { result: 'draw', plies: null };

interface SearchNode {
  readonly position: DuelPosition;
  children: SearchNode[];
  value: DuelValue;
}

/**
 * Gives a function that values any position of a small board by plain minimax on the reference model.
 * It deepens the search one ply at a time until no value changes, so a draw is a proof and not a horizon.
 *
 * @example
 * ```ts
 * import { duelMinimax, duelStart } from '@games/testkit';
 *
 * const setup = { width: 2 };
 * console.log(duelMinimax(setup)(duelStart(setup)).result); // win
 * ```
 */
export function duelMinimax(setup: DuelSetup): (position: DuelPosition) => DuelValue {
  const nodes = new Map<string, SearchNode>();

  return (root) => {
    const unexplored: SearchNode[] = [];

    function nodeFor(position: DuelPosition): SearchNode {
      // Without a move limit, the ply matters only through the turn.
      const key = JSON.stringify([position.positions, setup.maxPlies ? position.ply : position.turn, position.outcome]);
      const known = nodes.get(key);
      if (known) return known;
      const node = { position, children: [], value: valueAtHorizon(position) };
      nodes.set(key, node);
      unexplored.push(node);
      return node;
    }

    const rootNode = nodeFor(root);
    for (const node of unexplored) {
      const { position } = node;
      node.children = duelLegalSteps(setup, position).map((step) =>
        nodeFor(duelMove(setup, position, position.turn, step) as DuelPosition),
      );
    }
    deepen(unexplored.filter((node) => node.children.length > 0));
    return { ...rootNode.value };
  };
}

function valueAtHorizon({ outcome, turn }: DuelPosition): DuelValue {
  if (!outcome?.winner) return DRAW;
  return { result: outcome.winner === turn ? 'win' : 'loss', plies: 0 };
}

function deepen(nodes: readonly SearchNode[]): void {
  for (;;) {
    const values = nodes.map((node) => bestOf(node.children.map((child) => child.value)));
    if (nodes.every((node, at) => node.value.plies === values[at]!.plies)) return;
    nodes.forEach((node, at) => (node.value = values[at]!));
  }
}

/** The mover's value, given the opponent's after each move. */
function bestOf(replies: readonly DuelValue[]): DuelValue {
  const pliesOf = (result: DuelValue['result']): number[] =>
    replies.filter((reply) => reply.result === result).map((reply) => reply.plies! + 1);
  if (pliesOf('loss').length > 0) return { result: 'win', plies: Math.min(...pliesOf('loss')) };
  if (pliesOf('win').length === replies.length) return { result: 'loss', plies: Math.max(...pliesOf('win')) };
  return DRAW;
}
