import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Duel, formatBoard, MAX_CELLS, parseBoard } from '../src/index';
import { check, errorOf, setups } from './support';

const layout = JSON.parse('{ "width": 3, "height": 2, "walls": [[2,0],[0,1]], "starts": [[1,1],[0,0]] }');

describe('parseBoard', () => {
  it.each([
    ['plain', '2.#\n#1.'],
    ['with a byte-order mark and CRLF', '\uFEFF2.#\r\n#1.\r\n'],
    ['with CR alone', '2.#\r#1.\r'],
    ['indented, with empty lines', '\n    2.#  \n\n\t#1.\n  '],
    ['with spaces between the cells', '2 . #\n#\u00a01\t.'],
  ])('reads a drawing %s', (_, text) => {
    expect(parseBoard(text)).toEqual(layout);
  });

  it.each([
    ['1..\n.2', 'line 2, column 3: expected a row of 3 cells, found 2'],
    ['1.\r\n\r\n ..2', 'line 3, column 4: expected a row of 2 cells, found more'],
    ['\uFEFF1x2', 'line 1, column 2: expected 1, 2, . or #, found "x"'],
    ['1🧱2', 'line 1, column 2: expected 1, 2, . or #, found "🧱"'],
    ['12\n.1', 'line 2, column 2: expected one 1, found a second'],
    ['1..', 'expected a 2 where that player starts, found none'],
    ['', 'expected a 1 where that player starts, found none'],
    [['1.2'], 'expected text, found ["1.2"]'],
  ])('names the fault in %j', (text, message) => {
    expect(errorOf(() => parseBoard(text))).toMatchObject({ code: 'invalid-setup', message });
  });

  it.each([
    ['######\n#1   #\n# #  #\n#   2#\n######', '######\n#1...#\n#.#..#\n#...2#\n######'],
    ['\r\n  #1  2# \r\n  ', '#1..2#'],
    ['1 ##\n## 2', '1.##\n##.2'],
    ['1 # 2', '1#2'],
    ['1  .  #\n.  .  2', '1.#\n..2'],
    ['1#\n#2', '1#\n#2'],
    [Buffer.from('\uFEFF1.2', 'utf16le'), '1.2'],
    [new TextEncoder().encode('1.2').buffer, '1.2'],
  ])('reads %j as it is meant', (text, meant) => {
    expect(formatBoard(parseBoard(text))).toBe(meant);
  });

  it.each(['1   2', '1  \n  2', '1 #\n   \n# 2', '1 ##\n   2', '1..\n  2', '1  \n..2', '# # #\n1   2', '#1. #\n#  2#'])(
    'says that spaces are the trouble in %j',
    (text) => expect(errorOf(() => parseBoard(text)).found).toContain('spaces'),
  );

  it('refuses a huge drawing briefly', () => {
    expect(errorOf(() => parseBoard(`1${'\n'.repeat(1e6)}x`)).path).toBe('line 1000001, column 1');
    expect(errorOf(() => parseBoard('#\n'.repeat(1e6))).code).toBe('limit-exceeded');
  });

  it('reads up to the limit, and stops at the first cell past it', () => {
    const longest = '12'.padEnd(MAX_CELLS, '#');
    expect(new Duel(parseBoard(longest)).board.walls).toHaveLength(MAX_CELLS - 2);
    expect(errorOf(() => parseBoard(`${longest}\n.`))).toMatchObject({
      code: 'limit-exceeded',
      path: 'line 2, column 1',
    });
  });
});

describe('formatBoard', () => {
  it('draws the starts', () => {
    expect(formatBoard(layout)).toBe('2.#\n#1.');
  });

  it.each([
    [3, '.2.'],
    [4, '..1.'],
  ])('draws only the winner after a capture on %i cells', (width, drawing) => {
    const duel = new Duel({ width });
    while (duel.move(duel.state.turn, [duel.state.turn === 1 ? 1 : -1, 0]).ok);
    expect(formatBoard(duel.board, duel.state)).toBe(drawing);
  });

  it('throws for a state from another board', () => {
    expect(errorOf(() => formatBoard({ width: 3 }, new Duel({ width: 9 }).state)).code).toBe('invalid-state');
  });

  it('draws what parseBoard reads back', () => {
    check(
      fc.property(setups, (setup) => {
        const { width, height, walls, starts } = new Duel(setup).board;
        expect(parseBoard(formatBoard(setup))).toEqual({ width, height, walls, starts });
      }),
    );
  });
});
