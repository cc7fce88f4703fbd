import { duelMove, duelStart } from './model';
import type { DuelPosition, DuelSetup } from './types';

/** A command of `@games/grid-duel`, without its details. */
export type DuelReplayCommand =
  | { readonly type: 'move'; readonly player: number; readonly step: readonly number[] }
  | { readonly type: 'resign'; readonly player: number }
  | { readonly type: 'end'; readonly winner: number | null }
  | { readonly type: 'undo' | 'redo'; readonly player?: number };

/** Where a list of commands leaves a duel. */
export interface DuelReplay extends Omit<DuelPosition, 'outcome'> {
  /** `by` is that of a `DuelOutcome`, `repetition` or `ruling`. */
  readonly outcome: { readonly winner: 1 | 2 | null; readonly by: string } | null;
  /** For each command, why it is refused, or null. */
  readonly reasons: readonly (string | null)[];
}

/** A position, and the player whose change led to it. */
interface Moment extends Omit<DuelReplay, 'reasons'> {
  readonly author?: number;
}

const isPlayer = (value: unknown): value is 1 | 2 => value === 1 || value === 2;

function after(
  setup: DuelSetup,
  line: readonly Moment[],
  command: DuelReplayCommand & { type: 'move' | 'resign' | 'end' },
): Moment | string {
  const { positions, turn, ply, outcome } = line.at(-1)!;
  const now = { positions, turn, ply, outcome: null };
  if (outcome) return 'game-over';
  if (command.type === 'end') {
    const { winner } = command;
    return winner === null || isPlayer(winner) ? { ...now, outcome: { winner, by: 'ruling' } } : 'unknown-player';
  }
  const author = command.player;
  if (!isPlayer(author)) return 'unknown-player';
  if (command.type === 'resign')
    return { ...now, author, outcome: { winner: author === 1 ? 2 : 1, by: 'resignation' } };

  const next = duelMove(setup, now, author, command.step);
  if (typeof next === 'string') return next;
  const earlier = line.filter((each) => each.turn === next.turn && each.positions.join() === next.positions.join());
  const isDrawn = !next.outcome && earlier.length + 1 === setup.repetitions;
  return { ...next, author, outcome: isDrawn ? { winner: null, by: 'repetition' } : next.outcome };
}

/**
 * The reference model with a history: it adds undo, redo, resignations, rulings and draws by repetition to `duelMove`.
 *
 * @example
 * ```ts
 * import { duelReplay } from '@games/testkit';
 *
 * const { reasons } = duelReplay({ width: 3 }, [{ type: 'end', winner: 1 }, { type: 'undo', player: 2 }]);
 * console.log(reasons); // [ null, 'not-yours' ]
 * ```
 */
export function duelReplay(setup: DuelSetup, commands: readonly DuelReplayCommand[]): DuelReplay {
  const line: Moment[] = [duelStart(setup)];
  let undone: Moment[] = [];

  const reasons = commands.map((command) => {
    if (command.type === 'move' || command.type === 'resign' || command.type === 'end') {
      const next = after(setup, line, command);
      if (typeof next === 'string') return next;
      line.push(next);
      undone = [];
      return null;
    }
    const { type, player } = command;
    const [from, to] = type === 'undo' ? [line, undone] : [undone, line];
    if (player !== undefined && !isPlayer(player)) return 'unknown-player';
    if (from.length === (type === 'undo' ? 1 : 0)) return `nothing-to-${type}`;
    if (player !== undefined && player !== from.at(-1)!.author) return 'not-yours';
    to.push(from.pop()!);
    return null;
  });

  const { positions, turn, ply, outcome } = line.at(-1)!;
  return { positions, turn, ply, outcome, reasons };
}
