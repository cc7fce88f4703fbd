import { Duel, formatBoard, parseBoard } from '@games/grid-duel';
import { describe, expect, it } from 'vitest';
import { boardOf, painted, PRESETS, resized } from '../src/duel/boards';
import { Match } from '../src/duel/match';
import { solverJobs } from '../src/duel/solver-jobs';
import { cellName, describeStatus, explainRefusal } from '../src/duel/wording';

function lineAfter(moves, opponent) {
  const duel = new Duel({ width: 9 });
  for (let move = 0; move < moves; move++) duel.move(duel.state.turn, [0, 0]);
  return Match.fromJSON(duel.toJSON(), opponent);
}

it.each([
  ['Courtyard', 'win'],
  ['Line', 'draw'],
  ['Arena', 'loss'],
  ['Blockade', 'win'],
])('%s is a %s for player 1', (name, result) => {
  const { board, state } = new Duel(PRESETS[name]);
  expect(solverJobs.rank({ board, state }, () => {})[0].result).toBe(result);
});

describe('the editor', () => {
  const board = boardOf(parseBoard('1.#\n.#2'));

  it.each([
    [[1, 0], 'wall', '1##\n.#2'],
    [[2, 0], 'wall', '1..\n.#2'],
    [[1, 1], 1, '..#\n.12'],
    [[0, 1], 2, '1.#\n2#.'],
  ])('paints %j with %s', (cell, tool, drawing) => {
    expect(formatBoard(painted(board, cell, tool))).toBe(drawing);
  });

  it('does not grow a long board past what the page can open again', () => {
    expect(() => resized(boardOf({ width: 4000 }), 4000, 2)).toThrow('at most 4,096 cells');
  });

  it.each([
    ['1.#\n.#2', 4, 2, '1.#.\n.#2.'],
    ['1.#\n.#2', 2, 2, '12\n.#'],
    ['..#\n.12', 3, 1, '21#'],
    ['..21', 3, 1, '.12'],
    ['1#.2', 2, 1, '12'],
  ])('resizes %j to %i by %i, and moves only a player who no longer fits', (drawing, width, height, expected) => {
    expect(formatBoard(resized(boardOf(parseBoard(drawing)), width, height))).toBe(expected);
  });
});

describe('undo and redo', () => {
  it.each([
    ['person', 4, 3],
    ['solver-second', 4, 2],
    ['solver-second', 3, 2],
    ['solver-first', 3, 1],
  ])('against %s go between ply %i and %i', (opponent, from, to) => {
    const match = lineAfter(from, opponent);
    match.undo();
    expect(match.duel.state.ply).toBe(to);
    match.redo();
    expect(match.duel.state.ply).toBe(from);
  });

  it("leave the solver's opening move alone", () => {
    expect([lineAfter(1, 'solver-first').canUndo, lineAfter(1, 'solver-second').canUndo]).toEqual([false, true]);
  });
});

describe('a match', () => {
  it('remembers who made each move through a change of opponent, a save and a redo', () => {
    const match = lineAfter(4, 'solver-second');
    match.setOpponent('person');
    match.undo();
    const loaded = Match.fromJSON(JSON.parse(JSON.stringify(match)), 'solver-first');
    loaded.redo();
    expect([loaded.opponent, loaded.madeBySolver(2), loaded.madeBySolver(3)]).toEqual(['person', false, true]);
    loaded.undo();
    loaded.move([0, 0]);
    expect([loaded.madeBySolver(1), loaded.madeBySolver(3)]).toEqual([true, false]);
  });

  it('lets the solver drop the redo list only when it is asked to', () => {
    const match = lineAfter(2, 'person');
    match.undo();
    match.setOpponent('solver-second');
    match.reply([-1, 0], match.duel.state.revision);
    expect([match.duel.state.ply, match.canRedo]).toEqual([1, true]);
    match.letSolverMove();
    match.reply([-1, 0], match.duel.state.revision);
    expect([match.duel.state.ply, match.canRedo]).toEqual([2, false]);
  });

  it('keeps its winner when the opponent changes', () => {
    const match = lineAfter(2, 'solver-second');
    match.resign();
    match.setOpponent('person');
    expect(describeStatus(match)).toBe('The solver wins by resignation');
  });

  it('refuses a save whose opponent is unknown', () => {
    const saved = { ...lineAfter(0, 'person').toJSON(), playground: { opponent: 'toString', solverMoves: [] } };
    expect(() => Match.fromJSON(saved, 'person')).toThrow('playground: expected');
  });
});

it.each([
  ['1.\n.2', [0, 0], 'Staying put'],
  ['1.\n.2', [1, 1], 'Diagonal'],
  ['1..2', [2, 0], 'too far'],
  ['1.2', [-1, 0], 'leave the board'],
  ['1#\n.2', [1, 0], 'wall'],
  ['.12', [1, 0], 'block each other'],
])('explains why on %j the step %j is refused', (drawing, step, words) => {
  const duel = new Duel({ ...parseBoard(drawing), stay: false, contact: 'block' });
  expect(explainRefusal(duel.move(1, step).reason, step, duel.board)).toContain(words);
});

it('names cells as a spreadsheet does', () => {
  expect(
    [
      [0, 0],
      [25, 1],
      [26, 9],
      [702, 0],
    ].map(cellName),
  ).toEqual(['A1', 'Z2', 'AA10', 'AAA1']);
});

it('refuses a save with more cells than the page draws', () => {
  expect(() => Match.fromJSON(new Duel({ width: 65, height: 64 }).toJSON(), 'person')).toThrow('at most 4,096 cells');
});
