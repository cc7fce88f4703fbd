import type { DuelOutcome, DuelPair, DuelPosition, DuelSetup } from './types';

const UNITS = [-1, 0, 1];
const ALL_STEPS = UNITS.flatMap((dy) => UNITS.map((dx): DuelPair => [dx, dy]));

const isSame = (a: DuelPair, b: DuelPair): boolean => a[0] === b[0] && a[1] === b[1];

function moverAndOpponent({ positions: [first, second], turn }: DuelPosition): [DuelPair, DuelPair] {
  return turn === 1 ? [first, second] : [second, first];
}

function stepRefusal(setup: DuelSetup, position: DuelPosition, step: readonly number[]): string | null {
  const { width, height = 1, walls = [], diagonal = false, stay = true, contact = 'capture' } = setup;
  if (step.length !== 2 || !step.every((part) => UNITS.includes(part))) return 'illegal-step';
  const axesMoved = step.filter((part) => part !== 0).length;
  if ((axesMoved === 0 && !stay) || (axesMoved === 2 && !diagonal)) return 'illegal-step';

  const [mover, opponent] = moverAndOpponent(position);
  const [x, y] = [mover[0] + step[0]!, mover[1] + step[1]!];
  if (x < 0 || x >= width || y < 0 || y >= height) return 'off-board';
  if (walls.some((wall) => isSame(wall, [x, y]))) return 'wall';
  return contact === 'block' && isSame(opponent, [x, y]) ? 'occupied' : null;
}

function positionAt(setup: DuelSetup, positions: DuelPosition['positions'], ply: number): DuelPosition {
  const turns = setup.firstPlayer === 2 ? ([2, 1] as const) : ([1, 2] as const);
  const open: DuelPosition = { positions, turn: turns[ply % 2]!, ply, outcome: null };
  const winner = open.turn === 1 ? 2 : 1;
  let outcome: DuelOutcome | null = null;
  if (isSame(...positions)) outcome = { winner, by: 'capture' };
  else if (duelLegalSteps(setup, open).length === 0) outcome = { winner, by: 'trapped' };
  else if (ply === setup.maxPlies) outcome = { winner: null, by: 'move-limit' };
  return { ...open, outcome };
}

/**
 * The reference model's position before the first move. The set-up must be valid.
 *
 * @example
 * ```ts
 * import { duelStart } from '@games/testkit';
 *
 * console.log(duelStart({ width: 3 }).positions); // [ [ 0, 0 ], [ 2, 0 ] ]
 * ```
 */
export function duelStart(setup: DuelSetup): DuelPosition {
  const farCorner: DuelPair = [setup.width - 1, (setup.height ?? 1) - 1];
  return positionAt(setup, setup.starts ?? [[0, 0], farCorner], 0);
}

/**
 * The steps that the reference model accepts from the player to move, in reading order.
 *
 * @example
 * ```ts
 * import { duelLegalSteps, duelStart } from '@games/testkit';
 *
 * const setup = { width: 3, stay: false };
 * console.log(duelLegalSteps(setup, duelStart(setup))); // [ [ 1, 0 ] ]
 * ```
 */
export function duelLegalSteps(setup: DuelSetup, position: DuelPosition): DuelPair[] {
  return position.outcome ? [] : ALL_STEPS.filter((step) => stepRefusal(setup, position, step) === null);
}

/**
 * The reference model's position after a move, or the reason for refusing it.
 *
 * @example
 * ```ts
 * import { duelMove, duelStart } from '@games/testkit';
 *
 * const setup = { width: 3 };
 * console.log(duelMove(setup, duelStart(setup), 1, [-1, 0])); // off-board
 * ```
 */
export function duelMove(
  setup: DuelSetup,
  position: DuelPosition,
  player: number,
  step: readonly number[],
): DuelPosition | string {
  if (position.outcome) return 'game-over';
  if (player !== 1 && player !== 2) return 'unknown-player';
  if (player !== position.turn) return 'not-your-turn';
  const refusal = stepRefusal(setup, position, step);
  if (refusal) return refusal;

  const [mover, opponent] = moverAndOpponent(position);
  const moved: DuelPair = [mover[0] + step[0]!, mover[1] + step[1]!];
  return positionAt(setup, player === 1 ? [moved, opponent] : [opponent, moved], position.ply + 1);
}
