import { Duel, formatBoard, parseBoard } from '@games/grid-duel';
import { describe, expect, it } from 'vitest';
import { boardOf, loadDuel, painted, PRESETS, resized } from '../src/duel/boards';
import { solverJobs } from '../src/duel/solver-jobs';
import { canTakeBack, putBack, takeBack } from '../src/duel/turn-taking';
import { cellName, explainRefusal } from '../src/duel/wording';

function lineAfter(moves) {
  const duel = new Duel({ width: 9 });
  for (let move = 0; move < moves; move++) duel.move(duel.state.turn, [0, 0]);
  return duel;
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

  it('drops the walls that a new size cuts off or puts under a player', () => {
    expect(formatBoard(resized(board, 2, 2))).toBe('1.\n.2');
    expect(formatBoard(resized(board, 4, 2))).toBe('1.#.\n.#.2');
  });
});

describe('undo and redo', () => {
  it.each([
    [null, 4, 3],
    [2, 4, 2],
    [2, 3, 2],
    [1, 3, 1],
  ])('with the solver as %s go between ply %i and %i', (solver, from, to) => {
    const duel = lineAfter(from);
    takeBack(duel, solver);
    expect(duel.state.ply).toBe(to);
    putBack(duel, solver);
    expect(duel.state.ply).toBe(from);
  });

  it("leave the solver's opening move alone", () => {
    expect([canTakeBack(lineAfter(1), 1), canTakeBack(lineAfter(1), 2)]).toEqual([false, true]);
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
  expect(() => loadDuel(JSON.stringify(new Duel({ width: 65, height: 64 })))).toThrow('at most 4096 cells');
});
