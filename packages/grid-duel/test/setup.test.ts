import { duelBadSetupCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { createRules, Duel, formatBoard } from '../src/index';
import { SharedDuel } from '../src/shared';
import { solveDuel } from '../src/solver';
import { errorOf } from './support';

describe('a set-up', () => {
  it('has its defaults filled in, and can be used again', () => {
    const { board } = new Duel({ width: 3, height: undefined });
    expect(JSON.stringify(board)).toBe(
      '{"width":3,"height":1,"walls":[],"starts":[[0,0],[2,0]],"diagonal":false,"stay":true,"contact":"capture","maxPlies":null}',
    );
    expect(new Duel(board).board).toEqual(board);
  });

  it('lists each wall once, in reading order', () => {
    const walls = JSON.parse('[[0,2],[2,0],[0,2],[-0,1]]');
    expect(new Duel({ width: 11, height: 3, walls }).board.walls).toEqual(JSON.parse('[[2,0],[0,1],[0,2]]'));
  });

  it.each(duelBadSetupCases)('is refused by every entry point: $name', ({ setup, code, path }) => {
    for (const open of [(options) => new Duel(options), createRules, formatBoard, solveDuel, SharedDuel.create]) {
      expect(errorOf(() => open(setup))).toMatchObject({ name: 'DuelError', code, path });
    }
  });

  it.each([
    [{ width: '5' }, 'width: expected an integer of 1 or more, found "5"'],
    [{ width: NaN }, 'width: expected an integer of 1 or more, found NaN'],
    [{ width: 5n }, 'width: expected an integer of 1 or more, found a bigint'],
    [{ width: () => 5 }, 'width: expected an integer of 1 or more, found a function'],
    [{}, 'width: expected a value, found nothing'],
    [{ width: 3, contact: 'x'.repeat(99) }, `contact: expected "capture" or "block", found "${'x'.repeat(60)}…"`],
    [{ width: 3, walls: [[0, 0]] }, 'starts[0]: expected a cell without a wall, found [0,0]'],
    [{ width: 3, walls: [[0, 1]] }, 'walls[0]: expected a cell of the 3 by 1 board, found [0,1]'],
    [{ width: 257, height: 256 }, 'width: expected a board of 2 to 65536 cells, found 257 by 256'],
    [
      { width: 3, wall: [] },
      'wall: expected a known field (width, height, walls, starts, diagonal, stay, contact, maxPlies, firstPlayer, repetitions), found "wall"',
    ],
  ])('has its fault put in words: %#', (setup, message) => {
    const error = errorOf(() => new Duel(setup));
    expect(error.message).toBe(message);
    expect(`${error.path}: expected ${error.expected}, found ${error.found}`).toBe(message);
  });
});
