import { strict as assert } from 'node:assert';
import { createRules, Duel, DuelError, formatBoard, GameSimulator, MAX_CELLS, parseBoard } from '@games/grid-duel';
import type { Board, BoardLayout, Cell, ChangeOptions, Contact, DuelErrorCode, DuelOptions } from '@games/grid-duel';
import type { DuelResult, DuelRules, DuelState, GameSimulatorOptions, HistoryEntry } from '@games/grid-duel';
import type { Outcome, Player, RefusalReason, SavedDuel, Step } from '@games/grid-duel';
import { MAX_SHARED_PLIES, SharedDuel, type SharedDuelHandle, type WaitOptions } from '@games/grid-duel/shared';
import { MAX_SOLVER_CELLS, solveDuel } from '@games/grid-duel/solver';
import type { DuelSolution, Evaluation, RankedMove, SolveOptions } from '@games/grid-duel/solver';

const starts: readonly [Cell, Cell] = [
  [0, 0],
  [2, 0],
];
const layout: BoardLayout = { width: 3, height: 2, walls: [[1, 1]], starts };
assert.deepEqual(parseBoard('1.2\n.#.'), layout);
const contact: Contact = 'capture';
const board: Board = { ...layout, contact, diagonal: false, stay: false, maxPlies: 40 };
const options: DuelOptions = board;
const [right, left]: [Step, Step] = [
  [1, 0],
  [-1, 0],
];
const [one, two]: [Player, Player] = [1, 2];
const start: DuelState = { positions: starts, turn: one, ply: 0, revision: 0, outcome: null };

const duel = new Duel(options);
assert.deepEqual([duel.board, duel.state, duel.canUndo, duel.canRedo], [board, start, false, false]);
assert.deepEqual(duel.legalMoves(), [right, [0, 1]]);
const heard: DuelState[] = [];
const subscribe: (listener: (state: DuelState) => void) => () => void = duel.subscribe;
const unsubscribe = subscribe((state) => heard.push(state));
const seen: ChangeOptions = { revision: 0 };
const moved: DuelResult = duel.move(one, right, seen);
unsubscribe();
assert.ok(moved.ok);
assert.equal(formatBoard(options, moved.state), '.12\n.#.');

const reason: RefusalReason = 'stale';
const stale: DuelResult = { ok: false, reason };
for (const result of [duel.move(two, left, seen), duel.resign(two, seen), duel.undo(seen), duel.redo(seen)]) {
  assert.deepEqual(result, stale);
}
assert.ok(duel.resign(two).ok && duel.undo().ok && duel.redo().ok);
const outcome: Outcome = { by: 'resignation', winner: one };
const history: HistoryEntry[] = [
  { type: 'move', player: one, step: right, from: [0, 0], to: [1, 0] },
  { type: 'resign', player: two },
];
assert.deepEqual([duel.state.outcome, duel.history, heard], [outcome, history, [moved.state]]);

const log: SavedDuel['log'] = [
  { type: 'move', player: one, step: right },
  { type: 'resign', player: two },
];
const saved: SavedDuel = { format: '@games/grid-duel', version: 1, board, revision: 4, count: 2, undone: 0, log };
assert.deepEqual(duel.toJSON().log, log);
for (const save of [saved, JSON.stringify(duel)]) assert.deepEqual(Duel.fromJSON(save).state, duel.state);

class CountingDuel extends Duel {
  moves = 0;
  override move(player: Player, step: Step, change?: ChangeOptions) {
    this.moves++;
    return super.move(player, step, change);
  }
}
const counting = new CountingDuel({ width: 5 });
assert.deepEqual([counting.move(one, right).ok, counting.moves, duel instanceof CountingDuel], [true, 1, false]);

const { initialState, legalMoves, move, resign } = createRules(options);
const rules: DuelRules = { board, initialState, legalMoves, move, resign };
const accepted: DuelResult = { ok: true, state: moved.state };
assert.deepEqual(rules.move(rules.initialState, one, right, seen), accepted);
assert.deepEqual(rules.resign(moved.state, two, seen), stale);
assert.equal(rules.legalMoves(start).length, 2);

const blocking: GameSimulatorOptions = { contact: 'block' };
const line = new GameSimulator(2);
const answer: [boolean, boolean] = line.move(1, 1);
assert.deepEqual([answer, line.undo(), line.duel.state.ply], [[true, true], true, 0]);
assert.deepEqual(new GameSimulator(2, blocking).move(1, 1), [false, false]);

const code: DuelErrorCode = 'invalid-setup';
assert.throws(
  () => new Duel({ width: 0 }),
  (error) => error instanceof DuelError && error.code === code,
);
const { name, path, expected, found } = new DuelError('own', 'a', 'b', 'c');
assert.deepEqual<string[]>([name, path, expected, found], ['DuelError', 'a', 'b', 'c']);

const fractions: number[] = [];
const solveOptions: SolveOptions = { onProgress: (fraction) => fractions.push(fraction) };
const solution: DuelSolution = solveDuel(options, solveOptions);
const evaluation: Evaluation = { result: 'win', plies: 1 };
const best: RankedMove = { ...evaluation, step: left };
assert.deepEqual([solution.board, solution.evaluate(moved.state)], [board, evaluation]);
assert.deepEqual([solution.bestMove(moved.state), solution.rankMoves(moved.state)[0]], [left, best]);

const shared = SharedDuel.create(options);
const handle: SharedDuelHandle = { board: shared.board, buffer: shared.handle.buffer, version: shared.handle.version };
const attached = SharedDuel.attach(handle);
const wait: WaitOptions = { timeoutMs: 1 };
assert.equal(attached.waitForTurnSync(two, wait), null);
assert.deepEqual(shared.move(one, right, seen), accepted);
assert.deepEqual([attached.state, attached.legalMoves()], [moved.state, [left, [0, 1]]]);
void attached.waitForTurn(two).then((state: DuelState | null) => assert.deepEqual(state, moved.state));

assert.ok(MAX_CELLS >= 65_536 && MAX_SOLVER_CELLS >= 4096 && MAX_SHARED_PLIES >= 4_294_967_295);
