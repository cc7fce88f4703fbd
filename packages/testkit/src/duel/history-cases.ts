import type { DuelReplay, DuelReplayCommand } from './replay';
import type { DuelSetup } from './types';

/** Commands for a duel, and where they leave it. */
export interface DuelHistoryCase extends Pick<DuelReplay, 'reasons' | 'turn' | 'outcome'> {
  readonly name: string;
  readonly setup: DuelSetup;
  readonly commands: readonly DuelReplayCommand[];
}

/** A command, and why it is refused. */
type Step = readonly [DuelReplayCommand, string?];

const move = (player: number, dx: number): Step => [{ type: 'move', player, step: [dx, 0] }];
const stays = (...players: number[]): Step[] => players.map((player) => move(player, 0));
const end = (winner: number | null): Step => [{ type: 'end', winner }];
const refused = ([command]: Step, reason: string): Step => [command, reason];
const undo: Step = [{ type: 'undo' }];
const redo: Step = [{ type: 'redo' }];

const REPETITION = { winner: null, by: 'repetition' };
const LINE = { width: 6 };
const TWICE = { ...LINE, repetitions: 2 };

function row(
  name: string,
  setup: DuelSetup,
  steps: Step[],
  turn: 1 | 2,
  outcome: DuelReplay['outcome'] = null,
): DuelHistoryCase {
  return {
    name,
    setup,
    commands: steps.map(([command]) => command),
    reasons: steps.map(([, reason]) => reason ?? null),
    turn,
    outcome,
  };
}

/** Player 2 first, draws by repetition and rulings, with undo and redo, worked out from the rules. */
export const duelHistoryCases: readonly DuelHistoryCase[] = [
  row('player 2 starts', { ...LINE, firstPlayer: 2 }, [refused(move(1, 1), 'not-your-turn'), move(2, -1)], 1),
  row('player 2 starts and captures', { width: 2, firstPlayer: 2 }, [move(2, -1)], 1, { winner: 2, by: 'capture' }),
  row('player 2 starts trapped', { width: 4, walls: [[2, 0]], stay: false, firstPlayer: 2 }, [], 2, {
    winner: 1,
    by: 'trapped',
  }),
  row(
    'player 2 takes back the first move',
    { ...LINE, firstPlayer: 2 },
    [move(2, -1), [{ type: 'undo', player: 1 }, 'not-yours'], [{ type: 'undo', player: 2 }]],
    2,
  ),

  row('no draw by default', LINE, stays(1, 2, 1, 2, 1, 2), 1),
  row('the start counts as a standing', TWICE, [...stays(1, 2), refused(move(1, 1), 'game-over')], 1, REPETITION),
  row('the same cells on the other turn differ', TWICE, stays(1), 2),
  row(
    'the third standing, by another way',
    { ...LINE, repetitions: 3 },
    [...stays(1, 2), move(1, 1), move(2, -1), move(1, -1), move(2, 1)],
    1,
    REPETITION,
  ),
  row('an undone standing does not count', TWICE, [move(1, 1), undo, move(1, 1)], 2),
  row('undo reopens a draw', TWICE, [...stays(1, 2), undo, move(2, -1)], 1),
  row('redo draws again', TWICE, [...stays(1, 2), undo, undo, redo, redo], 1, REPETITION),
  row('the move limit comes before a repetition', { ...TWICE, maxPlies: 2 }, stays(1, 2), 1, {
    winner: null,
    by: 'move-limit',
  }),

  row('an agreed draw', LINE, [end(null), refused(move(1, 1), 'game-over'), refused(end(1), 'game-over')], 1, {
    winner: null,
    by: 'ruling',
  }),
  row('a ruling for nobody known', LINE, [refused(end(3), 'unknown-player')], 1),
  row(
    'no player takes back a ruling',
    LINE,
    [end(2), [{ type: 'undo', player: 1 }, 'not-yours'], [{ type: 'undo', player: 2 }, 'not-yours']],
    1,
    { winner: 2, by: 'ruling' },
  ),
  row('no player redoes a ruling', LINE, [end(2), undo, [{ type: 'redo', player: 2 }, 'not-yours']], 1),
  row('a ruling is undone and redone', LINE, [move(1, 1), end(1), undo, undo, redo, redo], 2, {
    winner: 1,
    by: 'ruling',
  }),
  row('a ruling is no standing', TWICE, [end(1), undo, ...stays(1, 2)], 1, REPETITION),
];
